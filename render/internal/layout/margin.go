package layout

import (
	"slices"

	"printkit/internal/doc"
	"printkit/internal/look"
)

// Running text is narrower than the frame. In prose, what is no wider than the text lines up with it,
// and the margin that this leaves holds a figure's caption.

// textColumn is the width of running text, if this is the whole frame of a page of prose and leaves a margin.
func (s *setter) textColumn(width doc.Length) (column doc.Length, leavesMargin bool) {
	column = s.measure(s.style.body, width)
	return column, s.document.Prose && width == s.style.frame.W && width-column > 10*s.style.body
}

// roomFor is the text's column for a thing that needs no more, and else the whole width.
func (s *setter) roomFor(needs, width doc.Length) doc.Length {
	if column, leavesMargin := s.textColumn(width); leavesMargin && needs <= column {
		return column
	}
	return width
}

func (s *setter) figureNeeds(b *doc.Figure) doc.Length {
	if b.Fill {
		return s.style.frame.W
	}
	return b.Drawing.Size.W * doc.Length(max(s.style.scale.Figures, s.leastScale(b.Drawing)))
}

func (s *setter) gridRoom(b *doc.Grid, width doc.Length) doc.Length {
	figures := b.Figures()
	if _, leavesMargin := s.textColumn(width); !leavesMargin || figures == nil {
		return width
	}
	var widest doc.Length
	for _, figure := range figures {
		widest = max(widest, s.figureNeeds(figure))
	}
	return s.roomFor((widest+s.gutter(b))*doc.Length(min(b.Columns, len(figures))), width)
}

func (s *setter) tableRoom(b *doc.Table, width doc.Length) doc.Length {
	grows := func(column doc.Column) bool { return column.Grow }
	if _, leavesMargin := s.textColumn(width); !leavesMargin || slices.ContainsFunc(b.Columns, grows) {
		return width
	}
	const paddingEms = 1.4
	widths := make([]doc.Length, len(b.Columns))
	for _, row := range append([]doc.Row{{Cells: b.Head}}, b.Rows...) {
		for i, cell := range row.Cells {
			_, line := s.cellExtent(cell, pen{size: s.style.body, style: doc.Bold})
			widths[i] = max(widths[i], line+paddingEms*s.style.body, doc.Length(b.Columns[i].Ems)*s.style.body)
		}
	}
	var needs doc.Length
	for _, width := range widths {
		needs += width
	}
	return s.roomFor(needs, width)
}

// figureWithMargin sets a figure in the text's column if it fits, with its caption in the margin if that is no taller.
func (s *setter) figureWithMargin(b *doc.Figure, width doc.Length) []slab {
	if _, leavesMargin := s.textColumn(width); !leavesMargin {
		return s.figure(b, width)
	}
	needs := s.figureNeeds(b)
	column := s.roomFor(needs, width)
	if isFarFromMargin := needs < column*0.7; column == width || len(b.Caption) == 0 || isFarFromMargin {
		return s.figure(b, column)
	}
	bare := *b
	bare.Caption = nil
	slabs := s.figure(&bare, column)
	x, drop := column+2*s.style.body, s.style.body*0.5
	caption := stack(s.label(b.Caption, pen{size: s.style.small, ink: doc.Black}, true, width-x))
	if drop+caption.height > slabs[0].height {
		return s.figure(b, column)
	}
	slabs[0].items = append(slabs[0].items,
		ruleAt(x, 0, width-x, look.HeavyLine, doc.Black), Group{At: doc.Pos(x, drop), Items: caption.items})
	return slabs
}
