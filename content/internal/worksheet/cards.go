package worksheet

import (
	"slices"

	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
	"printkit/internal/sheet"
	"printkit/internal/words"
)

// cardsView is a number with a yes or a no for each card.
type cardsView sheet.CardsProblem

func (p cardsView) intro(w *writer, spec sheet.Spec) ([]doc.Block, error) {
	caption := w.Book.Text("sheet.cards-picture", sampleValues(spec))
	cards := w.Artist.CardRow(sample, w.Book.Plain("cards.yes", nil), w.Book.Plain("cards.no", nil))
	return w.explainInWords(spec, sheet.CardsProblem(p), &doc.Figure{Drawing: cards, Alt: caption.String(), Caption: caption}, nil), nil
}

func (p cardsView) problem(w *writer, spec sheet.Spec, support explain.Support) []doc.Block {
	question := w.Book.Text(topicKey(spec, string(p.Task)), phrase.Values{"number": phrase.Num(p.Number)})
	answers, number := support.StyleOfAnswer(), doc.Style(0)
	if p.Task == sheet.Find {
		answers, number = number, answers
	}
	table := w.Columns(doc.Writing, p.Range.Places(), "sheet.card-key", "board.number")
	table.Row(w.Book.Text("sheet.on-card", nil), func(place coins.Place) doc.Text {
		return w.Book.Text([...]words.Key{"cards.no", "cards.yes"}[place.Digit(p.Number)], nil).With(answers &^ doc.Bold)
	}, explain.Number(p.Number, number))
	table.Last().Asked, table.Last().Boxed = p.Task == sheet.Which, p.Task == sheet.Find
	return []doc.Block{w.Numbered(support, question), table.Table}
}

func (p cardsView) facts(*writer) phrase.Values { return binaryFacts(p.Range, 0, p.Number, p.Number) }

func (p cardsView) working() string { return p.Range.Binary(p.Number) }

// stretchView is a row of a card's numbers, which breaks off.
type stretchView sheet.StretchProblem

func (p stretchView) intro(w *writer, spec sheet.Spec) ([]doc.Block, error) {
	return w.explainInWords(spec, sheet.StretchProblem(p), nil, nil), nil
}

func (p stretchView) problem(w *writer, _ sheet.Spec, support explain.Support) []doc.Block {
	row := doc.Row{Cells: []doc.Text{doc.Plain("…")}}
	for _, n := range p.Shown {
		row.Cells = append(row.Cells, explain.Number(n, 0))
	}
	for _, n := range p.Next {
		row.Cells = append(row.Cells, explain.Number(n, support.StyleOfAnswer()))
	}
	columns := slices.Repeat([]doc.Column{{Align: doc.Centre, Ems: 3}}, len(row.Cells))
	return []doc.Block{
		w.Numbered(support, w.Book.Text("sheet.cards-complete", p.facts(w))),
		&doc.Table{Ruling: doc.Writing, Columns: columns, Rows: []doc.Row{row}},
	}
}

func (p stretchView) facts(*writer) phrase.Values { return phrase.Values{"number": phrase.Num(p.Card)} }

func (stretchView) working() string { return "" }
