// Package figure draws boards and cards as plain shapes. It holds no words of its own.
package figure

import (
	"strconv"

	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
	"printkit/internal/text"
)

const (
	gridLine  = 0.15 * doc.MM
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
	label  doc.Length // type size of the numbers along its edges
	tiny   doc.Length // type size of tails, and of the names of marks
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

func styled(l doc.Label, style doc.Style) doc.Label {
	l.Style = style
	return l
}

// corner is the radius of the corners of a board, and of the marks on it.
func (g grid) corner() doc.Length { return g.cell * 0.14 }

func (g grid) drawLines(layer *doc.Layer) {
	g.drawInnerLines(layer, doc.Stroked(doc.Fine, gridLine))
	layer.Add(doc.Box{Rect: g.rect(), Radius: g.corner(), Paint: doc.Stroked(doc.Black, frameLine)})
}

func (g grid) drawInnerLines(layer *doc.Layer, paint doc.Paint) {
	r := g.rect()
	for column := 1; column < g.Columns; column++ {
		x := r.X + g.cell*doc.Length(column)
		layer.Add(doc.Line(doc.Pos(x, r.Y), doc.Pos(x, r.Bottom()), paint))
	}
	for row := 1; row < g.Rows; row++ {
		y := r.Y + g.cell*doc.Length(row)
		layer.Add(doc.Line(doc.Pos(r.X, y), doc.Pos(r.Right(), y), paint))
	}
}

// labelGap is the space between a board and the text beside it.
func (g grid) labelGap() doc.Length { return g.label * 0.42 }

func (g grid) rowY(row int) doc.Length { return g.square(g.At(row, 0)).Centre().Y }

func (g grid) columnX(column int) doc.Length { return g.square(g.At(0, column)).Centre().X }

// RowLabel names a row by its first square.
func RowLabel(shape coins.Shape, row int) string { return strconv.Itoa(int(shape.At(row, 0))) }

// ColumnLabel is what a column adds to its row. On a board of one row it is the square's number itself.
func ColumnLabel(shape coins.Shape, column int) string {
	if shape.Rows == 1 {
		return strconv.Itoa(column)
	}
	return "+" + strconv.Itoa(column)
}

// labelRoom is the room that drawLabels takes at the left of a board, and above it.
func (g grid) labelRoom() (left, top doc.Length) {
	if g.Rows > 1 {
		left = digitsWidth(int(g.At(g.Rows-1, 0)), g.label)*1.03 + g.labelGap()
	}
	return max(left, markLine), g.label*capEms + g.labelGap()*1.15
}

// drawLabels lets a reader find any square's number: its row's label plus its column's.
func (g grid) drawLabels(layer *doc.Layer) {
	for row := 0; row < g.Rows && g.Rows > 1; row++ {
		at := doc.Pos(g.origin.X-g.labelGap(), g.rowY(row))
		layer.Add(doc.Label{At: at, Text: RowLabel(g.Shape, row), Size: g.label, Style: doc.Bold, Ink: doc.Accent, Align: doc.Right})
	}
	size := max(g.tiny, min(g.label, g.cell*0.8/(digitsWidth(g.Columns-1, 1)+digitEms)))
	for column := range g.Columns {
		at := doc.Pos(g.columnX(column), g.origin.Y-g.labelGap()-g.label*capEms/2)
		name := ColumnLabel(g.Shape, column)
		if digitsWidth(column, size)+size*0.7 > g.cell { // the sign would touch the label before it
			name = strconv.Itoa(column)
		}
		layer.Add(bold(label(at, name, size, doc.Second)))
	}
}

// chessRoom is the room that drawChessNames takes at the right of a board, and below it.
func (g grid) chessRoom() (right, bottom doc.Length) {
	return g.labelGap() + digitsWidth(g.Rows, g.tiny), g.labelGap() + g.tiny*1.05
}

// drawChessNames puts the ranks at the right and the files below, as a second name for each square.
func (g grid) drawChessNames(layer *doc.Layer) {
	r := g.rect()
	for row := range g.Rows {
		layer.Add(doc.Label{At: doc.Pos(r.Right()+g.labelGap(), g.rowY(row)), Text: strconv.Itoa(g.Rank(row)), Size: g.tiny, Ink: doc.Soft})
	}
	for column := range g.Columns {
		layer.Add(label(doc.Pos(g.columnX(column), r.Bottom()+g.labelGap()+g.tiny*capEms/2), g.File(column), g.tiny, doc.Soft))
	}
}
