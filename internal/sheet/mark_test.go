package sheet

import (
	"reflect"
	"testing"

	"printkit/internal/puzzle/coins"
	"printkit/internal/puzzle/dice"
)

func TestVerdicts(t *testing.T) {
	eight := coins.ShapeOf(64)
	flip := BoardProblem{Encode, coins.NewBoard(eight, 43), 7} // the flip is 44, or e3
	rolled := dice.Game{Shape: coins.ShapeOf(9), Sides: 3}.Lay([]int{3, 3, 3, 3, 3, 1, 3, 3, 3})
	for _, c := range []struct {
		problem  Problem
		given    string
		outcome  Outcome
		mistakes Mistakes
	}{
		{flip, " E3,", Right, Mistakes{}},
		{flip, "-", Blank, Mistakes{}},
		{flip, "64", Unreadable, Mistakes{}},
		{flip, "13", Wrong, Mistakes{Regions: []coins.Place{32, 1}}},
		{DiceProblem{Decode, rolled, 5}, "5", Right, Mistakes{}},
		{DiceProblem{Decode, rolled, 5}, "3", Wrong, Mistakes{Dials: []string{"B"}}},
		{XORProblem{Encode, eight, 43, 0, 7}, "40", Wrong, Mistakes{Digits: []coins.Place{4}}},
		{XORProblem{Decode, eight, 43, 0, 7}, "700", Wrong, Mistakes{}},
		{XORProblem{Decode, eight, 43, 0, 7}, "h8", Unreadable, Mistakes{}},
		{CardsProblem{Which, eight, 13}, "1+8, 4", Right, Mistakes{}},
		{CardsProblem{Which, eight, 13}, "13", Wrong, Mistakes{}},
		{CardsProblem{Find, eight, 13}, "12", Wrong, Mistakes{Digits: []coins.Place{1}}},
		{StretchProblem{2, [3]int{2, 3, 6}, [3]int{7, 10, 11}}, "7,10", Wrong, Mistakes{}},
	} {
		if got := Mark(c.problem, c.given); got.Outcome != c.outcome || !reflect.DeepEqual(got.Mistakes, c.mistakes) {
			t.Errorf("%q: got %+v, want %v with %+v", c.given, got, c.outcome, c.mistakes)
		}
	}
}
