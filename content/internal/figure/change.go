package figure

import (
	"cmp"

	"printkit/internal/doc"
	"printkit/internal/text"
)

// Stage is a board at one moment, with a few words at its right.
type Stage struct {
	Board       doc.Drawing
	Name, Story string
}

// Change is a board before and after its move, with an arrow between them and a legend below.
type Change struct {
	Before, After Stage
	Move, Legend  string
}

// Draw needs the fonts to break the words into lines.
func (c Change) Draw(fonts *text.Fonts) (doc.Drawing, error) {
	const size, gap, arrow, leastWidth, leastWords = 9 * doc.Pt, 3 * doc.MM, 7.5 * doc.MM, 62 * doc.MM, 24 * doc.MM
	const anyHeight = 1000 * doc.MM
	board, layer := c.Before.Board.Size, &doc.Layer{}
	width := max(leastWidth, board.W+gap+leastWords)
	var y doc.Length
	var failure error
	write := func(words string, style doc.Style, ink doc.Ink, at doc.Point) (bottom doc.Length) {
		passage := Passage{Paragraphs: []string{words}, Smallest: size, Style: style, Ink: ink}
		height, err := passage.Write(fonts, layer, doc.Area(at.X, at.Y, width-at.X, anyHeight))
		failure = cmp.Or(failure, err)
		return at.Y + height
	}
	show := func(stage Stage) {
		place(layer, stage.Board, doc.Pos(0, y), 1)
		below := write(stage.Name, doc.Bold, doc.Black, doc.Pos(board.W+gap, y+max(0, board.H/2-1.9*size)))
		y = max(y+board.H, write(stage.Story, 0, doc.Black, doc.Pos(board.W+gap, below)))
	}

	show(c.Before)
	drawArrowDown(layer, doc.Pos(board.W/2, y+1.5), arrow-2)
	y = max(y+arrow, write(c.Move, doc.Medium, doc.Black, doc.Pos(board.W/2+gap, y+arrow/2-size/2)))
	show(c.After)
	y += gap
	layer.Add(doc.Box{Rect: doc.Area(0.8, y+0.3, 3.3, 3.3), Radius: 0.7, Paint: doc.Stroked(doc.Signal, 0.6*doc.MM)})
	y = write(c.Legend, 0, doc.Soft, doc.Pos(6, y))
	return doc.Drawing{Size: doc.Size{W: width, H: y}, Layers: []*doc.Layer{layer}}, failure
}

func drawArrowDown(layer *doc.Layer, from doc.Point, length doc.Length) {
	const barb = 1.4 * doc.MM
	tip, paint := from.Add(doc.Pos(0, length)), doc.Paint{Stroke: doc.Black, Width: 0.45 * doc.MM, Round: true}
	head := doc.Path{Points: []doc.Point{tip.Add(doc.Pos(-barb, -barb)), tip, tip.Add(doc.Pos(barb, -barb))}, Paint: paint}
	layer.Add(doc.Line(from, tip, paint), head)
}
