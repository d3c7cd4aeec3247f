package explain

import (
	"math"
	"strconv"

	"printkit/content/internal/figure"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/sheet"
	"printkit/internal/solver"
)

// Help is how a problem is put, and how much of it is done for the pupil.
type Help struct {
	Number int
	Given  float64 // the share of the working, from 0 to 1
	Worked bool    // all of it, the answer too: an example
}

// Hinted is the style of a step that is printed once more than the given share is.
func (h Help) Hinted(share float64) doc.Style {
	if h.Worked || h.Given > share {
		return 0
	}
	return doc.Solution
}

// Filled is the style of the answer itself.
func (h Help) Filled() doc.Style { return h.Hinted(1) | doc.Bold }

// Numbered is a problem's heading.
func (t Teacher) Numbered(help Help, question doc.Text) *doc.Heading {
	if help.Number > 0 {
		question = append(doc.Plain(strconv.Itoa(help.Number)+". "), question...)
	}
	return &doc.Heading{Level: 3, Text: question}
}

// Problem is a board with a table to work in, filled in.
func (t Teacher) Problem(p sheet.Problem, edge figure.Edge, help Help) []doc.Block {
	places := p.Board.Places()
	table := t.Columns(doc.Writing, places, "board.region", "board.square")
	table.Row(t.Text("board.heads", nil), func(place solver.Place) doc.Text {
		column := float64(len(places)) - math.Log2(float64(place)) // from 1 at the left
		return Number(p.Board.Count(place), help.Hinted((column-0.5)/float64(len(places))))
	}, doc.Plain("–"))

	marks, filled := figure.Marks{Key: &p.Key, AsSolution: !help.Worked}, help.Filled()
	question := t.Text("sheet.decode-problem", nil)
	if p.Task == sheet.Encode {
		question, marks.Flip = t.Text("sheet.encode-problem", phrase.Values{"key": phrase.Str(Square(p.Board.Shape, p.Key))}), &p.Answer
		table.Digits(t.Text("board.state", nil), p.State, help.Hinted(1), help.Hinted(1))
		table.Digits(t.Text("board.key", nil), p.Key, help.Hinted(0.5), 0)
		table.Result(t.Text("board.flip", nil).With(doc.Bold), p.Answer, filled, filled)
	} else {
		table.Digits(t.Text("board.key", nil).With(doc.Bold), p.Answer, filled, filled)
	}
	return []doc.Block{t.Numbered(help, question), t.Coins(figure.Look{Edge: edge}, p.Board, marks), table.Table}
}
