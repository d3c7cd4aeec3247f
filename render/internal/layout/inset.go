package layout

import (
	"cmp"
	"math"
	"slices"

	"printkit/internal/doc"
	"printkit/internal/text"
)

// box is an inset, or a part of one, as it is set.
type box struct {
	extent doc.Extent
	role   Role // with alt, what it is to a screen reader; a box without alt is not tagged
	alt    string
	items  []Item // measured from the left end of its baseline
	// The parts of an inset are one thing to a screen reader.
	continues, goesOn bool
}

// Extent makes a box a doc.Room.
func (b *box) Extent() doc.Extent { return b.extent }

// unbounded is the width of a line that is only measured.
const unbounded = doc.Length(math.MaxFloat32)

// withBoxes sets each inset for a line of this width.
func (s *setter) withBoxes(words doc.Text, p pen, width doc.Length) doc.Text {
	if !slices.ContainsFunc(words, func(span doc.Span) bool { return span.Inset != nil }) {
		return words
	}
	set := make(doc.Text, 0, len(words))
	for _, span := range words {
		if span.Inset == nil {
			set = append(set, span)
			continue
		}
		for _, part := range s.boxes(span, p, width) {
			span.Inset = &doc.Inset{Content: span.Inset.Content, Room: part}
			set = append(set, span)
		}
	}
	return set
}

// boxes sets an inset, in several parts if a line may end inside it. None should be wider than the line.
func (s *setter) boxes(span doc.Span, p pen, width doc.Length) []*box {
	switch content := span.Inset.Content.(type) {
	case *doc.Image:
		return []*box{s.imageBox(content, p, width)}
	case *doc.Formula:
		return s.formulaBoxes(span, content, p, width)
	case *doc.Footnote:
		return []*box{s.markBox(span, content.Number, p)}
	case *doc.WritingLine:
		return s.blankBoxes(len(span.Text), p, width)
	}
	panic(doc.Unhandled(span.Inset.Content))
}

// imageBox stands a picture on the baseline.
func (s *setter) imageBox(image *doc.Image, p pen, width doc.Length) *box {
	scale := min(1, min(width, s.style.frame.W)/image.Size.W, s.style.frame.H*0.6/image.Size.H)
	w, h := image.Size.W*scale, image.Size.H*scale
	return &box{
		extent: doc.Extent{Width: float64(w / p.size), Ascent: float64(h / p.size)},
		role:   Figure,
		alt:    image.Alt,
		items:  []Item{pictureIn(doc.Area(0, -h, w, h), image)},
	}
}

// growth is what a line needs above and below to keep its insets clear of its neighbours.
func growth(line text.Line, p pen, height, baseline doc.Length) (above, below doc.Length) {
	const clearance text.Em = 0.06
	ascent, descent := line.Reach()
	return max(0, (ascent+clearance).At(p.size)-baseline), max(0, (descent+clearance).At(p.size)-(height-baseline))
}

// appendBox adds a box with its link, and the rule through it.
func appendBox(items []Item, b *box, span doc.Span, at doc.Point, p pen) []Item {
	width, ink := text.Em(b.extent.Width).At(p.size), inkOf(span, p.ink)
	if span.Link != "" && !b.continues {
		// A link lies over text, so the box gets a blank one of its own size.
		size := max(p.size, text.Em(b.extent.Ascent).At(p.size))
		blank := text.Run{Text: " ", Shaped: true, Width: text.Em(width / size)}
		items = append(items, Open{Role: Link, Alt: cmp.Or(b.alt, span.Link)})
		items = append(items, Text{At: at, Run: blank, Size: size, Ink: ink, Link: span.Link})
	}
	if b.alt != "" && !b.continues {
		items = append(items, Open{Role: b.role, Alt: b.alt})
	}
	items = append(items, Group{At: at, Items: b.items})
	if b.alt != "" && !b.goesOn {
		items = append(items, Close{})
	}
	if span.Link != "" && !b.goesOn {
		items = append(items, Close{})
	}
	if span.Style.Has(doc.Struck) {
		items = append(items, ruleAt(at.X, at.Y-p.size*0.28, width, hairline*1.5, ink))
	}
	return items
}
