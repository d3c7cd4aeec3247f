package explain

import (
	"slices"
	"strings"
	"testing"

	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
	"printkit/internal/sheet"
	"printkit/internal/words"
)

// tableOf gives the rows of a problem's table as the pupil gets them, with a dot for an empty cell.
func tableOf(support Support) (rows []string) {
	e := New(phrase.PageMaker{Book: phrase.New(words.Open(words.English), nil), Setup: doc.Setup{Paper: doc.A4}})
	board := coins.NewBoard(coins.ShapeOf(8)).Flipped(3).Flipped(5) // 3 ⊕ 5 = 6, and 6 ⊕ 7 = 1
	blocks := doc.Blank(e.Problem(sheet.BoardProblem{Task: sheet.Encode, Board: board, Key: 7}, support))
	for _, row := range blocks[len(blocks)-1].(*doc.Table).Rows {
		var cells []string
		for _, cell := range row.Cells {
			cells = append(cells, map[bool]string{true: ".", false: cell.String()}[cell.String() == ""])
		}
		rows = append(rows, strings.Join(cells, " "))
	}
	return rows
}

func TestHelpFadesButNeverGivesTheAnswer(t *testing.T) {
	for support, want := range map[Support][]string{
		{Worked: true}: {"State 1 1 0 .", "Key 1 1 1 7", "Flip 0 0 1 1"},
		{Share: 1}:     {"State 1 1 0 .", "Key 1 1 1 7", "Flip . . . ."},
		{Share: 0.6}:   {"State . . . .", "Key 1 1 1 7", "Flip . . . ."},
		{}:             {"State . . . .", "Key . . . 7", "Flip . . . ."},
	} {
		if got := tableOf(support); !slices.Equal(got, want) {
			t.Errorf("%+v gives %q, want %q", support, got, want)
		}
	}
}
