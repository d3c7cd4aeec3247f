package dice

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"printkit/internal/puzzle/coins"
	"printkit/internal/testtool"
)

var remarkLine = regexp.MustCompile(`(?mi)^[^\n\pL\pN#]*(?:#|sep=).*$`)

func FuzzParseDice(f *testing.F) {
	f.Add("123\n456", uint16(4))
	f.Add("10, 1\n12; 7", uint16(10))
	f.Add("0 1", uint16(0))
	f.Fuzz(func(t *testing.T, text string, extraSides uint16) {
		sides := 2 + int(extraSides)%(MaxSides-1)
		board, err := Parse("dice", text, sides)
		if testtool.Refused(t, err) {
			return
		}
		faces := regexp.MustCompile(map[bool]string{true: `\d`,
			false: `\d+`}[sides < 10]).FindAllString(remarkLine.ReplaceAllString(text, ""), -1)
		if len(faces) != board.Shape.Squares() {
			t.Fatalf("%d faces became %d squares", len(faces), board.Shape.Squares())
		}
		for q, face := range faces {
			if key := coins.Square(q); strings.TrimLeft(face, "0") != strconv.Itoa(board.Face(key)) ||
				board.Advanced(board.Move(key)).State() != key {
				t.Errorf("%q on square %d is misread, or cannot be pointed at", face, q)
			}
		}
	})
}
