// Package figure draws boards and cards as plain shapes. It holds no words of its own.
package figure

import (
	"strconv"

	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
	"printkit/internal/text"
)

const (
	fineLine  = 0.2 * doc.MM
	frameLine = 0.5 * doc.MM
	markLine  = 0.9 * doc.MM
	digitEms  = doc.Length(text.DigitWidth)
	capEms    = doc.Length(text.CapHeight)
)

// grid is where a board's squares lie in its drawing.
type grid struct {
	coins.Shape
	origin doc.Point
	cell   doc.Length
	label  doc.Length // type size of the letters and numbers around it
}

func (g grid) rect() doc.Rect {
	return doc.Area(g.origin.X, g.origin.Y, g.cell*doc.Length(g.Columns), g.cell*doc.Length(g.Rows))
}

func (g grid) square(q coins.Square) doc.Rect {
	return doc.Area(g.origin.X+g.cell*doc.Length(g.Column(q)), g.origin.Y+g.cell*doc.Length(g.Row(q)), g.cell, g.cell)
}

func (g grid) squares() coins.Square { return coins.Square(g.Squares()) }

func digitsWidth(number int, size doc.Length) doc.Length {
	return doc.Length(len(strconv.Itoa(number))) * digitEms * size
}

func label(at doc.Point, text string, size doc.Length, ink doc.Ink) doc.Label {
	return doc.Label{At: at, Text: text, Size: size, Ink: ink, Align: doc.Centre}
}

func bold(l doc.Label) doc.Label {
	l.Style |= doc.Bold
	return l
}

func (g grid) drawLines(layer *doc.Layer) {
	r, fine := g.rect(), doc.Stroked(doc.Soft, fineLine)
	for column := 1; column < g.Columns; column++ {
		x := r.X + g.cell*doc.Length(column)
		layer.Add(doc.Line(doc.Pos(x, r.Y), doc.Pos(x, r.Bottom()), fine))
	}
	for row := 1; row < g.Rows; row++ {
		y := r.Y + g.cell*doc.Length(row)
		layer.Add(doc.Line(doc.Pos(r.X, y), doc.Pos(r.Right(), y), fine))
	}
	layer.Add(doc.Box{Rect: r, Paint: doc.Stroked(doc.Black, frameLine)})
}

// labelGap is the space between a board and the text beside it.
func (g grid) labelGap() doc.Length { return g.label * 0.42 }

func (g grid) footY() doc.Length { return g.rect().Bottom() + g.labelGap() + g.label*0.4 }

// drawNames puts ranks on the left and files below, as on a chessboard.
func (g grid) drawNames(layer *doc.Layer) {
	for row := range g.Rows {
		rank := label(doc.Pos(g.origin.X-g.labelGap(), g.square(g.At(row, 0)).Centre().Y), strconv.Itoa(g.Rank(row)), g.label, doc.Soft)
		rank.Align = doc.Right
		layer.Add(rank)
	}
	for column := range g.Columns {
		layer.Add(label(doc.Pos(g.square(g.At(0, column)).Centre().X, g.footY()), g.File(column), g.label, doc.Soft))
	}
}

// bands lists a region's stripes.
func (g grid) bands(place coins.Place) []doc.Rect {
	var bands []doc.Rect
	r := g.rect()
	if g.ByFiles(place) {
		for column := int(place); column < g.Columns; column += 2 * int(place) {
			bands = append(bands, doc.Area(r.X+g.cell*doc.Length(column), r.Y, g.cell*doc.Length(place), r.H))
		}
		return bands
	}
	rows := int(place) / g.Columns
	for row := rows; row < g.Rows; row += 2 * rows {
		bands = append(bands, doc.Area(r.X, r.Y+g.cell*doc.Length(row), r.W, g.cell*doc.Length(rows)))
	}
	return bands
}

// shade tints an area and hatches it: a copier loses the tint, but keeps the lines.
func (g grid) shade(layer *doc.Layer, area doc.Rect) {
	layer.Add(doc.Box{Rect: area, Paint: doc.Filled(doc.Tint)})
	step := g.cell / doc.Length(int(g.cell/1.55))
	for d := step; d < area.W+area.H-step/2; d += step {
		from := doc.Pos(area.X+max(0, d-area.H), area.Y+min(d, area.H))
		to := doc.Pos(area.X+min(d, area.W), area.Y+max(0, d-area.W))
		layer.Add(doc.Line(from, to, doc.Stroked(doc.Accent, fineLine)))
	}
}
