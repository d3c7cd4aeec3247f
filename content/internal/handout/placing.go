package handout

import (
	"printkit/content/internal/markup"
	"printkit/internal/doc"
	"printkit/internal/fault"
)

// place appends what a directive has made, as its settings say: in the text, at its side, or next to the last figure.
func (a *author) place(given *settings, before, made []doc.Block) []doc.Block {
	figure, single := onlyFigure(made)
	if single {
		a.label(given, figure)
	}
	switch side, nextToLast := given.yes("side"), given.yes("beside"); {
	case side && nextToLast:
		given.check("side", fault.New("handout.side-and-beside"))
	case side:
		return append(before, markup.Side(flushLeft(made)...))
	case nextToLast && single:
		return a.beside(given, before, figure)
	case given.yes("figure"):
		return a.intoPanel(given, before, made[0].(*doc.Note))
	}
	return append(before, made...)
}

func (a *author) label(given *settings, figure *doc.Figure) {
	if given.has("title") {
		figure.Title = a.text(given, "title")
	}
	if given.has("caption") {
		figure.Caption = a.text(given, "caption")
	}
}

func onlyFigure(blocks []doc.Block) (*doc.Figure, bool) {
	if len(blocks) != 1 {
		return nil, false
	}
	figure, is := blocks[0].(*doc.Figure)
	return figure, is
}

// flushLeft lines a lone figure up with the edge of its column.
func flushLeft(blocks []doc.Block) []doc.Block {
	if figure, single := onlyFigure(blocks); single {
		figure.FlushLeft = true
	}
	return blocks
}

// lastFigures gives the figure, or the row of figures, that some blocks end with.
func lastFigures(blocks []doc.Block) []*doc.Figure {
	if len(blocks) == 0 {
		return nil
	}
	if figure, is := blocks[len(blocks)-1].(*doc.Figure); is {
		return []*doc.Figure{figure}
	}
	if row, is := blocks[len(blocks)-1].(*doc.Grid); is {
		return row.Figures()
	}
	return nil
}

// beside sets a figure next to the one before it.
func (a *author) beside(given *settings, before []doc.Block, figure *doc.Figure) []doc.Block {
	const mostInARow = 4
	row := lastFigures(before)
	if row == nil {
		given.check("beside", fault.New("handout.nothing-beside"))
		return nil
	}
	gallery := doc.Gallery(min(len(row)+1, mostInARow), append(row, figure)...)
	a.transcript.Join(gallery)
	return append(before[:len(before)-1], gallery)
}

// intoPanel moves the figures just before a question into its panel, to the right of its words.
func (a *author) intoPanel(given *settings, before []doc.Block, panel *doc.Note) []doc.Block {
	const leastEms = 11
	figures := lastFigures(before)
	if figures == nil {
		given.check("figure", fault.New("handout.no-figure-to-ask-about"))
		return nil
	}
	if a.Pages.Setup.LargePrint { // its figures need the whole width
		return append(before, panel)
	}
	last := len(before) - 1
	shares := []float64{1, 2.5}
	if len(figures) == 1 {
		width := float64(figures[0].Drawing.Size.W / (150 * doc.MM))
		shares = []float64{max(1-width, 0.35), max(width, 0.35)}
	}
	ask, answer := panel.Blocks[:1], panel.Blocks[1]
	row := &doc.Grid{Columns: 2, Shares: shares, LeastEms: leastEms, Cells: [][]doc.Block{ask, {before[last]}}}
	return append(before[:last], &doc.Note{Label: panel.Label, Blocks: []doc.Block{row, answer}})
}
