package scene

import (
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
)

// The sizes of opening pictures.
var (
	tallOpening = doc.Size{W: 182, H: 99}
	lowOpening  = doc.Size{W: 182, H: 62}
)

const openingRadius = 4 * doc.MM

// chessboard is the whole puzzle at a glance. The coin in the air is the one that makes the board name the key.
func (s *Studio) chessboard() doc.Drawing {
	const key = 7
	board := coins.NewBoard(coins.ShapeOf(64), 1, 4, 7, 8, 9, 11, 12, 17, 19, 25, 30, 31, 33, 36, 37, 40, 43, 46, 51, 52, 58, 59, 62)
	move := board.Move(key)

	st := s.stage(tallOpening, tealWall, 1)
	st.bricks(at(-3, 22))
	st.bricks(at(126, 3.5))
	st.bricks(at(64, 39))
	st.box(doc.Area(-1, 74, 184, 30), 0, outlined(st.wall.shade, outline))
	st.put("window", at(75, 34))
	st.door(at(159, 74))
	her := st.enter(jailer, at(29, 21.4).scaled(0.96), "face-sly", doc.Pos(1.5, 0.9))
	him := st.enter(you, at(116, 21.6).scaled(0.94).mirrored(), "face-smile", doc.Pos(1.6, -0.1))
	st.table(5, 138, 51, 20, doc.Panel)

	v := view{board.Shape, 72, edge{53.6, 90}, edge{93.2, 110}}
	st.board(v, 2.6)
	st.layCoins(v, board, move)
	st.mark(v, key, doc.Signal)
	st.draw(oval(v.room(move).Centre(), 4, 1.7), dotted(doc.Black, 0.4))

	her.arm(leaning)
	her.showKey()
	st.put("sparkle", at(47.5, 16))
	st.put("sparkle", at(62.5, 23).scaled(0.72))
	him.arm(leaning)
	him.arm(tossing)
	st.coin(at(93, 11.5).turned(-14).scaled(6.1), true)
	for _, x := range []doc.Length{89.4, 92.2, 95} {
		st.draw(polyline(doc.Pos(x, 20), doc.Pos(x-0.2, 23)), pen(doc.Black, 0.4))
	}
	return st.framed(openingRadius)
}

// door has the friend behind its hatch, with her eyes shut.
func (st *stage) door(where spot) {
	hatch := doc.RoundedRect(doc.Area(-12, -54, 24, 25), 5, 5).Transformed(where.Matrix)
	st.clipped(hatch, func() {
		st.draw(hatch, doc.Filled(doc.Panel))
		st.enter(friend, where.moved(0, -41).scaled(0.68), "face-shut", doc.Pos(-0.6, 0.6))
	})
	st.put("door", where)
}
