package explain

import (
	"printkit/content/internal/figure"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/sheet"
)

// Help is how much of a problem is done for the pupil.
type Help struct {
	Edge figure.Edge
}

// Filled is the style of what the pupil has to write.
const Filled = doc.Solution | doc.Bold

// Problem is a board with a table to work in, filled in.
func (t Teacher) Problem(number int, p sheet.Problem, help Help) []doc.Block {
	values := phrase.Values{"number": phrase.Num(number), "key": phrase.Str(Square(p.Board.Shape, p.Key))}
	marks := figure.Marks{Key: &p.Key, AsSolution: true}
	table := t.Columns(doc.Writing, p.Board.Places(), "board.region", "board.square")
	table.Counts(t.Text("board.heads", nil), p.Board, doc.Solution)
	heading := t.Heading(3, "sheet.decode-problem", values)
	if p.Task == sheet.Encode {
		heading, marks.Flip = t.Heading(3, "sheet.encode-problem", values), &p.Answer
		table.Digits(t.Text("board.state", nil), p.State, doc.Solution, doc.Solution)
		table.Digits(t.Text("board.key", nil), p.Key, doc.Solution, 0)
		table.Result(t.Text("board.flip", nil).With(doc.Bold), p.Answer, Filled, Filled)
	} else {
		table.Digits(t.Text("board.key", nil).With(doc.Bold), p.Answer, Filled, Filled)
	}
	return []doc.Block{heading, t.Coins(figure.Look{Edge: help.Edge}, p.Board, marks), table.Table}
}
