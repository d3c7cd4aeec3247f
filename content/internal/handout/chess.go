package handout

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"printkit/content/internal/figure"
	"printkit/content/internal/markup"
	"printkit/internal/fault"
	"printkit/internal/puzzle/coins"
	"printkit/internal/words"
)

// naming is how boards show their chess names, if some settings say so.
func (s *settings) naming(otherwise figure.Naming) figure.Naming {
	switch {
	case !s.has("chess"):
		return otherwise
	case s.yes("chess"):
		return figure.AlwaysNamed
	}
	return figure.NeverNamed
}

// usualNaming is that of a directive which says nothing: as the front matter says, or else as the user's text needs.
func (a *author) usualNaming() figure.Naming {
	needed := figure.NamedAsStyled
	if a.File.Name != "" && namesASquare(a.Source.Text) {
		needed = figure.AlwaysNamed
	}
	fields, _, _ := markup.SplitFront(a.Source) // reading the page reports its faults
	front := &settings{values: map[string]words.Source{}}
	for _, field := range fields {
		front.values[field.Name] = field.Value
	}
	naming := front.naming(needed)
	if mistake, is := errors.AsType[*fault.Error](front.err); is { // the key may be meant for another tool
		a.warn(mistake)
		return needed
	}
	return naming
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
