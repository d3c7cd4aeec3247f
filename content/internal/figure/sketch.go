package figure

import (
	"printkit/internal/doc"
)

// A step of a method is drawn in three lines of small type. All have one height, so that their captions line up.
const (
	sketchType   = 8.2 * doc.Pt
	sketchLine   = 5.5 * doc.MM
	sketchHeight = 3 * sketchLine
)

// sketch writes small things from left to right, as on a line of text.
type sketch struct {
	artist *Artist
	layer  *doc.Layer
	pen    doc.Point // the left of what comes next, level with its middle
	width  doc.Length
}

func (a *Artist) sketch() *sketch { return &sketch{artist: a, layer: &doc.Layer{Shared: true}} }

// line starts one of the three lines, from 0. A half goes between two.
func (s *sketch) line(index float64) *sketch {
	s.pen = doc.Pos(fineLine, sketchLine*doc.Length(index+0.5))
	return s
}

// take moves the pen on, and gives the middle of the room that it passed.
func (s *sketch) take(width doc.Length) doc.Point {
	s.pen.X += width
	s.width = max(s.width, s.pen.X+fineLine)
	return doc.Pos(s.pen.X-width/2, s.pen.Y)
}

func (s *sketch) gap() *sketch {
	s.pen.X += sketchType * 0.35
	return s
}

func (s *sketch) words(words string, style doc.Style, ink doc.Ink) *sketch {
	s.layer.Add(styled(label(s.take(s.artist.width(words, style, sketchType)), words, sketchType, ink), style))
	return s
}

func (s *sketch) chip(thread Thread) *sketch {
	size := chipSize(thread.Name, sketchType)
	thread.drawChip(s.layer, s.take(size.W), size, sketchType)
	return s
}

// box is a number as the pupil would write it in a box.
func (s *sketch) box(number string, ink doc.Ink, line doc.Length) {
	const height = sketchLine * 0.86
	width := max(height, s.artist.width(number, doc.Bold, sketchType*1.15)+2)
	centre := s.take(width)
	s.layer.Add(
		doc.Box{Rect: doc.Area(centre.X-width/2, centre.Y-height/2, width, height), Radius: 0.9, Paint: doc.Stroked(ink, line)},
		bold(label(centre, number, sketchType*1.15, doc.Black)),
	)
}

func (s *sketch) arrow() *sketch {
	const length, barb = 3.8 * doc.MM, 0.9 * doc.MM
	tip, paint := s.gap().take(length).Add(doc.Pos(length/2, 0)), doc.Paint{Stroke: doc.Black, Width: 0.3, Round: true}
	s.layer.Add(
		doc.Line(tip.Add(doc.Pos(-length, 0)), tip, paint),
		doc.Path{Points: []doc.Point{tip.Add(doc.Pos(-barb, -barb)), tip, tip.Add(doc.Pos(-barb, barb))}, Paint: paint},
	)
	return s.gap()
}

func (s *sketch) coin(centre doc.Point, radius doc.Length, isHeads bool) {
	if isHeads {
		rim, face := goldDiscs([]doc.Point{centre}, radius)
		s.layer.Add(rim, face)
	} else {
		s.layer.Add(doc.Discs{Centres: []doc.Point{centre}, Radius: radius * 0.92, Paint: doc.Stroked(doc.Faint, fineLine)})
	}
	s.layer.Add(s.artist.letter(centre, radius, sketchType, isHeads, true))
}

func (s *sketch) drawing() doc.Drawing {
	return doc.Drawing{Size: doc.Size{W: s.width, H: sketchHeight}, Layers: []*doc.Layer{s.layer}}
}
