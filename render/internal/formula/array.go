package formula

import (
	"slices"

	"printkit/internal/doc"
	"printkit/internal/mathfont"
)

func isRuled(array doc.MathArray) bool {
	hasRule := func(column doc.MathColumn) bool { return column.RuleBefore }
	return array.RulesBefore != nil || array.RuleAfter || slices.ContainsFunc(array.Columns, hasRule)
}

// rowGap is the room between the rows of an array, in ems of its cells.
func rowGap(array doc.MathArray) em {
	switch {
	case array.Size == doc.DisplaySize:
		return 0.45
	case array.Size >= doc.ScriptSize:
		return 0.05
	}
	return 0.3
}

// arrayRows sets each row as wide as the array. It also gives where a rule before each column would stand.
func (s *Setter) arrayRows(array doc.MathArray, st style) (rows []Box, edges []em) {
	const ascender, descender, ruledMargin, plainMargin = 0.76, 0.21, 0.4, 0.1
	cells := make([][]Box, len(array.Rows))
	widths := make([]em, len(array.Columns))
	for i, row := range array.Rows {
		for j, cell := range row {
			cells[i] = append(cells[i], s.row(cell, st))
			widths[j] = max(widths[j], cells[i][j].Width)
		}
	}
	margin := plainMargin * st.scale()
	if isRuled(array) {
		margin = ruledMargin * st.scale()
	}
	starts := make([]em, len(widths))
	edges = make([]em, len(widths))
	pen := margin
	for j, column := range array.Columns {
		gap := em(column.GapBefore) * st.scale()
		if j > 0 {
			edges[j] = pen + gap/2
		}
		starts[j] = pen + gap
		pen = starts[j] + widths[j]
	}
	for _, row := range cells {
		b := Box{Width: pen + margin, Ascent: ascender * st.scale(), Descent: descender * st.scale()}
		for j, cell := range row {
			b.put(cell, starts[j]+(widths[j]-cell.Width)*em(array.Columns[j].Align)/2, 0)
		}
		rows = append(rows, b)
	}
	return rows, edges
}

func (s *Setter) array(array doc.MathArray, outer style) Box {
	st := outer.sized(max(array.Size, outer.size))
	if !outer.isSmall() {
		st = outer.sized(array.Size)
	}
	st.cramped = false
	rows, edges := s.arrayRows(array, st)
	gap, rule := rowGap(array)*st.scale(), st.of(mathfont.OverbarRuleThickness)
	b := Box{Width: rows[0].Width}
	var level em // between two rows
	for i := 0; ; i++ {
		if slices.Contains(array.RulesBefore, i) {
			b.line(0, level, b.Width, level, rule, st.ink)
		}
		if i == len(rows) {
			break
		}
		b.put(rows[i], 0, level-gap/2-rows[i].Ascent)
		level -= rows[i].height() + gap
	}
	for j, column := range array.Columns {
		if column.RuleBefore {
			b.line(edges[j], 0, edges[j], level, rule, st.ink)
		}
	}
	if array.RuleAfter {
		b.line(b.Width, 0, b.Width, level, rule, st.ink)
	}
	b.Ascent, b.Descent = 0, -level
	if !isRuled(array) {
		b.Ascent, b.Descent = -gap/2, -level-gap/2
	}
	return onAxis(b, outer)
}
