package worksheet

import (
	"slices"

	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/sheet"
	"printkit/internal/text"
)

// overview is the key of a class: a row of answers for each pupil.
func (w *writer) overview(page phrase.Page) doc.Section {
	spec := w.Sheets[0].Spec
	rowsEach := (spec.Problems + w.problemsAcross() - 1) / w.problemsAcross()
	across := (spec.Problems + rowsEach - 1) / rowsEach
	table := &doc.Table{Ruling: doc.Compact, RowHeaders: true, Columns: []doc.Column{{Grow: true}}, Head: []doc.Text{w.Book.Text("sheet.pupil", nil)}}
	for column := range across {
		table.Columns = append(table.Columns, doc.Column{Grow: true, Ems: 5})
		var numbers []int
		for number := column + 1; number <= spec.Problems; number += across {
			numbers = append(numbers, number)
		}
		if len(numbers) > 2 {
			table.Head = append(table.Head, doc.Plain(phrase.Commas(numbers[:2])+" …"))
		} else {
			table.Head = append(table.Head, doc.Plain(phrase.Commas(numbers)))
		}
	}
	for i, s := range w.Sheets {
		for first := 0; first < len(s.Problems); first += across {
			row := doc.Row{Cells: make([]doc.Text, 1+across), Ruled: first == 0 && i > 0 && spec.Problems > across}
			row.Cells[0] = doc.Text{{Text: text.Isolated(w.label(i)), Style: doc.Bold}, {Text: "\n" + string(s.Spec.Code())}}
			if first > 0 {
				row.Cells[0] = doc.Plain(w.label(i))
			}
			for j, problem := range s.Problems[first:min(first+across, len(s.Problems))] {
				row.Cells[1+j] = overviewCell(problem)
				if spec.Problems > across {
					row.Cells[1+j] = append(doc.Plain(explain.Number(first+j+1, 0).String()+". "), row.Cells[1+j]...)
				}
			}
			table.Rows = append(table.Rows, row)
		}
	}
	section := doc.Section{Blocks: slices.Concat(w.Pages.Opening(page), []doc.Block{w.Book.Paragraph(topicKey(spec, "marking"), nil), table}, w.why)}
	if w.Solutions {
		section.Bookmark = page.Title
	}
	return section
}

func (w *writer) problemsAcross() int {
	switch small := w.Pages.Setup.Paper == doc.A5; {
	case small && w.Pages.Setup.LargePrint:
		return 1
	case w.Pages.Setup.LargePrint:
		return 2
	case small:
		return 4
	}
	return 6
}

func overviewCell(problem sheet.Problem) doc.Text {
	answer := problem.Summary().Answer
	written := phrase.Commas(answer.Numbers)
	if q, isSquare := answer.Square(); isSquare {
		written = explain.Square(answer.Board, q)
	}
	cell := doc.Styled(written, doc.Solution|doc.Bold)
	if working := viewOf(problem).working(); working != "" {
		cell = append(cell, doc.Span{Text: "\n" + working})
	}
	return cell
}
