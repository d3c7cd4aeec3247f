package layout

import (
	"cmp"

	"printkit/internal/doc"
	"printkit/internal/text"
	"printkit/render/internal/formula"
)

// formulaBoxes sets a formula as the pieces between which a line may end. A displayed one takes whole lines.
func (s *setter) formulaBoxes(span doc.Span, f *doc.Formula, p pen, width doc.Length) []*box {
	const rounding = 1.002 // in a file, it must not take type under the smallest size
	set := formula.Setter{Fonts: s.fonts, Least: text.Em(s.style.smallest/p.size) * rounding, Spacing: p.spacing}
	var pieces []formula.Piece
	var err error
	switch room := text.Em(width / p.size); {
	case !f.Display:
		pieces, err = set.Inline(f, room)
	case width == unbounded:
		pieces, err = displayed(&set, f, set.Width(f))
	default:
		pieces, err = displayed(&set, f, room)
	}
	s.fail(err)
	boxes := make([]*box, len(pieces))
	for i, piece := range pieces {
		b, last := piece.Box, i == len(pieces)-1
		boxes[i] = &box{
			extent: doc.Extent{
				Width: float64(b.Width), Ascent: float64(b.Ascent), Descent: float64(b.Descent),
				Gap: float64(piece.Gap), BreakAfter: !last || f.Display,
			},
			role: Formula, alt: span.Text, items: formulaItems(b, p.size, inkOf(span, p.ink)),
			continues: i > 0, goesOn: !last,
		}
	}
	return boxes
}

// displayed gives the lines of a formula room above, between and below them.
func displayed(set *formula.Setter, f *doc.Formula, room text.Em) ([]formula.Piece, error) {
	const around, between, descender = 0.3, 0.17, 0.21
	lines, err := set.Display(f, room)
	pieces := make([]formula.Piece, len(lines))
	for i, line := range lines {
		line.Ascent = max(line.Ascent, text.CapHeight) + between
		line.Descent = max(line.Descent, descender) + between
		pieces[i].Box = line
	}
	pieces[0].Box.Ascent += around
	pieces[len(pieces)-1].Box.Descent += around
	return pieces, err
}

func formulaItems(b formula.Box, size doc.Length, ink doc.Ink) []Item {
	items := make([]Item, 0, len(b.Signs)+len(b.Rules))
	for _, sign := range b.Signs {
		items = append(items, Text{At: sign.At.At(size), Run: sign.Run, Size: sign.Size.At(size), Ink: cmp.Or(sign.Ink, ink)})
	}
	for _, rule := range b.Rules {
		paint := doc.Stroked(cmp.Or(rule.Ink, ink), rule.Width.At(size))
		items = append(items, Ornament{doc.Line(rule.From.At(size), rule.To.At(size), paint)})
	}
	return items
}
