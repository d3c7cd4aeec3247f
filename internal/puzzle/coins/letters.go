package coins

import (
	"slices"
	"strings"
	"unicode"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// Letters stand for the two sides of a coin.
type Letters struct{ Heads, Tails rune }

var (
	// English letters are read whatever the language of the pages.
	English = Letters{'H', 'T'}
	// digits may stand among any letters.
	digits = Letters{'1', '0'}
)

// String is "H/T".
func (l Letters) String() string { return string(l.Heads) + "/" + string(l.Tails) }

// read tells which side a letter stands for. Case matters only where it alone tells the sides apart.
func (l Letters) read(letter rune) (isHeads, known bool) {
	if letter == l.Heads || letter == l.Tails {
		return letter == l.Heads, true
	}
	letter = unicode.ToUpper(letter)
	isHeads = letter == unicode.ToUpper(l.Heads)
	return isHeads, isHeads || letter == unicode.ToUpper(l.Tails)
}

func (l Letters) lacks(letter rune) bool {
	_, isLetter := l.read(letter)
	_, isDigit := digits.read(letter)
	return !isLetter && !isDigit
}

func (l Letters) isHeads(letter rune) bool {
	if isHeads, known := l.read(letter); known {
		return isHeads
	}
	return letter == digits.Heads
}

// spelling finds the pair of letters that a board is written in, as its rows are read.
type spelling struct {
	known   []Letters
	fitting []Letters // those that have every letter so far
}

// row gives the letters of a row as they are, since a later row may decide what they mean.
func (s *spelling) row(cells []string) ([]int, error) {
	var row []int
	for _, letter := range strings.Join(cells, "") {
		if err := s.narrow(letter); err != nil {
			return nil, err
		}
		row = append(row, int(letter))
	}
	return row, nil
}

func (s *spelling) narrow(letter rune) error {
	has := func(pair Letters) bool { return !pair.lacks(letter) }
	if slices.ContainsFunc(s.fitting, has) {
		s.fitting = slices.DeleteFunc(s.fitting, func(pair Letters) bool { return pair.lacks(letter) })
		return nil
	}
	if slices.ContainsFunc(s.known, has) {
		return fault.New("board.mixed-letters", message.Quote("text", string(letter)), message.Text("pair", s.fitting[0].String()))
	}
	pairs := make([]string, len(s.known))
	for i, pair := range s.known {
		pairs[i] = pair.String()
	}
	return fault.New("board.not-a-coin", message.Quote("text", string(letter)), message.Text("pairs", strings.Join(pairs, ", ")))
}
