package layout

import (
	"math"

	"printkit/internal/doc"
)

// leastScale is the scale at which a drawing's smallest text is just legible.
func (s *setter) leastScale(drawing doc.Drawing) float64 {
	const withoutText = 0.3
	smallest := doc.Length(math.Inf(1))
	for _, layer := range drawing.Layers {
		smallest = min(smallest, s.smallestTypeOf(layer))
	}
	return max(withoutText, float64(s.style.smallest/smallest)*1.002) // rounding in a file must not take it under
}

func (s *setter) smallestTypeOf(layer *doc.Layer) doc.Length {
	size, known := s.typeSizes[layer]
	if !known {
		size = s.smallestType(layer.All())
		s.typeSizes[layer] = size
	}
	return size
}

// smallestType is infinite for shapes without text.
func (s *setter) smallestType(shapes []doc.Shape) doc.Length {
	smallest := doc.Length(math.Inf(1))
	scaled := func(size doc.Length, by doc.Matrix) doc.Length {
		least, _ := by.Stretch()
		return size * doc.Length(least)
	}
	for _, shape := range shapes {
		switch it := shape.(type) {
		case doc.Label:
			smallest = min(smallest, it.Size)
		case doc.Group:
			smallest = min(smallest, scaled(s.smallestType(it.Shapes), it.Transform))
		case doc.Stamp:
			smallest = min(smallest, scaled(s.smallestTypeOf(it.Layer), it.Matrix()))
		case doc.Box, doc.Discs, doc.Path, doc.Curve, doc.Bitmap:
		}
	}
	return smallest
}

func (s *setter) caption(text doc.Text, width doc.Length) []slab {
	p := pen{size: s.style.small, ink: doc.Black, align: doc.Centre}
	lines := tagged(s.lines(text, p, min(width, measureEms*s.style.small)), Paragraph)
	return spaced(indented(lines, max(0, width-measureEms*s.style.small)/2), s.style.body*0.3, 0)
}

func (s *setter) figure(b *doc.Figure, width doc.Length) []slab {
	caption := s.caption(b.Caption, width)
	size := b.Drawing.Size
	room := s.style.frame.H - stack(caption).height - 4*s.style.heading // for a heading above it
	largest := float64(min(width/size.W, room/size.H))
	scale := max(min(s.style.figureScale, largest)*s.density, s.leastScale(b.Drawing))
	if scale > largest {
		s.tooSmall("paper.figure")
	}
	art := slab{height: size.H * doc.Length(scale), items: []Item{
		Open{Role: Figure, Alt: b.Alt},
		Art{At: doc.Pos((width-size.W*doc.Length(scale))/2, 0), Drawing: b.Drawing, Scale: scale},
		Close{},
	}}
	return spaced([]slab{stack(append([]slab{art}, caption...))}, s.space(0.5), s.space(0.9))
}

func (s *setter) image(b *doc.Image, width doc.Length) []slab {
	scale := min(1, width/b.Size.W, s.style.frame.H*0.6/b.Size.H) * doc.Length(s.density)
	w, h := b.Size.W*scale, b.Size.H*scale
	items := []Item{Open{Role: Figure, Alt: b.Alt}, Picture{doc.Area((width-w)/2, 0, w, h), b}, Close{}}
	captioned := stack(append([]slab{{items: items, height: h}}, s.caption(b.Caption, width)...))
	return spaced([]slab{captioned}, s.space(0.7), s.space(0.9))
}
