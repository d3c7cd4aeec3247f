// Package deck holds the mathematics of the magic cards.
package deck

import "math/bits"

// Card is one question: is your number here?
type Card struct {
	Key     int   // what the performer adds for a yes
	Numbers []int // rising
}

// Deck finds a number from 1 to Max.
type Deck struct {
	Max   int
	Cards []Card
}

// Questions is the fewest yes-or-no answers that tell so many choices apart.
func Questions(choices int) int { return bits.Len(uint(choices - 1)) }

// Halvings lists how many candidates are left, at worst, after each answer.
func Halvings(choices int) []int {
	left := []int{choices}
	for choices > 1 {
		choices = (choices + 1) / 2
		left = append(left, choices)
	}
	return left
}

// NewBinary makes the classic deck. If highest is a power of two, it is on no card.
func NewBinary(highest int) Deck {
	deck := Deck{Max: highest}
	for place := range Questions(highest) {
		card := Card{Key: 1 << place}
		for n := 1; n <= highest; n++ {
			if n&card.Key != 0 {
				card.Numbers = append(card.Numbers, n)
			}
		}
		deck.Cards = append(deck.Cards, card)
	}
	return deck
}
