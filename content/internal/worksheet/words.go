package worksheet

import (
	"slices"

	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
	"printkit/internal/sheet"
)

// sample is a number too simple to be a problem's.
const sample coins.Square = 5

func sampleValues(spec sheet.Spec) phrase.Values {
	shape := spec.Shape()
	return phrase.Values{
		"places": phrase.Str(phrase.Commas(shape.Places())), "max": phrase.Num(shape.Squares() - 1),
		"number": phrase.Num(sample), "sum": phrase.Str(phrase.Sum(shape.PlacesOf(sample))), "binary": phrase.Str(shape.Binary(sample)),
	}
}

// explainInWords opens a sheet with its story, beside a picture if there is one, and then any steps.
// The other levels have a sentence in their place, and a guided sheet a worked example too.
func (w *writer) explainInWords(spec sheet.Spec, example sheet.Problem, picture *doc.Figure, steps []doc.Block) []doc.Block {
	story := w.Book.Blocks(topicKey(spec, "story"), sampleValues(spec))
	var check []doc.Block
	if spec.Task == sheet.Pairs {
		check = []doc.Block{w.Book.Paragraph(topicKey(spec, "check"), nil)}
	}
	if spec.Level == sheet.Standard {
		if picture != nil {
			story = []doc.Block{&doc.Beside{Text: story, Side: []doc.Block{picture}}}
		}
		return slices.Concat(story, steps, check, []doc.Block{w.Book.Heading(2, "sheet.your-turn", nil)})
	}
	if !w.Book.Keeps(topicKey(spec, "story"), topicKey(spec, "brief")) {
		story = w.Book.Blocks(topicKey(spec, "brief"), sampleValues(spec))
	}
	if spec.Level == sheet.Challenge {
		return slices.Concat(story, check, []doc.Block{w.Book.Heading(2, "sheet.your-turn", nil)})
	}
	worked := viewOf(example).problem(w, spec, explain.Support{Worked: true})
	commentary := w.Book.Blocks(topicKey(spec, "worked-"+string(example.Summary().Task)), viewOf(example).facts(w))
	return slices.Concat(story, check, []doc.Block{
		w.Book.Heading(2, "sheet.example", nil), &doc.Grid{Columns: 2, LeastEms: 14, Cells: [][]doc.Block{worked, commentary}},
		w.Book.Heading(2, "sheet.your-turn", nil),
	})
}
