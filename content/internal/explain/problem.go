package explain

import (
	"math"
	"strconv"

	"printkit/content/internal/figure"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
	"printkit/internal/sheet"
)

// Support says how much of a problem is done for the pupil.
type Support struct {
	Number int     // of the problem on its sheet; 0 for none
	Share  float64 // of the working that is printed for her, from 0 to 1
	Worked bool    // it is an example, so even the answer is printed
}

// StyleOfStep is the style of a step that comes at some point of the working, from 0 to 1.
// A step within the printed share is plain. A later one is a solution, which only the key shows.
func (s Support) StyleOfStep(point float64) doc.Style {
	if s.Worked || s.Share > point {
		return 0
	}
	return doc.Solution
}

// StyleOfAnswer is the style of the answer itself.
func (s Support) StyleOfAnswer() doc.Style { return s.StyleOfStep(1) | doc.Bold }

// Numbered is a problem's heading.
func (e Explainer) Numbered(support Support, question doc.Text) *doc.Heading {
	if support.Number > 0 {
		question = append(doc.Plain(strconv.Itoa(support.Number)+". "), question...)
	}
	return &doc.Heading{Level: 3, Text: question}
}

// Problem is a board with a table to work in, filled in.
func (e Explainer) Problem(p sheet.BoardProblem, edge figure.Edge, support Support) []doc.Block {
	places := p.Board.Places()
	table := e.Columns(doc.Writing, places, "board.region", "board.square")
	table.Row(e.Book.Text("board.heads", nil), func(place coins.Place) doc.Text {
		column := float64(len(places)) - math.Log2(float64(place)) // from 1 at the left
		return Number(p.Board.Count(place), support.StyleOfStep((column-0.5)/float64(len(places))))
	}, doc.Plain("–"))

	marks, filled := figure.Marks{Key: &p.Key, AsSolution: !support.Worked}, support.StyleOfAnswer()
	question := e.Book.Text("sheet.decode-problem", nil)
	if p.Task == sheet.Encode {
		question, marks.Flip = e.Book.Text("sheet.encode-problem", phrase.Values{"key": phrase.Str(Square(p.Board.Shape, p.Key))}), new(p.Answer())
		table.Digits(e.Book.Text("board.state", nil), p.Board.State(), support.StyleOfStep(1), support.StyleOfStep(1))
		table.Digits(e.Book.Text("board.key", nil), p.Key, support.StyleOfStep(0.5), 0)
		table.Result(e.Book.Text("board.flip", nil).With(doc.Bold), p.Answer(), filled, filled)
	} else {
		table.Digits(e.Book.Text("board.key", nil).With(doc.Bold), p.Answer(), filled, filled)
	}
	return []doc.Block{e.Numbered(support, question), e.Coins(figure.BoardStyle{Edge: edge}, p.Board, marks), table.Table}
}
