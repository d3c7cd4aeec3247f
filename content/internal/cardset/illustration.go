package cardset

import (
	"math"

	"printkit/content/internal/explain"
	"printkit/internal/doc"
	"printkit/internal/puzzle/cards"
)

// Illustrations draws the cards of a deck for a handout, at a size that suits their numbers.
func Illustrations(e explain.Explainer, d cards.Deck) ([]*doc.Figure, error) {
	side := doc.Length(26 + 5.2*math.Sqrt(float64(d.Max)/2))
	size := doc.Size{W: side * 1.1, H: side * 0.9}
	if d.Max <= 16 { // four to a row
		size = doc.Size{W: 42, H: 32}
	}
	if e.Pages.Setup.LargePrint {
		size = doc.Size{W: max(size.W*2.1, 88), H: size.H * 2}
	}
	if e.Pages.Setup.Spaced {
		size = doc.Size{W: size.W * 1.45, H: size.H * 1.4}
	}
	m, err := newMaker(e, Order{Deck: d})
	if err != nil {
		return nil, err
	}
	set := faces{size: size}
	err = m.drawLists(&set, e.Pages.Setup.SmallestType())
	return set.questions, err
}
