package scene

import (
	"math"

	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
)

// view is a board that lies on a table, in perspective. Row 0 is the farthest.
type view struct {
	shape     coins.Shape
	middle    doc.Length // the X of its axis
	far, near edge
}

// edge is the level and the width of a board's far or near side.
type edge struct{ y, width doc.Length }

// fitted takes a view that is meant for a square board, and trims it so that an oblong board's squares stay nearly square.
func (v view) fitted() view {
	const least = 0.4
	ratio := math.Sqrt(float64(v.shape.Rows) / float64(v.shape.Columns))
	depth, width := doc.Length(max(least, min(1, ratio))), doc.Length(max(least, min(1, 1/ratio)))
	width *= min(1, 0.5+doc.Length(v.shape.Columns)/8) // a few squares would be huge
	far, near := v.edgeAt(0.5-depth/2), v.edgeAt(0.5+depth/2)
	v.far, v.near = edge{far.y, far.width * width}, edge{near.y, near.width * width}
	return v
}

// edgeAt is the line across the board at a share of its depth. Widths shrink with the inverse of distance.
func (v view) edgeAt(share doc.Length) edge {
	width := 1 / ((1-share)/v.far.width + share/v.near.width)
	return edge{v.far.y + (v.near.y-v.far.y)*(width-v.far.width)/(v.near.width-v.far.width), width}
}

// point takes a position on the board, counted in squares, to the picture.
func (v view) point(column, row doc.Length) doc.Point {
	line := v.edgeAt(row / doc.Length(v.shape.Rows))
	return doc.Pos(v.middle+line.width*(column/doc.Length(v.shape.Columns)-0.5), line.y)
}

func (v view) square(q coins.Square) doc.Trace {
	x, y := doc.Length(v.shape.Column(q)), doc.Length(v.shape.Row(q))
	return polygon(v.point(x, y), v.point(x+1, y), v.point(x+1, y+1), v.point(x, y+1))
}

// room is the upright rectangle with a square's middle, width and height.
func (v view) room(q coins.Square) doc.Rect {
	x, y := doc.Length(v.shape.Column(q)), doc.Length(v.shape.Row(q))
	left, right, top, bottom := v.point(x, y+0.5).X, v.point(x+1, y+0.5).X, v.point(x, y).Y, v.point(x, y+1).Y
	return doc.Area(left, top, right-left, bottom-top)
}

var (
	darkSquare = doc.RGB(0xF3, 0xE3, 0xBC)
	darkWood   = doc.RGB(0xD9, 0xAE, 0x6A)
	grain      = doc.RGB(0x6E, 0x52, 0x26)
)

// board draws an empty board in a wooden rim.
func (st *stage) board(v view, rim doc.Length) {
	columns, rows := doc.Length(v.shape.Columns), doc.Length(v.shape.Rows)
	a, b, c, d := v.point(0, 0), v.point(columns, 0), v.point(columns, rows), v.point(0, rows)
	left, right := d.Add(doc.Pos(-rim*1.4, rim*0.5)), c.Add(doc.Pos(rim*1.4, rim*0.5))
	st.box(doc.Area(left.X, left.Y, right.X-left.X, rim*0.8), 0, outlined(darkWood, outline))
	st.draw(polygon(a.Add(doc.Pos(-rim*0.7, -rim*0.4)), b.Add(doc.Pos(rim*0.7, -rim*0.4)), right, left), outlined(wood, outline))
	st.draw(polygon(a, b, c, d), doc.Filled(doc.White))

	var dark, lines doc.Trace
	for q := range coins.Square(v.shape.Squares()) {
		if (v.shape.Row(q)+v.shape.Column(q))%2 == 1 {
			dark = append(dark, v.square(q)...)
		}
	}
	for x := range v.shape.Columns + 1 {
		lines = append(lines, polyline(v.point(doc.Length(x), 0), v.point(doc.Length(x), rows))...)
	}
	for y := range v.shape.Rows + 1 {
		lines = append(lines, polyline(v.point(0, doc.Length(y)), v.point(columns, doc.Length(y)))...)
	}
	st.draw(dark, doc.Filled(darkSquare))
	first := v.room(0)
	st.draw(lines, doc.Stroked(grain, min(0.16, first.H/6, first.W/6)))
}

// mark frames a square. One that is too flat to show a frame is filled.
func (st *stage) mark(v view, q coins.Square, ink doc.Ink) {
	paint := doc.Stroked(ink, min(0.7, v.room(q).H*0.4))
	if v.room(q).H < 2*doc.MM {
		paint.Fill = ink
	}
	st.draw(v.square(q), paint)
}

// table draws a table's top, from its far edge to beyond the foot of the picture.
func (st *stage) table(left, right, y, spread doc.Length, ink doc.Ink) {
	foot := st.size.H + 1
	st.draw(polygon(doc.Pos(left, y), doc.Pos(right, y), doc.Pos(right+spread, foot), doc.Pos(left-spread, foot)), outlined(ink, outline))
}
