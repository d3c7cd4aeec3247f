package layout

import (
	"slices"

	"printkit/internal/doc"
	"printkit/internal/look"
)

func (s *setter) writingHeight() doc.Length { return max(look.WritingRow, s.style.body*1.75) }

// answer is ruled lines, with the solution written on them in the key.
func (s *setter) answer(b *doc.Answer, width doc.Length) []slab {
	usual := s.writingHeight() * 1.12
	written := s.prose(b.Solution, pen{size: s.style.body, ink: doc.Pen}, width, width)
	slabs := make([]slab, max(b.Lines, len(written)))
	for i := range slabs {
		row := usual
		if i < len(written) { // a formula may be taller
			row = max(row, written[i].height+hairline)
		}
		slabs[i] = slab{height: row, keep: i < len(slabs)-1, items: []Item{ruleAt(0, row-hairline, width, look.FineLine, doc.Fine)}}
		if i < len(written) {
			slabs[i].items = append(slabs[i].items, Group{At: doc.Pos(0, row-written[i].height-hairline), Items: written[i].items})
		}
	}
	tagged(slabs[:len(written)], Paragraph)
	return s.around(slabs, look.AroundAnswer)
}

// fields stand side by side if each has room; a value too long for its line gets smaller, and then more lines.
func (s *setter) fields(b *doc.Fields, width doc.Length) []slab {
	shares := 0
	for _, field := range b.Fields {
		shares += field.Share
	}
	gap := s.style.body * 1.5
	unit := (width + gap) / doc.Length(shares)
	labelPen := pen{size: s.style.small, ink: doc.Soft, style: doc.Medium}
	type column struct {
		label, value     slab
		x, indent, width doc.Length
	}
	columns := make([]column, len(b.Fields))
	height, x := s.writingHeight()*1.05, doc.Length(0)
	for i, field := range b.Fields {
		c := column{x: x, width: unit*doc.Length(field.Share) - gap}
		label, value := doc.Plain(field.Label+" "), doc.Plain(field.Value)
		_, labelWidth := s.extent(label, labelPen)
		c.indent = labelWidth + s.style.body/2
		if c.width-c.indent < 3*s.style.body && len(b.Fields) > 1 {
			return s.fieldsInRows(b, width)
		}
		if c.width-c.indent < 2*s.style.body {
			s.tooSmall("paper.name-line")
			return nil
		}
		valuePen := s.shrunk(value, pen{size: s.style.scale.Heading, ink: doc.Black, style: doc.Bold}, c.width-c.indent, s.style.small)
		c.label, c.value = stack(s.lines(label, labelPen, c.width)), stack(s.lines(value, valuePen, c.width-c.indent))
		columns[i], height, x = c, max(height, c.value.height+s.style.body/4), x+c.width+gap
	}
	row := slab{height: height}
	for _, c := range columns {
		row.items = slices.Concat(row.items, []Item{
			Open{Role: Paragraph},
			Group{At: doc.Pos(c.x, height-c.label.height), Items: c.label.items},
			Group{At: doc.Pos(c.x+c.indent, height-c.value.height-hairline), Items: c.value.items},
			Close{},
			ruleAt(c.x+c.indent, height, c.width-c.indent, look.FineLine, doc.Fine),
		})
	}
	return s.around([]slab{row}, look.AroundFields)
}

func (s *setter) fieldsInRows(b *doc.Fields, width doc.Length) (rows []slab) {
	for _, field := range b.Fields {
		rows = append(rows, s.fields(&doc.Fields{Fields: []doc.Field{field}}, width)...)
	}
	return rows
}
