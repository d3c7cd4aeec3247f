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

func cardsIntro(w *writer, spec sheet.Spec) []doc.Block {
	story := w.Book.Blocks("sheet.cards-story", sampleValues(spec))
	if spec.Task == sheet.Pairs {
		return append(story, w.Book.Paragraph("sheet.cards-check", nil))
	}
	return story
}

func cardsProblem(w *writer, spec sheet.Spec, p sheet.Problem, support explain.Support) []doc.Block {
	heading := w.Numbered(support, w.Book.Text(words.Key("sheet.cards-"+string(p.Task)), phrase.Values{"number": phrase.Num(p.Key)}))
	filled := support.StyleOfAnswer()
	switch p.Task {
	case sheet.Complete:
		row := doc.Row{Cells: []doc.Text{doc.Plain("…")}}
		for i, n := range slices.Concat(p.Terms[:], spec.Answers(p)) {
			row.Cells = append(row.Cells, explain.Number(n, filled*doc.Style(i/len(p.Terms))))
		}
		columns := slices.Repeat([]doc.Column{{Align: doc.Centre, Ems: 2.6}}, len(row.Cells))
		return []doc.Block{heading, &doc.Table{Ruling: doc.Writing, Columns: columns, Rows: []doc.Row{row}}}
	case sheet.Count:
		return []doc.Block{heading, &doc.Answer{Lines: 2, Solution: w.Book.Text("sheet.cards-count-answer", phrase.Values{
			"cards": phrase.Num(p.Answer), "reach": phrase.Num(1 << int(p.Answer)), "fewer": phrase.Num(1 << int(p.Answer-1)),
		})}}
	}
	answers, number := filled, doc.Style(0)
	if p.Task == sheet.Find {
		answers, number = 0, filled
	}
	table := w.Columns(doc.Writing, spec.Shape().Places(), "sheet.card-key", "board.number")
	table.Row(w.Book.Text("sheet.on-card", nil), func(place coins.Place) doc.Text {
		return w.Book.Text([...]words.Key{"cards.no", "cards.yes"}[place.Digit(p.Key)], nil).With(answers &^ doc.Bold)
	}, explain.Number(p.Key, number))
	return []doc.Block{heading, table.Table}
}
