package worksheet

import (
	"slices"
	"strings"

	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
	"printkit/internal/sheet"
)

func xorIntro(w *writer, spec sheet.Spec) []doc.Block {
	return slices.Concat(w.Book.Blocks("sheet.xor-story", sampleValues(spec)), w.instructions(spec))
}

// sampleValues show the place values on a number too simple to be a problem's.
func sampleValues(spec sheet.Spec) phrase.Values {
	const sample coins.Square = 5
	shape := spec.Shape()
	return phrase.Values{
		"places": phrase.Str(phrase.Commas(shape.Places())), "max": phrase.Num(shape.Squares() - 1),
		"number": phrase.Num(sample), "sum": phrase.Str(phrase.Sum(shape.PlacesOf(sample))), "binary": phrase.Str(shape.Binary(sample)),
	}
}

func xorProblem(w *writer, spec sheet.Spec, p sheet.Problem, support explain.Support) []doc.Block {
	table := w.Columns(doc.Writing, spec.Shape().Places(), "sheet.row", "board.number")
	given, filled := support.StyleOfStep(0.3), support.StyleOfAnswer()
	var terms []string
	for _, term := range p.Terms {
		if term != 0 {
			terms = append(terms, explain.Number(term, 0).String())
			table.Digits(doc.Plain(string(rune('A'+len(table.Rows)))), coins.Square(term), given, 0)
		}
	}
	name, xor := doc.Plain(string(rune('A'+len(table.Rows)))), w.Book.Text("board.xor", nil).With(doc.Bold)
	last, result := explain.Number(p.Key, 0).String(), "?"
	if p.Task == sheet.Encode {
		table.Digits(name, p.Key, support.StyleOfStep(0.7), 0)
		table.Result(xor, p.Answer, filled, filled)
	} else {
		last, result = "?", explain.Number(p.State^p.Key, 0).String()
		table.Digits(name, p.Key, filled, filled)
		table.Result(xor, p.State^p.Key, support.StyleOfStep(0.7), 0)
	}
	question := doc.Plain(strings.Join(append(terms, last), " ⊕ ") + " = " + result)
	return []doc.Block{w.Numbered(support, question), table.Table}
}

func digitsWorking(spec sheet.Spec, p sheet.Problem) string {
	if p.Task == sheet.Complete || p.Task == sheet.Count {
		return ""
	}
	return spec.Shape().Binary(p.Answer)
}
