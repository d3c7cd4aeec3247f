package roster

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// table is a text file or a tab, without its blank rows.
type table struct {
	rows          []row
	hiddenColumns []int
}

// row is a row that is not blank, with clean cells and no empty ones at its end.
type row struct {
	number   int
	cells    []string
	hidden   bool
	isSetOff bool   // from the row above, by a gap or a rule
	kinds    []kind // of the cells that have been looked at
	carried  []int  // the columns that a merged cell above reaches into
}

func (r row) cell(column int) string {
	if column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

// kind classifies a cell when first asked, since most cells of a large export are never looked at.
func (r row) kind(column int) kind {
	if column >= len(r.kinds) {
		return kindOf(r.cell(column))
	}
	if r.kinds[column] == emptyKind {
		r.kinds[column] = kindOf(r.cells[column])
	}
	return r.kinds[column]
}

// filled lists the columns that hold something.
func (r row) filled() []int {
	var columns []int
	for column, cell := range r.cells {
		if cell != "" {
			columns = append(columns, column)
		}
	}
	return columns
}

// text is the whole row as one line.
func (r row) text() string { return strings.Join(strings.Fields(strings.Join(r.cells, " ")), " ") }

// first is the first cell that holds something.
func (r row) first() string {
	return r.cells[slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" })]
}

func widthOf(rows []row) int {
	width := 0
	for _, r := range rows {
		width = max(width, len(r.cells))
	}
	return width
}

// appendRow cleans a row and keeps it unless it is blank.
func appendRow(rows []row, r row) []row {
	width := 0
	for i, cell := range r.cells {
		r.cells[i] = clean(onOneLine(cell))
		if r.cells[i] != "" {
			width = i + 1
		}
	}
	if width == 0 {
		return rows
	}
	r.cells, r.kinds = r.cells[:width], make([]kind, width)
	return append(rows, r)
}

// onOneLine joins the lines of a cell. After a whole name, a new line starts another name or a remark.
func onOneLine(cell string) string {
	const breaks = "\n\t\v\u2028"
	if !strings.ContainsAny(cell, breaks) {
		return cell
	}
	lines := strings.FieldsFunc(strings.TrimSpace(cell), func(r rune) bool { return strings.ContainsRune(breaks, r) })
	if len(lines) > 1 && isWholeName(clean(lines[0])) && meaningOf(lines[0]) == unknown {
		return strings.Join(lines, "; ")
	}
	return cell
}

// clean gives NFC text on one line. Joiners stay inside words of the scripts that spell with them.
func clean(text string) string {
	previous := ' '
	return norm.NFC.String(strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) || unicode.IsControl(r):
			r = ' '
		case (r == '\u200C' || r == '\u200D') && previous >= '\u0600':
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		previous = r
		return r
	}, text)), " "))
}

func count[T any](items []T, holds func(T) bool) int {
	n := 0
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

// most reports whether more than half of the items pass the test.
func most[T any](items []T, holds func(T) bool) bool { return 2*count(items, holds) > len(items) }

func firstOf[T any](items []T, n int) []T { return items[:min(len(items), n)] }
