package scene

import (
	"cmp"
	"math"
	"slices"

	"printkit/internal/doc"
)

// The artwork's colours, besides those of the palette.
var (
	lilac = doc.RGB(0xBB, 0xA5, 0xE6)
	coral = doc.RGB(0xFF, 0x9E, 0x7D)
	mint  = doc.RGB(0x7F, 0xD0, 0xC7)
	wood  = doc.RGB(0xEB, 0xC8, 0x87)
)

// wall is a picture's ground, and the darker shade of its bricks.
type wall struct{ ground, shade doc.Ink }

var (
	tealWall   = wall{doc.Tint, doc.RGB(0xBC, 0xE4, 0xDF)}
	violetWall = wall{doc.SecondTint, doc.RGB(0xDD, 0xD2, 0xF0)}
	creamWall  = wall{doc.Panel, doc.RGB(0xFB, 0xE7, 0xB6)}
)

// outline is the width of the artwork's main lines.
const outline = 0.45 * doc.MM

// stage collects a picture's shapes from back to front. Lines keep their width however a piece is scaled.
type stage struct {
	studio *Studio
	size   doc.Size
	wall   wall
	weight doc.Length // of lines, against those in the files
	shapes []doc.Shape
}

func (s *Studio) stage(size doc.Size, wall wall, weight doc.Length) *stage {
	st := &stage{studio: s, size: size, wall: wall, weight: weight}
	st.box(doc.Area(0, 0, size.W, size.H), 0, doc.Filled(wall.ground))
	return st
}

// spot is where and how a piece stands.
type spot struct{ doc.Matrix }

func at(x, y doc.Length) spot { return spot{doc.Translation(doc.Pos(x, y))} }

func (p spot) moved(x, y doc.Length) spot  { return spot{at(x, y).Then(p.Matrix)} }
func (p spot) scaled(factor float64) spot  { return spot{doc.Scaling(factor, factor).Then(p.Matrix)} }
func (p spot) turned(degrees float64) spot { return spot{doc.Rotation(degrees).Then(p.Matrix)} }
func (p spot) mirrored() spot              { return spot{doc.Scaling(-1, 1).Then(p.Matrix)} }

func (p spot) point(x, y doc.Length) doc.Point { return p.Apply(doc.Pos(x, y)) }

// dye swaps the fills of a piece.
type dye map[doc.Ink]doc.Ink

func (st *stage) put(name pieceName, where spot) { st.putDyed(name, where, nil) }

func (st *stage) putDyed(name pieceName, where spot, colours dye) {
	for _, curve := range st.studio.piece(name) {
		curve.Paint.Fill = cmp.Or(colours[curve.Paint.Fill], curve.Paint.Fill)
		st.draw(curve.Steps.Transformed(where.Matrix), curve.Paint)
	}
}

func (st *stage) bricks(where spot) { st.putDyed("bricks", where, dye{tealWall.shade: st.wall.shade}) }

func (st *stage) draw(trace doc.Trace, paint doc.Paint) {
	paint.Width *= st.weight
	st.shapes = append(st.shapes, doc.Curve{Steps: trace, Paint: paint})
}

func (st *stage) box(r doc.Rect, radius doc.Length, paint doc.Paint) {
	st.draw(doc.RoundedRect(r, radius, radius), paint)
}

func (st *stage) disc(centre doc.Point, radius doc.Length, paint doc.Paint) {
	st.draw(oval(centre, radius, radius), paint)
}

// clipped keeps what draw adds inside an outline.
func (st *stage) clipped(to doc.Trace, draw func()) {
	start := len(st.shapes)
	draw()
	inside := doc.Group{Clip: to, Shapes: slices.Clone(st.shapes[start:])}
	st.shapes = append(st.shapes[:start], inside)
}

// framed cuts the picture to its round frame, whose line stays inside the picture's size.
func (st *stage) framed(radius doc.Length) doc.Drawing {
	frame := doc.RoundedRect(doc.Area(0, 0, st.size.W, st.size.H).Inset(outline/2), radius, radius)
	st.shapes = []doc.Shape{doc.Group{Clip: frame, Shapes: st.shapes}}
	st.draw(frame, pen(doc.Black, outline))
	return st.drawing()
}

func (st *stage) drawing() doc.Drawing {
	return doc.Drawing{Size: st.size, Layers: []*doc.Layer{{Shapes: st.shapes, Shared: true}}}
}

// arrow bends towards via on its way.
func (st *stage) arrow(from, via, to doc.Point, paint doc.Paint) {
	st.draw(bow(from, via, to), paint)
	tip := at(to.X, to.Y).turned(bearing(via, to)).scaled(float64(st.weight))
	st.draw(polyline(tip.point(-1.5, 1.9), to, tip.point(1.5, 1.9)), paint)
}

func pen(ink doc.Ink, width doc.Length) doc.Paint {
	return doc.Paint{Stroke: ink, Width: width, Round: true}
}

func dotted(ink doc.Ink, width doc.Length) doc.Paint {
	paint := pen(ink, width)
	paint.Dash = &doc.Dash{Lengths: []doc.Length{0.01, width * 2.2}}
	return paint
}

func outlined(fill doc.Ink, width doc.Length) doc.Paint {
	return doc.Paint{Fill: fill, Stroke: doc.Black, Width: width}
}

func oval(centre doc.Point, rx, ry doc.Length) doc.Trace {
	return doc.Ellipse(centre, rx, ry, doc.Paint{}).Steps
}

func polyline(points ...doc.Point) doc.Trace { return doc.Path{Points: points}.Curve().Steps }

func polygon(points ...doc.Point) doc.Trace {
	trace := polyline(points...)
	trace.Close()
	return trace
}

// bow is a curve that leaves towards via, and arrives from there.
func bow(from, via, to doc.Point) doc.Trace {
	const pull = 0.75
	trace := polyline(from)
	trace.CurveTo(between(from, via, pull), between(to, via, pull), to)
	return trace
}

func between(from, to doc.Point, share doc.Length) doc.Point {
	return doc.Pos(from.X+(to.X-from.X)*share, from.Y+(to.Y-from.Y)*share)
}

// bearing is the direction of a line in degrees, clockwise from straight up.
func bearing(from, to doc.Point) float64 {
	return math.Atan2(float64(to.X-from.X), float64(from.Y-to.Y)) * 180 / math.Pi
}
