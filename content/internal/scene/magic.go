package scene

import (
	"strconv"

	"printkit/internal/doc"
)

// The trick in the picture: four cards for the numbers up to 15, as in the handout's first example.
const (
	fanCards = 4
	secret   = 13
)

// magicCards is a magician with a fan of cards, and a spectator with a number in mind.
func (s *Studio) magicCards() doc.Drawing {
	st := s.stage(tallOpening, violetWall, 1)
	st.disc(doc.Pos(80, 58), 50, doc.Filled(doc.Panel))
	st.put("curtain", at(0, 0))
	st.put("curtain", at(st.size.W, 0).mirrored())
	for x := doc.Length(7); x < st.size.W; x += 14 {
		st.draw(oval(doc.Pos(x, 0), 7, 5.4), outlined(doc.Gold, outline))
	}

	her := st.enter(magician, at(44, 43).scaled(1.05), "face-cheer", doc.Pos(1.1, 0.7))
	st.put("top-hat", her.spot.moved(0.6, 0.6))
	him := st.enter(you, at(156, 57).scaled(0.98).mirrored(), "face-smile", doc.Pos(1.2, -0.9))
	st.box(doc.Area(-1, 87, 184, 13), 0, outlined(doc.White, outline))
	st.box(doc.Area(-1, 94, 184, 6), 0, outlined(mint, outline))
	for x := doc.Length(7); x < st.size.W; x += 14 {
		st.put("sparkle", at(x, 96.4).scaled(0.7))
	}

	flourish := gesture{elbow: doc.Pos(-22, 31), wrist: doc.Pos(-22, 17), hand: "hand-fist", thumbRight: true}
	st.put("wand", her.hand(flourish).moved(0, -5).turned(2).scaled(0.9))
	her.arm(flourish)
	showing := gesture{elbow: doc.Pos(29, 41), wrist: doc.Pos(39, 26), hand: "hand-pinch"}
	grip := her.hand(showing).point(0, -7)
	st.fan(at(grip.X+1.5, grip.Y).turned(1).scaled(0.9))
	her.arm(showing)

	him.arm(gesture{elbow: doc.Pos(-19, 36), wrist: doc.Pos(-7, 33), hand: "hand-rest"})
	him.foldedArm(gesture{elbow: doc.Pos(15, 31), wrist: doc.Pos(8, 21), hand: "hand-point"})
	st.put("thought", at(140, 21).scaled(0.92))
	st.disc(doc.Pos(145, 35.6), 2.2, outlined(doc.White, outline))
	st.disc(doc.Pos(148.4, 40.2), 1.3, outlined(doc.White, outline))
	st.letter(lettering{strconv.Itoa(secret), doc.Heavy}, at(140, 21).scaled(15), doc.Black)

	st.put("star", at(24.5, 29).turned(-14).scaled(0.85))
	st.put("sparkle", at(26.5, 21).scaled(0.8))
	st.put("star", at(68, 16).turned(12).scaled(0.9))
	st.put("sparkle", at(84, 13))
	st.put("sparkle", at(112, 14).scaled(0.8))
	st.put("rabbit", at(128, 87).scaled(0.68))
	return st.framed(openingRadius)
}

// numbersOn lists what the card of a value shows: the numbers that have that binary digit.
func numbersOn(value int) []int {
	var numbers []int
	for n := range 1 << fanCards {
		if n&value != 0 {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// fan spreads the cards about a pivot, with their numbers where the next card leaves them in sight.
func (st *stage) fan(pivot spot) {
	const step = 36 // degrees
	for i, colour := range [fanCards]doc.Ink{coral, mint, lilac, doc.Gold} {
		card := pivot.turned(step*(float64(i)-(fanCards-1)/2.0)).moved(-3, -43) // its top left corner
		st.draw(doc.RoundedRect(doc.Area(0, 0, 25, 46), 2.2, 2.2).Transformed(card.Matrix), outlined(colour, outline))
		st.draw(doc.RoundedRect(doc.Area(1.4, 1.4, 22.2, 43.2), 1.2, 1.2).Transformed(card.Matrix), outlined(doc.White, 0.25))
		for j, number := range numbersOn(1 << i) {
			place := card.moved(5.2+doc.Length(j%3)*6.1, 5+doc.Length(j/3)*5.5)
			if number == secret {
				st.draw(oval(doc.Point{}, 2.85, 2.65).Transformed(place.Matrix), outlined(doc.Gold, 0.3))
			}
			st.letter(lettering{strconv.Itoa(number), doc.Bold}, place.scaled(3.8), doc.Black)
		}
		if i == fanCards-1 {
			st.put("star", card.moved(12.5, 29).scaled(1.3))
		}
	}
}
