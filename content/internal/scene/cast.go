package scene

import "printkit/internal/doc"

// role is one of the cast: the pieces and colours that she or he is made of.
type role struct {
	body, head, cheeks  pieceName
	skin, blush, sleeve doc.Ink
}

// The files are drawn in the jailer's colours.
var (
	jailer = role{"body-uniform", "head-jailer", "cheeks-nose", doc.RGB(0xFB, 0xD9, 0xBE), doc.RGB(0xF7, 0xA5, 0x8C), lilac}
	you    = role{"body-stripes", "head-curls", "cheeks-nose", doc.RGB(0xD4, 0x9D, 0x6C), doc.RGB(0xE8, 0x91, 0x6E), coral}
	friend = role{"body-stripes", "head-bob", "cheeks-glasses", doc.RGB(0xF4, 0xC5, 0x9C), jailer.blush, mint}

	magician = role{"body-cape", friend.head, friend.cheeks, friend.skin, friend.blush, lilac}
)

// actor is a role on a stage. Its measures start from the middle of the face, whose radius is 10.
// It looks to the right unless its spot is mirrored.
type actor struct {
	stage   *stage
	role    role
	spot    spot
	colours dye
}

// enter draws a body and its head. Arms come later, as they may lie on a table that hides the body.
func (st *stage) enter(r role, where spot, face pieceName, gaze doc.Point) actor {
	a := actor{st, r, where, dye{jailer.skin: r.skin, jailer.blush: r.blush, jailer.sleeve: r.sleeve}}
	st.putDyed(r.body, where, a.colours)
	st.putDyed(r.head, where, a.colours)
	st.putDyed(r.cheeks, where.moved(gaze.X, gaze.Y), a.colours)
	st.put(face, where.moved(gaze.X*1.25, gaze.Y)) // further than the glasses, so that the eyes look aside
	return a
}

// gesture is what an arm does.
type gesture struct {
	elbow, wrist doc.Point
	hand         pieceName
	thumbRight   bool // as seen with the fingers pointing up
}

// hand is the spot of a gesture's hand, which goes on from the forearm.
func (a actor) hand(g gesture) spot {
	return a.spot.moved(g.wrist.X, g.wrist.Y).turned(bearing(g.elbow, g.wrist))
}

// shoulder is the one on the elbow's side.
func (g gesture) shoulder() doc.Point {
	if g.elbow.X < 0 {
		return doc.Pos(-11.2, 17.8)
	}
	return doc.Pos(11.2, 17.8)
}

// arm is one soft curve, which only leans towards the elbow.
func (a actor) arm(g gesture) {
	a.sleeve(bow(g.shoulder(), g.elbow, g.wrist))
	a.putHand(g)
}

// foldedArm has its forearm in front of its upper arm.
func (a actor) foldedArm(g gesture) {
	a.sleeve(polyline(g.shoulder(), g.elbow))
	a.sleeve(polyline(g.elbow, g.wrist))
	a.putHand(g)
}

// sleeve is a wide line on a wider dark one. It starts round, and ends square to go under a cuff.
func (a actor) sleeve(way doc.Trace) {
	way = way.Transformed(a.spot.Matrix)
	scale, _ := a.spot.Stretch()
	width, line := 6*doc.Length(scale), outline*a.stage.weight
	for _, pass := range []doc.Paint{doc.Stroked(doc.Black, width+line), doc.Stroked(a.role.sleeve, width-line)} {
		a.stage.disc(way[0].To, pass.Width/2, doc.Filled(pass.Stroke))
		a.stage.shapes = append(a.stage.shapes, doc.Curve{Steps: way, Paint: pass})
	}
}

func (a actor) putHand(g gesture) {
	hand := a.hand(g)
	if g.thumbRight {
		hand = hand.mirrored()
	}
	a.stage.putDyed(g.hand, hand, a.colours)
}

// Gestures that several pictures share.
var (
	leaning = gesture{elbow: doc.Pos(-24, 26), wrist: doc.Pos(-17.5, 31), hand: "hand-rest"}
	hanging = gesture{elbow: doc.Pos(-19.5, 25), wrist: doc.Pos(-18.5, 44), hand: "hand-rest"}
	tossing = gesture{elbow: doc.Pos(21, 29), wrist: doc.Pos(24.5, 16), hand: "hand-open"}
	raising = gesture{elbow: doc.Pos(23, 27), wrist: doc.Pos(25.5, 13), hand: "hand-fist"}
	waving  = gesture{elbow: doc.Pos(-21, 23), wrist: doc.Pos(-21.5, 10), hand: "hand-open", thumbRight: true}
)

// showKey raises a hand with the key in it.
func (a actor) showKey() {
	a.stage.put("key", a.hand(raising).moved(0, -10.6).turned(-80).scaled(0.95).moved(5.7, 0))
	a.arm(raising)
}
