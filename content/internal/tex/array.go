package tex

import (
	"slices"
	"strings"

	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
)

type arrayKind uint8

const (
	matrix arrayKind = iota
	cases
	aligned          // pairs of columns that meet
	alignedOrCentred // the same, or centred if there is one column
	described        // by its argument, as {r|l}
)

type environment struct {
	kind        arrayKind
	open, close rune
	size        doc.MathSize
	columns     string
}

func environmentOf(name string) (found environment, known bool) {
	name = strings.TrimSuffix(name, "*")
	switch name {
	case "matrix":
		return environment{size: doc.TextSize}, true
	case "smallmatrix":
		return environment{size: doc.ScriptSize}, true
	case "pmatrix", "bmatrix", "Bmatrix", "vmatrix", "Vmatrix":
		at := strings.IndexByte("pbBvV", name[0])
		return environment{open: []rune("([{|‖")[at], close: []rune(")]}|‖")[at], size: doc.TextSize}, true
	case "cases":
		return environment{kind: cases, open: '{', size: doc.TextSize}, true
	case "dcases":
		return environment{kind: cases, open: '{', size: doc.DisplaySize}, true
	case "rcases":
		return environment{kind: cases, close: '}', size: doc.TextSize}, true
	case "aligned", "align", "split", "alignat", "alignedat", "flalign":
		return environment{kind: aligned, size: doc.DisplaySize}, true
	case "gathered", "gather", "multline", "equation", "displaymath":
		return environment{kind: alignedOrCentred, size: doc.DisplaySize}, true
	case "eqnarray":
		return environment{kind: described, size: doc.DisplaySize, columns: "rcl"}, true
	case "array":
		return environment{kind: described, size: doc.TextSize}, true
	}
	return environment{size: doc.TextSize}, false
}

// IsEnvironment reports whether \begin knows a name.
func IsEnvironment(name string) bool {
	_, known := environmentOf(name)
	return known
}

// environment reads from after \begin. An unknown one is set as a matrix, between its own commands.
func (p *parser) environment() doc.MathRow {
	line := p.line
	name := p.word(`\begin`)
	opener := `\begin{` + name + "}"
	env, known := environmentOf(name)
	switch {
	case !known:
		p.warn("math.unknown-command", opener)
	case name == "array":
		env.columns = p.word(opener)
	case strings.HasPrefix(name, "alignat"), name == "alignedat":
		p.word(opener) // the number of columns, which the rows show
	}
	row := p.array(env)
	p.expect(`\end`, opener, line)
	if end := p.word(`\end`); end != name {
		p.failAt("math.misplaced", `\end{`+end+"}")
	}
	switch {
	case !known:
		return slices.Concat(doc.MathRow{p.words(opener, doc.Mono)}, row, doc.MathRow{p.words(`\end{`+name+"}", doc.Mono)})
	case env.open != 0 || env.close != 0:
		return doc.MathRow{doc.MathFence{Open: env.open, Close: env.close, Body: row}}
	}
	return row
}

func (p *parser) substack() doc.MathRow {
	if !p.takes("{") {
		p.failAt("math.no-argument", `\substack`)
	}
	line := p.line
	row := p.array(environment{size: doc.ScriptSize})
	p.expect("}", "{", line)
	return row
}

// array reads cells. Where one cell is all there is, and no environment shapes it, that is given as it is.
func (p *parser) array(env environment) doc.MathRow {
	array := doc.MathArray{Size: env.size}
	outerTag := p.tag
	var tags []doc.MathRow
	width := 0
	for more := true; more; {
		for p.takes(`\hline`) {
			array.RulesBefore = append(array.RulesBefore, len(array.Rows))
		}
		p.tag = nil
		cells := p.cells()
		more = p.rowEnd()
		if more || len(cells) > 1 || len(cells[0]) > 0 || p.tag != nil {
			array.Rows, tags = append(array.Rows, cells), append(tags, p.tag)
			width = max(width, len(cells))
		}
	}
	p.tag = outerTag
	if len(tags) == 1 {
		p.tag, tags = append(p.tag, tags[0]...), nil
	}
	switch {
	case width == 0:
		return nil
	case env.kind == alignedOrCentred && len(array.Rows) == 1 && width == 1 && array.RulesBefore == nil:
		return array.Rows[0][0]
	}
	p.shape(&array, env, width)
	return doc.MathRow{withTags(array, tags)}
}

