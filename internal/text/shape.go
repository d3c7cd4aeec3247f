package text

import (
	"slices"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"

	"printkit/internal/doc"
)

// Stroke is a step of a letter's outline: a move or a line to one point, or a curve through three.
type Stroke struct {
	Move   bool
	Points []Point
}

// Point is measured from the start of the baseline, with Y downwards.
type Point struct{ X, Y Em }

// At converts to a position for a type size.
func (p Point) At(size doc.Length) doc.Point { return doc.Pos(p.X.At(size), p.Y.At(size)) }

// shaped turns one word into outlines.
func (f *Fonts) shaped(word string, style doc.Style) (Run, error) {
	const unitsPerEm = 1000
	s := f.orEmbedded()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	runes := []rune(word)
	parts := s.segmenter.Split(shaping.Input{Text: runes, RunEnd: len(runes), Size: fixed.I(unitsPerEm)}, resolver{s, word, style.Has(doc.Bold)})
	run := Run{Text: word, Shaped: true, RightToLeft: parts[0].Direction == di.DirectionRTL}
	if run.RightToLeft {
		slices.Reverse(parts)
	}
	toEm := func(units fixed.Int26_6) Em { return Em(units) / 64 / unitsPerEm }
	for _, part := range parts {
		for _, glyph := range s.harfbuzz.Shape(part).Glyphs {
			outline, drawable := part.Face.GlyphData(glyph.GlyphID).(font.GlyphOutline)
			if glyph.GlyphID == 0 || !drawable {
				return Run{}, missing(runes[glyph.TextIndex()], word)
			}
			run.trace(outline, Point{run.Width + toEm(glyph.XOffset), -toEm(glyph.YOffset)}, 1/Em(part.Face.Upem()))
			run.Width += toEm(glyph.Advance)
		}
	}
	return run, nil
}

func (r *Run) trace(outline font.GlyphOutline, origin Point, scale Em) {
	var pen Point
	towards := func(from, to Point) Point { return Point{from.X + (to.X-from.X)*2/3, from.Y + (to.Y-from.Y)*2/3} }
	for _, segment := range outline.Segments {
		var points []Point
		for _, p := range segment.ArgsSlice() {
			points = append(points, Point{origin.X + Em(p.X)*scale, origin.Y - Em(p.Y)*scale})
		}
		if segment.Op == opentype.SegmentOpQuadTo { // PDF has only cubic curves
			points = []Point{towards(pen, points[0]), towards(points[1], points[0]), points[1]}
		}
		r.Outline, pen = append(r.Outline, Stroke{segment.Op == opentype.SegmentOpMoveTo, points}), points[len(points)-1]
	}
}
