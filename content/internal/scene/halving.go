package scene

import (
	"strconv"

	"printkit/internal/doc"
)

// information is a crowd that each answer halves, between the friend who asks and the jailer who may lie.
func (s *Studio) information() doc.Drawing {
	st := s.stage(lowOpening, creamWall, 1)
	st.bricks(at(74, 5))
	st.bricks(at(-4, 4))
	her := st.enter(friend, at(20, 24).scaled(0.88), "face-smile", doc.Pos(1.2, 0.8))
	liar := st.enter(jailer, at(156, 23).scaled(0.88).mirrored(), "face-wink", doc.Pos(1.4, 0.9))
	st.box(doc.Area(-1, 52, 184, 12), 0, outlined(doc.White, outline))
	her.arm(gesture{elbow: doc.Pos(-22, 33), wrist: doc.Pos(-11, 33.5), hand: "hand-rest"})
	her.foldedArm(gesture{elbow: doc.Pos(16.5, 30.5), wrist: doc.Pos(19, 19), hand: "hand-point"})
	liar.arm(gesture{elbow: doc.Pos(19, 35), wrist: doc.Pos(9, 35.5), hand: "hand-rest", thumbRight: true})
	liar.arm(gesture{elbow: doc.Pos(-21, 32), wrist: doc.Pos(-21.5, 16), hand: "hand-crossed", thumbRight: true})
	st.balloon(doc.Area(36, 4, 15, 12), doc.Pos(31.5, 17), at(0, 0))
	st.letter(lettering{"?", doc.Heavy}, at(43.5, 10).scaled(10), doc.Black)
	st.balloon(doc.Area(17, 8, 26, 12), doc.Pos(12.5, 21.5), at(153, 0).mirrored())
	st.put("yes-no", at(123, 14))
	st.crowds(at(44, 53.4))
	return st.framed(openingRadius)
}

// crowds stand in a row, each half as large as the last. In each, those whom the next answer rules out are crossed out.
func (st *stage) crowds(foot spot) {
	const gap = 6.6 * doc.MM
	colours := []doc.Ink{coral, mint, lilac}
	skins := []doc.Ink{friend.skin, jailer.skin, you.skin, jailer.skin, you.skin}
	for _, crowd := range []struct {
		columns, rows int
		scale         float64
	}{{4, 4, 0.95}, {2, 4, 0.95}, {2, 2, 1}, {1, 2, 1.1}, {1, 1, 1.5}} {
		count, pitch := crowd.columns*crowd.rows, doc.Length(crowd.scale)*6.2
		for i := count - 1; i >= 0; i-- {
			column, row := i%crowd.columns, i/crowd.columns
			dress := dye{lilac: colours[(column+row)%len(colours)], jailer.skin: skins[(2*column+row)%len(skins)]}
			pawn := pieceName("pawn")
			switch {
			case i == 0:
				dress[lilac] = doc.Gold
			case crowd.columns == crowd.rows && 2*column >= crowd.columns, crowd.columns < crowd.rows && 2*row >= crowd.rows:
				pawn = "pawn-gone"
			}
			st.putDyed(pawn, foot.moved((doc.Length(column)+0.5)*pitch, -doc.Length(row)*pitch*1.42).scaled(crowd.scale), dress)
		}
		width := doc.Length(crowd.columns) * pitch
		st.letter(lettering{strconv.Itoa(count), doc.Heavy}, foot.moved(width/2, 4.4).scaled(5), doc.Black)
		if count == 1 {
			st.put("sparkle", foot.moved(width/2-3, -18))
			st.put("sparkle", foot.moved(width/2+3, -16).scaled(0.7))
			return
		}
		st.arrow(foot.point(width+1.4, -5), foot.point(width+gap/2, -5), foot.point(width+gap-1.4, -5), pen(doc.Black, 0.5))
		foot = foot.moved(width+gap, 0)
	}
}
