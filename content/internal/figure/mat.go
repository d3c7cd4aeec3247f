package figure

import (
	"strconv"

	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
)

// Mat is a square board for real coins, in square pieces.
type Mat struct {
	Shape    coins.Shape
	Side     int // squares along a piece
	Cell     doc.Length
	Smallest doc.Length // type size
	Binary   bool       // each square shows its digits, where its regions would not fit
}

// Across is the number of pieces along the mat.
func (m Mat) Across() int { return m.Shape.Columns / m.Side }

// Width is that of one piece.
func (m Mat) Width() doc.Length { return m.Cell * doc.Length(m.Side) }

// Square is at a row and column of a piece. Pieces count from 0, row by row.
func (m Mat) Square(piece, row, column int) coins.Square {
	return m.Shape.At(piece/m.Across()*m.Side+row, piece%m.Across()*m.Side+column)
}

// DrawPiece draws a piece from its top left corner.
func (m Mat) DrawPiece(layer *doc.Layer, piece int, at doc.Point) {
	for row := range m.Side {
		for column := range m.Side {
			area := doc.Area(at.X+m.Cell*doc.Length(column), at.Y+m.Cell*doc.Length(row), m.Cell, m.Cell)
			if (row+column)%2 == 1 {
				layer.Add(doc.Box{Rect: area, Paint: doc.Filled(doc.Panel)})
			}
			m.drawSquare(layer, m.Square(piece, row, column), area)
		}
	}
	line := doc.Stroked(doc.Black, 0.3*doc.MM)
	for i := 1; i < m.Side; i++ {
		along := m.Cell * doc.Length(i)
		layer.Add(
			doc.Line(at.Add(doc.Pos(along, 0)), at.Add(doc.Pos(along, m.Width())), line),
			doc.Line(at.Add(doc.Pos(0, along)), at.Add(doc.Pos(m.Width(), along)), line),
		)
	}
	// Half of this line is cut away, so that a seam is as heavy as any other line.
	layer.Add(doc.Box{Rect: doc.Area(at.X, at.Y, m.Width(), m.Width()), Paint: doc.Stroked(doc.Black, 0.5*doc.MM), Cut: true})
}

// drawSquare has the number above a ring for the coin. Below, each place value keeps its own slot, so regions show as patterns.
func (m Mat) drawSquare(layer *doc.Layer, q coins.Square, area doc.Rect) {
	places := m.Shape.Places()
	pad, large := m.Cell*0.05, max(m.Smallest, m.Cell*0.17)
	pitch := min((m.Cell-1.6*pad)/doc.Length(len(places)), m.Cell*0.2)
	small := max(m.Smallest, pitch*0.52)
	footY := area.Bottom() - pad - small*0.55
	ring := doc.Discs{
		Centres: []doc.Point{area.Centre().Add(doc.Pos(0, -pad/2))}, Radius: min(m.Cell*0.28, m.Cell/2-pad-small*1.2),
		Paint: doc.Paint{Fill: doc.White, Stroke: doc.Fine, Width: 0.25 * doc.MM, Dashed: true},
	}
	corner := doc.Pos(area.X+pad, area.Y+pad+large*0.36)
	number := doc.Label{At: corner, Text: strconv.Itoa(int(q)), Size: large, Style: doc.Heavy, Ink: doc.Black}
	layer.Add(ring, number)
	for i, place := range places {
		centre := doc.Pos(area.Centre().X+pitch*(doc.Length(i)-doc.Length(len(places)-1)/2), footY)
		ink, tint := doc.Accent, doc.Tint
		if m.Shape.ByFiles(place) {
			ink, tint = doc.Second, doc.SecondTint
		}
		switch {
		case m.Binary:
			layer.Add(bold(label(centre, strconv.Itoa(place.Digit(q)), small, ink)))
		case place.Holds(q):
			chip := doc.Area(centre.X-pitch*0.45, centre.Y-small*0.68, pitch*0.9, small*1.36)
			layer.Add(
				doc.Box{Rect: chip, Radius: small * 0.4, Paint: doc.Paint{Fill: tint, Stroke: ink, Width: 0.25 * doc.MM}},
				bold(label(centre, strconv.Itoa(int(place)), small, ink)),
			)
		default:
			layer.Add(doc.Discs{Centres: []doc.Point{centre}, Radius: 0.4 * doc.MM, Paint: doc.Filled(doc.Faint)})
		}
	}
}

// DrawJoin shows in a square area how the pieces are taped together, with one of them picked out.
func (m Mat) DrawJoin(layer *doc.Layer, piece int, area doc.Rect) {
	gap := area.W * 0.035
	side := (area.W - gap*doc.Length(m.Across()-1)) / doc.Length(m.Across())
	cell := side / doc.Length(m.Side)
	var tapes []doc.Shape
	for i := range m.Across() * m.Across() {
		row, column := i/m.Across(), i%m.Across()
		part := doc.Area(area.X+(side+gap)*doc.Length(column), area.Y+(side+gap)*doc.Length(row), side, side)
		outline, disc, ink := doc.Stroked(doc.Soft, 0.25*doc.MM), doc.White, doc.Soft
		if i == piece {
			outline, disc, ink = doc.Stroked(doc.Black, 0.7*doc.MM), doc.Gold, doc.Black
		}
		for q := range m.Side * m.Side {
			if down, along := q/m.Side, q%m.Side; (down+along)%2 == 1 {
				square := doc.Area(part.X+cell*doc.Length(along), part.Y+cell*doc.Length(down), cell, cell)
				layer.Add(doc.Box{Rect: square, Paint: doc.Filled(doc.Panel)})
			}
		}
		size, paint := max(m.Smallest, side*0.32), doc.Paint{Fill: disc, Stroke: ink, Width: 0.25 * doc.MM}
		layer.Add(
			doc.Box{Rect: part, Paint: outline},
			doc.Discs{Centres: []doc.Point{part.Centre()}, Radius: size * 0.7, Paint: paint},
			bold(label(part.Centre(), strconv.Itoa(i+1), size, ink)),
		)
		strip := doc.Size{W: side * 0.32, H: side * 0.5}
		if column > 0 {
			tapes = append(tapes, tape(doc.Pos(part.X-gap/2, part.Centre().Y), strip))
		}
		if row > 0 {
			tapes = append(tapes, tape(doc.Pos(part.Centre().X, part.Y-gap/2), strip.Turned()))
		}
	}
	layer.Add(tapes...)
}

func tape(centre doc.Point, size doc.Size) doc.Box {
	area := doc.Area(centre.X-size.W/2, centre.Y-size.H/2, size.W, size.H)
	return doc.Box{Rect: area, Radius: 0.4 * doc.MM, Paint: doc.Paint{Fill: doc.Tint, Stroke: doc.Accent, Width: 0.2 * doc.MM}}
}
