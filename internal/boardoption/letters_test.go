package boardoption

import (
	"slices"
	"strings"
	"testing"

	"printkit/internal/puzzle/coins"
)

var italian = LettersOf("T", "C")

func TestABoardMayUseTheLettersOfAnySheet(t *testing.T) {
	for _, c := range []struct {
		text    string
		printed coins.Letters
		heads   []coins.Square
	}{
		{"HT\nTH", coins.English, []coins.Square{0, 3}},
		{"K Z\nz k", coins.English, []coins.Square{0, 3}},
		{"PP\nFP", LettersOf("K", "Z"), []coins.Square{2}},
		{"X;C\n0;1", LettersOf("F", "P"), []coins.Square{1, 3}},
		{"HT\nTT", italian, []coins.Square{0}},
		{"TT\nTC", italian, []coins.Square{0, 1, 2}},
		{"CC\nCC", italian, nil},
		{"CC\nCX", italian, []coins.Square{0, 1, 2}},
		{"ор", LettersOf("О", "Р"), []coins.Square{0}},
		{"oO", LettersOf("O", "o"), []coins.Square{1}},
	} {
		board, caution, err := ParseCoins("b", c.text, c.printed)
		if err != nil || caution != nil || !slices.Equal(board.Heads(), c.heads) {
			t.Errorf("%q beside %v: heads %v, %v, %v", c.text, c.printed, board.Heads(), caution, err)
		}
	}
}

func TestLettersAreNeverMixedOrGuessedInSilence(t *testing.T) {
	for text, want := range map[string]string{
		"KZ\nKT": `b:2: "T" does not go with the letters K/Z`,
		"HP":     `b:1: "P" does not go with the letters H/T`,
		"HT\nHQ": "H/T, T/C, K/Z, C/X, F/P",
	} {
		if _, _, err := ParseCoins("b", text, italian); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
	board, caution, err := ParseCoins("b", "TT", italian)
	if err != nil || caution == nil || len(board.Heads()) != 0 {
		t.Errorf("TT has heads %v, with %v and %v; want none, and a caution", board.Heads(), caution, err)
	}
}
