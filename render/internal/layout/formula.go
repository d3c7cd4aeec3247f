package layout

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"printkit/internal/doc"
	"printkit/internal/text"
	"printkit/render/internal/formula"
)

// typesetBoxes sets a formula as the pieces between which a line may end. A displayed one takes whole lines.
func (s *setter) typesetBoxes(span doc.Span, f *doc.Formula, p pen, width doc.Length) []*box {
	const rounding = 1.002 // in a file, it must not take type under the smallest size
	set := formula.Setter{Fonts: s.fonts, Least: text.Em(s.style.smallest/p.size) * rounding, Spacing: p.spacing}
	room := text.Em(width / p.size)
	var boxes []*box
	if f.Display {
		if width == unbounded {
			room = set.Width(f)
		}
		boxes = s.displayBoxes(&set, f, room, p.size, inkOf(span, p.ink))
	} else {
		pieces, err := set.Inline(f, room)
		s.fail(err)
		for _, piece := range pieces {
			b := piece.Box
			extent := doc.Extent{Width: float64(b.Width), Ascent: float64(b.Ascent), Descent: float64(b.Descent), Gap: float64(piece.Gap)}
			boxes = append(boxes, &box{extent: extent, items: formulaItems(piece, b.Width, p.size, inkOf(span, p.ink))})
		}
	}
	for i, b := range boxes {
		b.role, b.alt = Formula, span.Text
		b.continues, b.goesOn = i > 0, i < len(boxes)-1
		b.extent.BreakAfter = b.goesOn || f.Display
	}
	return boxes
}

// displayBoxes centres the lines of a formula, with room above, between and below them. Its tag stands at the right of the last.
func (s *setter) displayBoxes(set *formula.Setter, f *doc.Formula, room text.Em, size doc.Length, ink doc.Ink) []*box {
	const around, between, descender = 0.15, 0.17, 0.21
	lines, err := set.Display(f, room)
	s.fail(err)
	var boxes []*box
	place := func(piece formula.Piece, x text.Em) {
		b := boxes[len(boxes)-1]
		b.extent.Ascent = max(b.extent.Ascent, float64(max(piece.Box.Ascent, text.CapHeight)+between))
		b.extent.Descent = max(b.extent.Descent, float64(max(piece.Box.Descent, descender)+between))
		b.items = append(b.items, Group{At: doc.Pos(x.At(size), 0), Items: formulaItems(piece, room-x, size, ink)})
	}
	newLine := func() { boxes = append(boxes, &box{extent: doc.Extent{Width: float64(room)}}) }
	for _, line := range lines {
		newLine()
		place(line, (room-line.Box.Width)/2)
	}
	if f.Tag != nil {
		tag := set.Tag(f)
		if lines[len(lines)-1].Box.Width+2*tag.Box.Width+1 > room {
			newLine()
		}
		if tag.Box.Width > room {
			s.tooSmall("paper.formula")
		}
		place(tag, room-tag.Box.Width)
	}
	boxes[0].extent.Ascent += around
	boxes[len(boxes)-1].extent.Descent += around
	return boxes
}

// formulaItems lays a piece's text over its outlines, unseen and on one line. Text that followed the signs up and down
// would be found in scraps, out of order. The text may reach as far as room, where the piece is too narrow for it.
func formulaItems(piece formula.Piece, room text.Em, size doc.Length, ink doc.Ink) []Item {
	const narrowestLetter = 0.3
	b, words := piece.Box, strings.Join(strings.Fields(piece.Text), " ")
	width := min(room, max(b.Width, narrowestLetter*text.Em(utf8.RuneCountInString(words))))
	items := []Item{Text{Run: text.Run{Text: words, Shaped: true, Width: width}, Size: size, Ink: ink}}
	signs, rules := b.Marks()
	for _, sign := range signs {
		items = append(items, Text{At: sign.At.At(size), Run: sign.Run, Size: sign.Size.At(size), Ink: cmp.Or(sign.Ink, ink)})
	}
	for _, rule := range rules {
		paint := doc.Stroked(cmp.Or(rule.Ink, ink), rule.Width.At(size))
		items = append(items, Ornament{doc.Line(rule.From.At(size), rule.To.At(size), paint)})
	}
	return items
}
