package text

import (
	"iter"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"

	"printkit/internal/doc"
	"printkit/internal/text/internal/emoji"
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

// placedGlyph shares its outline with every other use of the glyph.
type placedGlyph struct {
	at      Point
	outline []Stroke
}

// Outline gives the strokes of a shaped run, to be filled by the nonzero rule. A stroke's points last until the next stroke.
func (r Run) Outline() iter.Seq[Stroke] {
	return func(yield func(Stroke) bool) {
		var points [3]Point
		for _, glyph := range r.glyphs {
			for _, stroke := range glyph.outline {
				for i, p := range stroke.Points {
					points[i] = Point{glyph.at.X + p.X, glyph.at.Y + p.Y}
				}
				if !yield(Stroke{stroke.Move, points[:len(stroke.Points)]}) {
					return
				}
			}
		}
	}
}

type glyphKey struct {
	face  *font.Face
	glyph font.GID
}

func (f *Fonts) outline(face *font.Face, glyph font.GID) (strokes []Stroke, drawable bool) {
	key := glyphKey{face, glyph}
	if known, is := f.outlines[key]; is {
		return known, true
	}
	outline, drawable := emoji.Outline(face, glyph)
	if drawable {
		strokes = strokesOf(outline, 1/Em(face.Upem()))
		f.outlines[key] = strokes
	}
	return strokes, drawable
}

func strokesOf(outline font.GlyphOutline, scale Em) []Stroke {
	var pen Point
	towards := func(from, to Point) Point { return Point{from.X + (to.X-from.X)*2/3, from.Y + (to.Y-from.Y)*2/3} }
	strokes := make([]Stroke, len(outline.Segments))
	for i, segment := range outline.Segments {
		var points []Point
		for _, p := range segment.ArgsSlice() {
			points = append(points, Point{Em(p.X) * scale, -Em(p.Y) * scale})
		}
		if segment.Op == opentype.SegmentOpQuadTo { // PDF has only cubic curves
			points = []Point{towards(pen, points[0]), towards(points[1], points[0]), points[1]}
		}
		strokes[i] = Stroke{segment.Op == opentype.SegmentOpMoveTo, points}
		pen = points[len(points)-1]
	}
	return strokes
}
