package layout

import (
	"errors"
	"slices"

	"printkit/internal/doc"
)

// grid uses as many columns as leave every cell legible.
func (s *setter) grid(b *doc.Grid, width doc.Length) []slab {
	if s.err != nil {
		return nil
	}
	for columns := min(b.Columns, len(b.Cells)); ; columns-- {
		rows := s.gridRows(b, columns, width)
		if _, cramped := errors.AsType[*doc.TooSmallError](s.err); !cramped || columns <= 1 {
			return rows
		}
		s.err = nil
	}
}

func (s *setter) gridRows(b *doc.Grid, columns int, width doc.Length) []slab {
	if columns == 0 {
		return nil
	}
	gutter := s.style.body * 1.6
	gallery := b.Figures() != nil
	if gallery {
		gutter = s.style.body * 0.9
	}
	pitch := (width + gutter) / doc.Length(columns)
	var rows []slab
	for cells := range slices.Chunk(b.Cells, columns) {
		row := slab{before: s.space(0.6), after: s.space(0.9)}
		var x doc.Length
		if len(cells) < columns && gallery {
			x = pitch * doc.Length(columns-len(cells)) / 2
		}
		for _, blocks := range cells {
			cell := stack(tagged(s.blocks(blocks, pitch-gutter), Division))
			row.items = append(row.items, Group{At: doc.Pos(x, 0), Items: cell.items})
			row.height, row.before, x = max(row.height, cell.height), max(row.before, cell.before), x+pitch
		}
		rows = append(rows, row)
		if s.err != nil {
			break
		}
	}
	if len(rows) == 2 && gallery && stack(rows).height < s.style.frame.H*0.4 {
		rows[0].keep = true
	}
	return rows
}
