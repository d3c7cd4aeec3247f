package chance

import (
	"slices"
	"testing"
)

func TestASeedAndAPurposeFixTheDraws(t *testing.T) {
	first := New(7, "a", "b").Order(20)
	if !slices.Equal(first, New(7, "a", "b").Order(20)) {
		t.Error("the same seed and purpose drew differently")
	}
	for _, other := range []Source{New(8, "a", "b"), New(7, "ab"), New(7, "b", "a")} {
		if slices.Equal(first, other.Order(20)) {
			t.Error("another seed or purpose drew the same")
		}
	}
}

func TestEveryOrderIsAboutAsLikely(t *testing.T) {
	source, counts := New(1), map[[3]int]int{}
	for range 6000 {
		counts[[3]int(source.Order(3))]++
	}
	for order, count := range counts {
		if len(counts) != 6 || count < 880 || count > 1120 || order[0]+order[1]+order[2] != 3 {
			t.Errorf("%v came %d times in 6000, as one of %d orders", order, count, len(counts))
		}
	}
}
