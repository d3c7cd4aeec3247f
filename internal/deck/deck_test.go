package deck

import (
	"slices"
	"testing"
)

func TestBinaryKeysAddUpToEveryNumber(t *testing.T) {
	for highest := 2; highest <= 1024; highest++ {
		cards := NewBinary(highest).Cards
		sums := make([]int, highest+1)
		for _, card := range cards {
			for _, n := range card.Numbers {
				sums[n] += card.Numbers[0]
			}
		}
		for n := 1; n <= highest; n++ {
			if sums[n] != n%(1<<len(cards)) {
				t.Fatalf("1 to %d: the cards of %d add up to %d", highest, n, sums[n])
			}
		}
		if 1<<(len(cards)-1) >= highest {
			t.Fatalf("1 to %d has %d cards, and fewer would do", highest, len(cards))
		}
	}
}

func TestOneToAHundred(t *testing.T) {
	var sizes []int
	for _, card := range NewBinary(100).Cards {
		sizes = append(sizes, len(card.Numbers))
	}
	if !slices.Equal(sizes, []int{50, 50, 49, 48, 48, 37, 37}) {
		t.Errorf("the cards hold %v numbers", sizes)
	}
	if left := Halvings(100); !slices.Equal(left, []int{100, 50, 25, 13, 7, 4, 2, 1}) {
		t.Errorf("halving leaves %v", left)
	}
}
