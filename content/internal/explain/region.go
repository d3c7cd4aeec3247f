package explain

import (
	"slices"

	"printkit/content/internal/figure"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
	"printkit/internal/words"
)

// inColour gives the bold part of a region's caption the region's ink.
func inColour(caption doc.Text, shape coins.Shape, place coins.Place) doc.Text {
	coloured := slices.Clone(caption)
	if len(coloured) > 0 && coloured[0].Style.Has(doc.Bold) {
		coloured[0].Ink, _ = figure.Inks(shape.ByFiles(place))
	}
	return coloured
}

// Region is a numbered board with one region outlined and named.
func (e Explainer) Region(shape coins.Shape, place coins.Place, chessNames bool) *doc.Figure {
	region := e.Empty(figure.BoardStyle{Shape: shape, Numbered: true, ChessNames: chessNames, Region: place}, figure.Marks{})
	caption := e.Book.Text("board.region-caption", phrase.Values{"place": phrase.Num(place), "lines": phrase.Str(e.Lines(shape, place))})
	region.Caption = inColour(caption, shape, place)
	return region
}

// Reference is a region as a worksheet shows it: small, under its name.
func (e Explainer) Reference(shape coins.Shape, place coins.Place, numbered bool) *doc.Figure {
	name := e.Book.Plain("board.region-name", phrase.Values{"place": phrase.Num(place)})
	drawing := e.Artist.Reference(shape, place, name, phrase.Commas(labelsOf(shape, place)), numbered)
	return &doc.Figure{Drawing: drawing, Alt: e.shapeAlt(shape) + e.regionAlt(shape, place)}
}

// Regions shows every region, highest first as in a binary number.
func (e Explainer) Regions(shape coins.Shape, chessNames bool) *doc.Grid {
	return eachRegion(shape, func(place coins.Place) *doc.Figure { return e.Region(shape, place, chessNames) })
}

// Counts shows, for every region, which heads count.
func (e Explainer) Counts(board coins.Board) *doc.Grid {
	return eachRegion(board.Shape, func(place coins.Place) *doc.Figure {
		counted := e.Coins(figure.BoardStyle{Region: place, Small: true}, board, figure.Marks{})
		count := board.Count(place)
		key := [...]words.Key{"board.count-even", "board.count-odd"}[count%2]
		counted.Caption = inColour(e.Book.Text(key, phrase.Values{"place": phrase.Num(place), "count": phrase.Num(count)}), board.Shape, place)
		return counted
	})
}

func eachRegion(shape coins.Shape, draw func(coins.Place) *doc.Figure) *doc.Grid {
	var figures []*doc.Figure
	for _, place := range shape.Places() {
		figures = append(figures, draw(place))
	}
	if len(figures) == 4 {
		return doc.Gallery(4, figures...)
	}
	return doc.Gallery(3, figures...)
}
