package scene

import (
	"strconv"

	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
	"printkit/internal/puzzle/dice"
)

// pips gives the places of each face's pips, on a grid of three by three that is counted row by row.
var pips = [...][]int{1: {4}, 2: {2, 6}, 3: {2, 4, 6}, 4: {0, 2, 6, 8}, 5: {0, 2, 4, 6, 8}, 6: {0, 2, 3, 5, 6, 8}}

// dieFace draws a face of side 1 about a spot: pips for an ordinary die, and a numeral for one with more sides.
func (st *stage) dieFace(where spot, face, sides int, fill doc.Ink) {
	const legible = 0.9 // millimetres
	least, most := where.Stretch()
	square := doc.RoundedRect(doc.Area(-0.5, -0.5, 1, 1), 0.16, 0.16)
	st.draw(square.Transformed(where.Matrix), outlined(fill, min(outline, doc.Length(most)/14)))
	switch {
	case least < legible:
	case sides > dice.OrdinarySides:
		numeral := strconv.Itoa(face)
		st.letter(lettering{numeral, doc.Heavy}, where.scaled(min(0.7, 1.3/float64(len(numeral)))), doc.Black)
	default:
		var dots doc.Trace
		for _, place := range pips[face] {
			dots = append(dots, oval(doc.Pos(doc.Length(place%3-1)*0.26, doc.Length(place/3-1)*0.26), 0.095, 0.095)...)
		}
		st.draw(dots.Transformed(where.Matrix), doc.Filled(doc.Black))
	}
}

// layDice puts a die on every square but the one that is in the air. They are seen from above, so that their faces can be read.
func (st *stage) layDice(v view, board dice.Board, lifted coins.Square) {
	for q := range coins.Square(board.Shape.Squares()) {
		if q == lifted {
			continue
		}
		room := v.room(q)
		side := min(room.W*0.55, room.H*0.8+0.45)
		top := room.Centre().Add(doc.Pos(0, -side*0.17))
		st.box(doc.Area(top.X-side/2, top.Y-side*0.3, side, side*0.97), side*0.16, outlined(doc.Faint, min(outline, side/14)))
		st.dieFace(spot{doc.Scaling(float64(side), float64(side)*0.82).Then(doc.Translation(top))}, board.Face(q), board.Sides, doc.White)
	}
}

// cornerViews gives, for each face in front, the faces on top and at the right of a real die: opposite faces add up to 7.
var cornerViews = [...][2]int{1: {3, 2}, 2: {1, 3}, 3: {2, 1}, 4: {1, 2}, 5: {3, 1}, 6: {2, 3}}

// tumblingDie shows three faces of an ordinary die. The spot's scale is its side.
func (st *stage) tumblingDie(where spot, front int) {
	const dx, dy = 0.36, 0.32 // how far the back is shifted
	where = where.moved(-dx/2, dy/2)
	hull := polygon(doc.Pos(-0.45, 0.4), doc.Pos(-0.45, -0.52), doc.Pos(dx-0.45, -0.46-dy), doc.Pos(0.44+dx, -0.44-dy),
		doc.Pos(0.46+dx, 0.45-dy), doc.Pos(0.52, 0.45))
	st.draw(hull.Transformed(where.Matrix), outlined(doc.Black, outline))
	top := doc.Matrix{A: 1, C: -dx, D: dy, E: dx / 2, F: -0.5 - dy/2}
	right := doc.Matrix{A: dx, B: -dy, D: 1, E: 0.5 + dx/2, F: -dy / 2}
	st.dieFace(spot{top.Then(where.Matrix)}, cornerViews[front][0], dice.OrdinarySides, doc.White)
	st.dieFace(spot{right.Then(where.Matrix)}, cornerViews[front][1], dice.OrdinarySides, doc.SecondTint)
	st.dieFace(where, front, dice.OrdinarySides, doc.White)
}
