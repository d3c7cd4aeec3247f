package scene

import (
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
	"printkit/internal/puzzle/dice"
)

// jailersDice is the jailer throwing dice onto a board, while the prisoners look on.
func (s *Studio) jailersDice() doc.Drawing {
	game := dice.Game{Shape: coins.Shape{Rows: 2, Columns: 6}, Sides: dice.OrdinarySides}
	board := game.Lay([]int{4, 3, 5, 1, 6, 2, 2, 6, 1, 4, 3, 5})

	st := s.stage(lowOpening, tealWall, 1)
	st.bricks(at(-4, 20))
	st.bricks(at(104, 3))
	her := st.enter(jailer, at(27, 18).scaled(0.85), "face-sly", doc.Pos(1.5, 0.9))
	him := st.enter(you, at(131, 19).scaled(0.8).mirrored(), "face-gasp", doc.Pos(1.6, 0))
	pal := st.enter(friend, at(161, 19.5).scaled(0.8).mirrored(), "face-smile", doc.Pos(1.2, 0.8))
	st.box(doc.Area(-1, 42.4, 184, 20), 0, outlined(doc.Panel, outline))

	v := view{game.Shape, 82, edge{44.8, 58}, edge{58, 68}}
	st.board(v, 2)
	st.layDice(v, board, noSquare)

	her.arm(leaning)
	throwing := gesture{elbow: doc.Pos(23, 28), wrist: doc.Pos(27, 15), hand: "hand-fist"}
	st.put("dice-cup", her.hand(throwing).moved(1.4, -8.4).turned(42))
	her.arm(throwing)
	him.arm(gesture{elbow: doc.Pos(-18, 32), wrist: doc.Pos(-9, 33), hand: "hand-rest"})
	him.arm(gesture{elbow: doc.Pos(19, 29), wrist: doc.Pos(20.5, 17), hand: "hand-open"})
	pal.arm(leaning)
	pal.arm(gesture{elbow: doc.Pos(17, 32), wrist: doc.Pos(9, 32.5), hand: "hand-rest", thumbRight: true})

	st.tumblingDie(at(71, 11).turned(-18).scaled(7), 3)
	st.tumblingDie(at(87, 15).turned(14).scaled(8.6), 5)
	st.tumblingDie(at(97, 30).turned(38).scaled(9.4), 6)
	st.draw(bow(doc.Pos(65, 21), doc.Pos(79, 19), doc.Pos(87, 29)), pen(doc.Black, 0.35))
	st.draw(bow(doc.Pos(69, 24.6), doc.Pos(78, 24), doc.Pos(84, 31)), pen(doc.Black, 0.35))
	st.put("key", at(31, 53).turned(-12).scaled(0.8))
	st.sweptCoins(at(140, 57))
	return st.framed(openingRadius)
}

// sweptCoins are piles of the coins that are no longer wanted.
func (st *stage) sweptCoins(foot spot) {
	for pile, count := range []int{2, 4, 1} {
		for level := range count {
			corner := foot.point(doc.Length(pile)*10.5+doc.Length(level%2)*0.5, doc.Length(pile%2)*1.2-doc.Length(level)*1.2)
			st.lyingCoin(doc.Area(corner.X-6.5, corner.Y-2.8, 13, 5.6), true)
		}
	}
}
