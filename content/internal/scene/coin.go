package scene

import (
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
)

// noSquare stands where no square is meant.
const noSquare coins.Square = -1

// coinLetter is the letter on a coin's side, and its ink.
func (st *stage) coinLetter(heads bool) (lettering, doc.Ink) {
	if heads {
		return lettering{st.studio.book.Plain("board.heads-letter", nil), doc.Heavy}, doc.Black
	}
	return lettering{st.studio.book.Plain("board.tails-letter", nil), 0}, doc.Soft
}

// coin faces the reader. The spot's scale is its radius.
func (st *stage) coin(where spot, heads bool) {
	radius, _ := where.Stretch()
	paint := outlined(doc.Gold, doc.Length(radius)/6/st.weight)
	if !heads {
		paint = doc.Paint{Fill: doc.White, Stroke: doc.Soft, Width: paint.Width * 0.6}
	}
	st.disc(where.point(0, 0), doc.Length(radius), paint)
	letter, ink := st.coinLetter(heads)
	st.letter(letter, where.scaled(1.3), ink)
}

// layCoins puts a coin on every square but the one that is in the air.
func (st *stage) layCoins(v view, board coins.Board, lifted coins.Square) {
	for q := range coins.Square(board.Squares()) {
		if q != lifted {
			st.lyingCoin(v.room(q), board.IsHeads(q))
		}
	}
}

func (st *stage) lyingCoin(room doc.Rect, heads bool) {
	const legible = 1.3 * doc.MM // the least half height of a coin that has room for a letter
	rx := room.W * 0.33
	ry := min(room.H*0.35, rx*0.55)
	thickness := min(ry*0.3, 0.6)
	top := room.Centre().Add(doc.Pos(0, -thickness/2))
	face, side := outlined(doc.Gold, min(0.3, ry/2)), doc.Black
	if !heads {
		face, side = doc.Paint{Fill: doc.White, Stroke: doc.Soft, Width: min(0.16, ry/4)}, doc.Faint
	}
	if ry >= legible/2 {
		st.draw(oval(top.Add(doc.Pos(0, thickness)), rx, ry), doc.Paint{Fill: side, Stroke: face.Stroke, Width: face.Width})
	}
	st.draw(oval(top, rx, ry), face)
	if ry >= legible {
		letter, ink := st.coinLetter(heads)
		st.letter(letter, at(top.X, top.Y).scaled(float64(ry)*1.6), ink)
	}
}
