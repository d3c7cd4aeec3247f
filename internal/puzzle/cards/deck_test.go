package cards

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

func TestEveryDeckDecodesEveryChoice(t *testing.T) {
	for _, kind := range Kinds() {
		for highest := 2; highest <= kind.Limit(); highest += 1 + highest/40 {
			d, err := New(kind, highest)
			if err != nil {
				t.Fatal(err)
			}
			for n := 1; n <= highest; n++ {
				for lie := 0; lie == 0 || kind == Liar && lie <= len(d.Cards); lie++ {
					answers := d.Answers(n)
					if lie > 0 {
						answers[lie-1] ^= 1
					}
					if got, caught := d.Decode(answers); got != n || caught != lie {
						t.Fatalf("%s to %d: %d with lie %d gives %d with lie %d", kind, highest, n, lie, got, caught)
					}
				}
			}
		}
		if longest, _ := New(kind, kind.Limit()); len(longest.Cards) > 12 {
			t.Errorf("%s needs %d cards, more than a clock can mark", kind, len(longest.Cards))
		}
	}
}

func TestKnownDeckLengths(t *testing.T) {
	for _, c := range []struct {
		kind           Kind
		highest, cards int
	}{{Ternary, 80, 4}, {Ternary, 128, 5}, {Fibonacci, 100, 10}, {Liar, 15, 7}, {Liar, 128, 11}} {
		if d, _ := New(c.kind, c.highest); len(d.Cards) != c.cards {
			t.Errorf("%s to %d has %d cards, want %d", c.kind, c.highest, len(d.Cards), c.cards)
		}
	}
}
