package layout

import (
	"slices"
	"unicode/utf8"

	"printkit/internal/doc"
	"printkit/internal/look"
)

// grid uses as many columns as leave every cell legible.
func (s *setter) grid(b *doc.Grid, width doc.Length) []slab {
	if s.err != nil || len(b.Cells) == 0 {
		return nil
	}
	gutter := s.gutter(b)
	for columns := s.mostColumns(b); columns > 1; columns-- {
		widths := columnWidths(b, columns, width, gutter)
		if slices.Min(widths) < doc.Length(b.LeastEms)*s.style.body || leavesOneOver(b, columns) {
			continue
		}
		if rows := s.gridRows(b, widths, gutter); !s.forgiveCramped() {
			return rows
		}
	}
	return s.gridRows(b, []doc.Length{width}, gutter)
}

// mostColumns is 1 in spaced print, but for figures that have no more than a label.
func (s *setter) mostColumns(b *doc.Grid) int {
	const longestLabel = 24
	hasProse := func(f *doc.Figure) bool { return utf8.RuneCountInString(f.Caption.String()) > longestLabel }
	if figures := b.Figures(); s.setup.Spaced && (figures == nil || slices.ContainsFunc(figures, hasProse)) {
		return 1
	}
	return min(b.Columns, len(b.Cells))
}

// leavesOneOver reports whether a full row of four or more would break into a long one and a single cell.
func leavesOneOver(b *doc.Grid, columns int) bool {
	return columns > 2 && columns == b.Columns-1 && len(b.Cells)%b.Columns == 0
}

func (s *setter) gutter(b *doc.Grid) doc.Length {
	switch {
	case b.Gap == doc.TightGap || b.Figures() != nil && !b.Ruled:
		return s.style.body * 1.08
	case b.Ruled:
		return s.style.body * 1.8
	}
	return s.style.body * 2.1
}

func columnWidths(b *doc.Grid, columns int, width, gutter doc.Length) []doc.Length {
	shares := b.Shares
	if len(shares) != columns {
		shares = slices.Repeat([]float64{1}, columns)
	}
	var total float64
	for _, share := range shares {
		total += share
	}
	widths := make([]doc.Length, columns)
	for i, share := range shares {
		widths[i] = (width - gutter*doc.Length(columns-1)) * doc.Length(share/total)
	}
	return widths
}

func (s *setter) gridRows(b *doc.Grid, widths []doc.Length, gutter doc.Length) []slab {
	gallery := b.Figures() != nil
	var rows []slab
	for cells := range slices.Chunk(b.Cells, len(widths)) {
		row := slab{before: s.space(look.AroundRow.Before), after: s.space(look.AroundRow.After), spreads: b.Spread}
		if b.Gap == doc.TightGap {
			row.before, row.after = row.before*0.7, row.after*0.7
		}
		var x doc.Length
		if gallery {
			x = (widths[0] + gutter) * doc.Length(len(widths)-len(cells)) / 2
		}
		var dividers []doc.Length
		for i, blocks := range cells {
			if b.Ruled && i > 0 {
				dividers = append(dividers, x-gutter/2)
			}
			cell := stack(tagged(s.blocks(blocks, widths[i]), Division))
			row.items = append(row.items, Group{At: doc.Pos(x, 0), Items: cell.items})
			row.height, row.before, x = max(row.height, cell.height), max(row.before, cell.before), x+widths[i]+gutter
		}
		for _, x := range dividers {
			row.items = append(row.items, Ornament{doc.Line(doc.Pos(x, 0), doc.Pos(x, row.height), doc.Stroked(doc.Faint, look.FineLine))})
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
