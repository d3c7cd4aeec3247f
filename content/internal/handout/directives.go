package handout

import (
	"slices"
	"strings"

	"printkit/content/internal/cardset"
	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/deck"
	"printkit/internal/doc"
	"printkit/internal/solver"
)

// directive is a kind of fenced block that the solver draws.
type directive struct {
	settings []string
	make     func(*author, *settings) []doc.Block
}

var (
	coinSettings   = []string{"squares", "heads", "rows", "state", "seed", "board"}
	figureSettings = []string{"caption", "beside"}
)

func directives() map[string]directive {
	return map[string]directive{
		"board":     {slices.Concat(coinSettings, figureSettings, []string{"key", "flip", "region", "numbers", "bars"}), (*author).boardFigure},
		"region":    {slices.Concat(figureSettings, []string{"squares", "place"}), (*author).region},
		"regions":   {[]string{"squares"}, (*author).regions},
		"counts":    {coinSettings, (*author).counts},
		"state":     {coinSettings, (*author).stateTable},
		"move":      {slices.Concat(coinSettings, []string{"key"}), (*author).moveTable},
		"xor":       {[]string{"numbers", "digits"}, (*author).xorTable},
		"binary":    {[]string{"numbers", "digits"}, (*author).binaryTable},
		"card":      {slices.Concat(figureSettings, []string{"max", "key"}), (*author).card},
		"cards":     {[]string{"max"}, (*author).cards},
		"halving":   {slices.Concat(figureSettings, []string{"choices"}), (*author).halving},
		"question":  {[]string{"ask", "answer"}, (*author).question},
		"pagebreak": {nil, func(*author, *settings) []doc.Block { return []doc.Block{&doc.PageBreak{}} }},
	}
}

// columnNumbers reads the numbers of a table, and the place values that they need.
func columnNumbers(given *settings) (numbers []solver.Square, places []solver.Place) {
	const mostDigits, mostRows = 10, 64
	given.need("numbers", "43, 7")
	highest := 1
	for _, word := range strings.Fields(strings.ReplaceAll(given.word("numbers"), ",", " ")) {
		n, err := parseNumber(word, 0, 1<<mostDigits-1)
		given.check("numbers", err)
		numbers, highest = append(numbers, solver.Square(n)), max(highest, n)
	}
	if len(numbers) > mostRows {
		given.refuse("numbers", "there are more than 64 numbers", "split them between several tables")
	}
	needed := deck.Questions(highest + 1)
	return numbers, solver.ShapeOf(1 << given.number("digits", needed, needed, mostDigits)).Places()
}

func (a *author) xorTable(given *settings) []doc.Block {
	numbers, places := columnNumbers(given)
	return []doc.Block{a.XORTable(places, numbers)}
}

func (a *author) binaryTable(given *settings) []doc.Block {
	numbers, places := columnNumbers(given)
	table := a.Columns(doc.Reading, places, "board.number", "board.sum")
	table.Columns[0].Align, table.Columns[len(places)+1].Align = doc.Right, doc.Left
	for _, n := range numbers {
		digit := func(place solver.Place) doc.Text {
			return explain.Number(place.Digit(n), doc.Style(place.Digit(n))*doc.Bold)
		}
		table.Row(explain.Number(n, doc.Bold), digit, doc.Plain(phrase.Sum(solver.ShapeOf(2*int(places[0])).PlacesOf(n))))
	}
	return []doc.Block{table.Table}
}

func (a *author) faces(given *settings) []*doc.Figure {
	faces, err := cardset.Illustrations(a.Teacher, deck.NewBinary(given.number("max", 128, 2, 256)))
	given.check("max", err)
	return faces
}

func (a *author) cards(given *settings) []doc.Block {
	faces := a.faces(given)
	if len(faces) == 4 {
		return []doc.Block{doc.Gallery(4, faces...)}
	}
	return []doc.Block{doc.Gallery(3, faces...)}
}

func (a *author) card(given *settings) []doc.Block {
	given.need("key", "4")
	faces := a.faces(given)
	keys := make([]int, len(faces))
	for i := range keys {
		keys[i] = 1 << i
	}
	key := given.choice("key", phrase.Strings(keys)...)
	if given.err != nil {
		return nil
	}
	return []doc.Block{faces[slices.Index(phrase.Strings(keys), key)]}
}

func (a *author) halving(given *settings) []doc.Block {
	return []doc.Block{a.Halving(given.number("choices", 128, 2, 1024))}
}

// question is for readers to check themselves: on a screen its answer unfolds, and on paper it stands at the end.
func (a *author) question(given *settings) []doc.Block {
	given.need("ask", "Which coin would you flip?")
	given.need("answer", "The coin on square 3.")
	answer := []doc.Block{&doc.Paragraph{Text: a.text(given, "answer")}}
	a.answers = append(a.answers, answer)
	ask := a.Paragraph("handout.question", phrase.Values{"number": phrase.Num(len(a.answers)), "question": phrase.Rich(a.text(given, "ask"))})
	return []doc.Block{&doc.Note{Blocks: []doc.Block{ask, &doc.Reveal{Label: a.Plain("handout.reveal", nil), Blocks: answer}}}}
}
