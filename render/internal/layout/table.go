package layout

import (
	"cmp"
	"slices"

	"printkit/internal/doc"
)

// tableSetter holds what all rows of one table share.
type tableSetter struct {
	setter *setter
	table  *doc.Table
	size   doc.Length
	pad    doc.Length // at the sides of a cell
	widths []doc.Length
	width  doc.Length
}

func (s *setter) table(b *doc.Table, width doc.Length) []slab {
	if b.Ruling == doc.Writing {
		return s.working(b, width)
	}
	t := tableSetter{setter: s, table: b, size: s.style.body, pad: s.style.body * 0.55}
	if b.Ruling == doc.Compact {
		t.size, t.pad = s.style.small, s.style.body*0.25
	}
	if !t.fitColumns(width) {
		t.size, t.pad = s.style.small, s.style.small*0.2
		if !t.fitColumns(width) {
			s.tooSmall("paper.table")
			return nil
		}
	}

	var slabs []slab
	var head *slab
	if b.Head != nil {
		slabs = append(slabs, t.row(doc.Row{Cells: b.Head}, true))
		head = new(slabs[0])
	}
	for _, row := range b.Rows {
		set := t.row(row, false)
		set.repeat = head
		slabs = append(slabs, set)
	}
	keepEnds(slabs, 3)
	if whole := stack(slabs); whole.height < s.style.frame.H/3 {
		slabs = []slab{whole}
	}
	return spaced(indented(tagged(slabs, Table), (width-t.width)/2), s.space(0.6), s.space(1))
}

func (t *tableSetter) pen(column int, head bool) pen {
	p := pen{size: t.size, ink: doc.Black, align: t.table.Columns[column].Align}
	if head {
		p.style, p.ink = doc.Bold, cmp.Or(t.table.Columns[column].Ink, doc.Accent)
	}
	return p
}

// fitColumns gives each column what its longest word needs, then shares out the rest.
func (t *tableSetter) fitColumns(room doc.Length) bool {
	const longestWordEms = 14 // a longer word, such as a web address, is broken
	least, most := make([]doc.Length, len(t.table.Columns)), make([]doc.Length, len(t.table.Columns))
	measure := func(cells []doc.Text, head bool) {
		for i, cell := range cells {
			word, line := t.setter.cellExtent(cell, t.pen(i, head))
			least[i], most[i] = max(least[i], min(word, longestWordEms*t.size)+2*t.pad), max(most[i], line+2*t.pad)
		}
	}
	measure(t.table.Head, true)
	for _, row := range t.table.Rows {
		measure(row.Cells, false)
	}
	var needed, wanted, growing doc.Length
	for i, column := range t.table.Columns {
		least[i] = max(least[i], doc.Length(column.Ems)*t.size)
		most[i] = max(most[i], least[i])
		needed, wanted = needed+least[i], wanted+most[i]
		if column.Grow {
			growing++
		}
	}
	if needed > room {
		return false
	}
	t.widths, t.width = most, 0
	for i, column := range t.table.Columns {
		switch {
		case wanted > room:
			t.widths[i] = least[i] + (most[i]-least[i])*(room-needed)/(wanted-needed)
		case column.Grow:
			t.widths[i] += (room - wanted) / growing
		}
		t.width += t.widths[i]
	}
	return true
}

func (t *tableSetter) row(row doc.Row, head bool) slab {
	padY := t.size * 0.27
	if t.table.Ruling != doc.Reading {
		padY = t.size * 0.15
	}
	height := t.pen(0, head).lineHeight() + 2*padY
	cells := make([]slab, len(row.Cells))
	for i, text := range row.Cells {
		cells[i] = t.setter.cell(text, t.pen(i, head), t.widths[i]-2*t.pad)
		height = max(height, cells[i].height+2*padY)
	}

	items := append(slices.Grow(t.rules(height, head, row), 3*len(cells)+2), Open{Role: Row})
	var x doc.Length
	for i, cell := range cells {
		role, top := Cell, (height-cell.height)/2
		switch {
		case head:
			role, top = ColumnHeader, height-padY-cell.height
		case i == 0 && t.table.RowHeaders:
			role = RowHeader
		}
		if t.table.Ruling == doc.Reading && !head {
			top = padY
		}
		items = append(items, Open{Role: role})
		if len(cell.items) > 0 {
			items = append(items, Group{At: doc.Pos(x+t.pad, top), Items: cell.items})
		}
		items, x = append(items, Close{}), x+t.widths[i]
	}
	return slab{items: append(items, Close{}), height: height}
}

func (t *tableSetter) rules(height doc.Length, head bool, row doc.Row) (rules []Item) {
	if head {
		var x doc.Length
		for i, width := range t.widths {
			overlap := min(hairline, t.width-x-width) // or viewers draw seams between the grounds
			ground := doc.Box{Rect: doc.Area(x, 0, width+overlap, height), Paint: doc.Filled(tintOf(t.table.Columns[i].Ink))}
			rules, x = append(rules, Ornament{ground}), x+width
		}
		return append(rules, ruleAt(0, height, t.width, heavyLine*0.7, doc.Black))
	}
	if row.Asked {
		rules = append(rules, Ornament{doc.Box{Rect: doc.Area(0, 0, t.width, height), Paint: doc.Filled(doc.Panel)}})
	}
	rules = append(rules, ruleAt(0, height, t.width, hairline, doc.Fine))
	if row.Ruled {
		rules = append(rules, ruleAt(0, 0, t.width, heavyLine, doc.Black))
	}
	return rules
}
