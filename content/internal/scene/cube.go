package scene

import "printkit/internal/doc"

// cubeCoins is the size of the boards on the cube's corners. Bit q of a corner's number is the coin on square q.
const cubeCoins = 3

// whyItWorks is the two friends at a drawing of every board of three coins. Each edge is one flip.
func (s *Studio) whyItWorks() doc.Drawing {
	st := s.stage(lowOpening, violetWall, 1)
	st.bricks(at(-3, 5))
	st.put("tally", at(160, 4).turned(-3).scaled(0.9))
	sheet := at(91, 31).turned(-1.5)
	st.draw(doc.RoundedRect(doc.Area(-43, -26.5, 86, 53), 1, 1).Transformed(sheet.Matrix), outlined(doc.White, outline))
	for _, x := range []doc.Length{-40, 40} {
		st.disc(sheet.point(x, -23.5), 1.3, outlined(coral, 0.32))
	}
	st.cube(sheet)

	him := st.enter(you, at(23, 25).scaled(0.92), "face-smile", doc.Pos(1.7, 0.2))
	him.arm(hanging)
	him.arm(gesture{elbow: doc.Pos(19, 27), wrist: doc.Pos(28, 15), hand: "hand-point"})
	her := st.enter(friend, at(159, 26).scaled(0.92).mirrored(), "face-cheer", doc.Pos(1.2, 0.8))
	her.arm(hanging)
	peering := gesture{elbow: doc.Pos(19, 34), wrist: doc.Pos(22.5, 21), hand: "hand-fist"}
	st.put("magnifier", her.hand(peering).moved(0, -5))
	her.arm(peering)
	return st.framed(openingRadius)
}

// cubeCorner is where a board stands, from the cube's middle.
func cubeCorner(board int) doc.Point {
	corner := doc.Pos(-29, 20)
	for coin, way := range [cubeCoins]doc.Point{{X: 39}, {Y: -27}, {X: 19, Y: -12.5}} {
		if board>>coin&1 == 1 {
			corner = corner.Add(way)
		}
	}
	return corner
}

// cube stresses the three flips that lead from one board.
func (st *stage) cube(middle spot) {
	const start, hindmost = 0b010, 0b100
	for _, side := range []struct {
		boards [4]int
		ink    doc.Ink
	}{{[4]int{0, 1, 3, 2}, doc.Tint}, {[4]int{2, 3, 7, 6}, doc.Panel}, {[4]int{1, 3, 7, 5}, tealWall.shade}} {
		var corners []doc.Point
		for _, board := range side.boards {
			corners = append(corners, middle.Apply(cubeCorner(board)))
		}
		st.draw(polygon(corners...), doc.Filled(side.ink))
	}
	for board := range 1 << cubeCoins {
		for coin := range cubeCoins {
			other, paint := board|1<<coin, pen(doc.Black, 0.55)
			switch {
			case board == start || other == start:
				paint = pen(doc.Signal, 1.1)
			case board == hindmost || other == hindmost:
				paint = dotted(doc.Black, 0.5)
			}
			if other != board {
				st.draw(polyline(cubeCorner(board), cubeCorner(other)).Transformed(middle.Matrix), paint)
			}
		}
	}
	for board := range 1 << cubeCoins {
		corner := middle.moved(cubeCorner(board).X, cubeCorner(board).Y)
		paint := outlined(doc.White, outline)
		if board == start {
			paint = doc.Paint{Fill: doc.White, Stroke: doc.Signal, Width: 0.8}
		}
		st.draw(doc.RoundedRect(doc.Area(-8.8, -3.5, 17.6, 7), 3.5, 3.5).Transformed(corner.Matrix), paint)
		for coin := range cubeCoins {
			st.coin(corner.moved(doc.Length(coin-1)*5.3, 0).scaled(2.25), board>>coin&1 == 1)
		}
	}
}
