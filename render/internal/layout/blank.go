package layout

import (
	"strings"

	"printkit/internal/doc"
	"printkit/internal/look"
	"printkit/internal/text"
)

// blankBoxes sets a line to write on, with room above it for handwriting. A long one may run on into the next line of text.
// Its underscores stay for searches and screen readers, but are not drawn.
func (s *setter) blankBoxes(count int, p pen, width doc.Length) []*box {
	const longestWhole, piece = 24, 8
	const ascent = 1.25
	one := s.inked(doc.Span{Text: "_"}, text.Spacing{})
	step := count
	if count > longestWhole || one.At(p.size)*doc.Length(count) > width {
		step = max(1, int(min(piece, width/one.At(p.size))))
	}
	var boxes []*box
	for left := count; left > 0; left -= step {
		run := text.Run{Text: strings.Repeat("_", min(left, step)), Shaped: true, Width: one * text.Em(min(left, step))}
		boxes = append(boxes, &box{
			extent: doc.Extent{Width: float64(run.Width), Ascent: ascent, BreakAfter: left > step},
			items:  []Item{Text{Run: run, Size: p.size, Ink: p.ink}, ruleAt(0, p.size*0.1, run.Width.At(p.size), look.FineLine, p.ink)},
		})
	}
	return boxes
}
