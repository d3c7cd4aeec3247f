package layout

import (
	"strings"

	"printkit/internal/doc"
	"printkit/internal/text"
)

// blankBoxes sets a line to write on, with room above it for handwriting. A long one may run on into the next line of text.
// Its underscores stay, for searches and screen readers, and a rule closes the gaps between them.
func (s *setter) blankBoxes(count int, p pen, width doc.Length) []*box {
	const longestWhole, piece = 24, 8
	const ascent, thickness text.Em = 1.25, 0.074 // the second is that of Roboto's underscore
	one := s.inked(doc.Span{Text: "_"}, text.Spacing{})
	step := count
	if count > longestWhole || one.At(p.size)*doc.Length(count) > width {
		step = max(1, int(min(piece, width/one.At(p.size))))
	}
	var boxes []*box
	for left := count; left > 0; left -= step {
		runs, err := s.fonts.Runs(strings.Repeat("_", min(left, step)), 0)
		s.fail(err)
		set, end := inARow(runs, Text{Size: p.size, Ink: p.ink}, text.Spacing{})
		boxes = append(boxes, &box{
			extent: doc.Extent{Width: float64(end / p.size), Ascent: float64(ascent), BreakAfter: left > step},
			items:  []Item{set[0], ruleAt(0, thickness.At(p.size)/2, end, thickness.At(p.size), p.ink)},
		})
	}
	return boxes
}
