package worksheet

import (
	"strings"

	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
	"printkit/internal/sheet"
)

// xorView is the terms of an XOR, to be written in binary one below the other.
type xorView sheet.XORProblem

func (p xorView) intro(w *writer, spec sheet.Spec) ([]doc.Block, error) {
	const other = 6
	picture := w.XORPicture(sample, other)
	steps := w.Book.Blocks(topicKey(spec, string(roleOf(spec))), nil)
	return w.explainInWords(spec, sheet.XORProblem(p), picture, steps), nil
}

func (p xorView) problem(w *writer, _ sheet.Spec, support explain.Support) []doc.Block {
	table := w.Columns(doc.Writing, p.Range.Places(), "sheet.row", "board.number")
	given, filled := support.StyleOfStep(0.3), support.StyleOfAnswer()
	total := sheet.XORProblem(p).Result()
	var terms []string
	for _, term := range []coins.Square{p.First, p.Second} {
		if term != 0 {
			terms = append(terms, explain.Number(term, 0).String())
			table.Digits(doc.Plain(string(rune('A'+len(table.Rows)))), term, given, 0)
		}
	}
	name, xor := doc.Plain(string(rune('A'+len(table.Rows)))), w.Book.Text("board.xor", nil).With(doc.Bold)
	last, result := explain.Number(p.Last, 0).String(), "?"
	if p.Task == sheet.Encode {
		table.Digits(name, p.Last, support.StyleOfStep(0.7), 0)
		table.Result(xor, total, filled, filled)
		table.Last().Asked, table.Last().Boxed = true, true
	} else {
		last, result = "?", explain.Number(total, 0).String()
		table.Digits(name, p.Last, filled, filled)
		table.Last().Asked, table.Last().Boxed = true, true
		table.Result(xor, total, support.StyleOfStep(0.7), 0)
	}
	question := doc.Plain(strings.Join(append(terms, last), " ⊕ ") + " = " + result)
	return []doc.Block{w.Numbered(support, question), table.Table}
}

func (p xorView) facts(*writer) phrase.Values {
	return binaryFacts(p.Range, p.First^p.Second, p.Last, sheet.XORProblem(p).Answer())
}

func (p xorView) working() string { return p.Range.Binary(sheet.XORProblem(p).Answer()) }
