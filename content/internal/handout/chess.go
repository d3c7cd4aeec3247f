package handout

import (
	"slices"
	"strings"
	"unicode"

	"printkit/content/internal/figure"
	"printkit/internal/puzzle/coins"
)

// naming is how one directive's boards show their chess names.
func (a *author) naming(given *settings) figure.Naming {
	switch {
	case given.has("chess") && !given.yes("chess"):
		return figure.NeverNamed
	case given.has("chess"), a.namesSquares:
		return figure.AlwaysNamed
	}
	return figure.NamedAsStyled
}

// namesASquare reports whether a source holds a word such as e3, or a value that prints one.
// To take another word for a square costs only some small labels, so it does not ask what the word means.
func namesASquare(source string) bool {
	for _, value := range strings.Split(source, "{{")[1:] {
		value, _, _ = strings.Cut(value, "}}")
		if words := strings.Fields(value); len(words) > 0 && slices.Contains([]string{"square", "look-alikes"}, words[0]) {
			return true
		}
	}
	chessboard, largest := coins.ShapeOf(64), coins.ShapeOf(coins.MaxSquares)
	withoutTags := strings.NewReplacer("<h", "", "</h", "", "<H", "", "</H", "").Replace(source) // <h2> is no square
	for word := range strings.FieldsFuncSeq(withoutTags, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if len(word) < 2 || len(word) > 3 || !unicode.IsLetter(rune(word[0])) || !unicode.IsDigit(rune(word[1])) {
			continue
		}
		board := largest
		if unicode.IsUpper(rune(word[0])) { // K12 and Q10 are seldom squares
			board = chessboard
		}
		if _, err := board.ParseSquare(word); err == nil {
			return true
		}
	}
	return false
}
