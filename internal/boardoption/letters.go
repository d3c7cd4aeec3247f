package boardoption

import (
	"slices"
	"sync"
	"unicode/utf8"

	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/puzzle/coins"
	"printkit/internal/words"
)

// LettersOf pairs the letters that some pages print on their coins.
func LettersOf(heads, tails string) coins.Letters {
	var pair coins.Letters
	pair.Heads, _ = utf8.DecodeRuneInString(heads)
	pair.Tails, _ = utf8.DecodeRuneInString(tails)
	return pair
}

var builtInLetters = sync.OnceValue(func() (pairs []coins.Letters) {
	for _, lang := range words.Languages() {
		catalog := words.Open(lang)
		pairs = append(pairs, LettersOf(catalog.Message("board.heads-letter", 0).Text, catalog.Message("board.tails-letter", 0).Text))
	}
	return pairs
})

// ParseCoins reads a board in H and T, in the letters that the pages print, or in those of any built-in language.
// H and T mean the same on all pages, so there is a caution if the printed letters would read the board otherwise.
func ParseCoins(name, text string, printed coins.Letters) (board coins.Board, caution *fault.Error, err error) {
	known := []coins.Letters{coins.English}
	for _, pair := range append([]coins.Letters{printed}, builtInLetters()...) {
		if !slices.Contains(known, pair) {
			known = append(known, pair)
		}
	}
	board, err = coins.ParseBoard(name, text, known...)
	if err != nil {
		return board, nil, err
	}
	if asPrinted, err := coins.ParseBoard(name, text, printed); err == nil && asPrinted != board {
		caution = fault.New("board.two-readings", message.Text("pair", printed.String())).At(name, 0)
	}
	return board, caution, nil
}
