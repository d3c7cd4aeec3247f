package markup

import (
	"strings"
	"testing"

	"printkit/internal/doc"
)

// Each letter is a block: Title, Heading, Paragraph, Side, Question, Figure, table of Numbers or of Words.
// In the result, [text|side] is a Beside.
func TestASideTakesTheTextThatFollowsIt(t *testing.T) {
	row := func(text string) *doc.Table { return &doc.Table{Rows: []doc.Row{{Cells: []doc.Text{doc.Plain(text)}}}} }
	kinds := map[rune]doc.Block{
		'T': &doc.Heading{Level: 1}, 'H': &doc.Heading{Level: 2}, 'P': &doc.Paragraph{}, 'Q': &doc.Note{Label: "Try it"},
		'F': &doc.Figure{}, 'N': row("12"), 'W': row(strings.Repeat("word ", 10)),
	}
	var spell func([]doc.Block) string
	spell = func(blocks []doc.Block) (letters string) {
		for _, block := range blocks {
			if beside, is := block.(*doc.Beside); is {
				letters += "[" + spell(beside.Text) + "|" + spell(beside.Side) + "]"
			}
			for letter, kind := range kinds {
				if kind == block {
					letters += string(letter)
				}
			}
		}
		return letters
	}
	for written, want := range map[string]string{
		"PHSPHPQP": "P[HPHP|F]QP",
		"SPHSSP":   "[P|F][HP|FF]",
		"SPNHW":    "[PN|F]HW",
		"TSPFP":    "T[P|F]FP",
		"PHSQ":     "PHFQ",
		"SHSP":     "F[HP|F]",
		"PS":       "PF",
	} {
		var blocks []doc.Block
		for _, letter := range written {
			block := kinds[letter]
			if letter == 'S' {
				block = Side(kinds['F'])
			}
			blocks = append(blocks, block)
		}
		if got := spell(withSides(blocks)); got != want {
			t.Errorf("%s gives %s, want %s", written, got, want)
		}
	}
}