func (p *parser) cells() []doc.MathRow {
	cells := []doc.MathRow{p.row()}
	for p.takes("&") {
		cells = append(cells, p.row())
		if len(cells) > maxColumns {
			p.tooLarge()
		}
	}
	return cells
}

// rowEnd takes \\ and the extra room that it may ask for, since rows get what they need.
func (p *parser) rowEnd() bool {
	if !p.takes(`\\`) && !p.takes(`\cr`) && !p.takes(`\newline`) {
		return false
	}
	p.rows++
	if p.rows >= maxRows {
		p.tooLarge()
	}
	if p.peekRaw() == "[" {
		before := p.waiting
		for i := len(before) - 2; i >= 0 && i > len(before)-12; i-- {
			if _, isLength := emsOf(joined(reversed(before[i+1 : len(before)-1]))); isLength && before[i].text == "]" {
				p.waiting = before[:i]
				break
			}
		}
	}
	return true
}

func (p *parser) tooLarge() {
	p.fail(fault.New("math.too-large", message.Number("rows", maxRows), message.Number("columns", maxColumns)))
}

// shape gives an array its columns.
func (p *parser) shape(array *doc.MathArray, env environment, width int) {
	gap := 0.9
	if env.size == doc.ScriptSize {
		gap = 0.4
	}
	array.Columns = slices.Repeat([]doc.MathColumn{{Align: doc.Centre, GapBefore: gap}}, width)
	switch {
	case env.kind == described:
		p.describe(array, env.columns)
	case env.kind == cases:
		array.Columns = slices.Repeat([]doc.MathColumn{{Align: doc.Left, GapBefore: 1}}, width)
	case env.kind == aligned, env.kind == alignedOrCentred && width > 1:
		inPairs(array)
	}
	array.Columns[0].GapBefore = 0
}

func inPairs(array *doc.MathArray) {
	for i := range array.Columns {
		array.Columns[i] = [2]doc.MathColumn{{Align: doc.Right, GapBefore: 2}, {Align: doc.Left}}[i%2]
	}
	for _, cells := range array.Rows {
		for i := 1; i < len(cells); i += 2 {
			cells[i] = append(doc.MathRow{doc.MathGroup{}}, cells[i]...) // so that a sign after & is spaced on both sides
		}
	}
}

func (p *parser) describe(array *doc.MathArray, description string) {
	column := 0
	for _, letter := range description {
		at := strings.IndexRune("lcr", letter)
		switch {
		case letter == ' ':
		case letter == '|' && column < len(array.Columns):
			array.Columns[column].RuleBefore = true
		case letter == '|':
			array.RuleAfter = true
		case at < 0:
			p.warn("math.unknown-columns", description)
			return
		case column < len(array.Columns):
			array.Columns[column].Align = []doc.Align{doc.Left, doc.Centre, doc.Right}[at]
			column++
		}
	}
}

// withTags gives the numbers of rows a column of their own.
func withTags(array doc.MathArray, tags []doc.MathRow) doc.MathArray {
	if !slices.ContainsFunc(tags, func(tag doc.MathRow) bool { return tag != nil }) {
		return array
	}
	for i, tag := range tags {
		array.Rows[i] = append(array.Rows[i], make([]doc.MathRow, len(array.Columns)-len(array.Rows[i]))...)
		array.Rows[i] = append(array.Rows[i], tag)
	}
	array.Columns = append(array.Columns, doc.MathColumn{Align: doc.Right, GapBefore: 2})
	return array
}
