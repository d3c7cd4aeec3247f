// Package explain joins the solver, the figures and the words into parts that several printables use.
package explain

import (
	"strings"

	"printkit/content/internal/figure"
	"printkit/content/internal/phrase"
	"printkit/content/internal/scene"
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
	"printkit/internal/words"
)

// Explainer makes figures, tables and worked examples, in one language and for one kind of page.
type Explainer struct {
	Book     *phrase.Book
	Pages    phrase.PageMaker
	Artist   *figure.Artist
	Studio   *scene.Studio
	rowNames map[coins.Shape][]string // kept, since a class set describes thousands of boards
}

// New prepares to explain.
func New(pages phrase.PageMaker) Explainer {
	artist := &figure.Artist{
		Heads: pages.Book.Plain("board.heads-letter", nil), Tails: pages.Book.Plain("board.tails-letter", nil),
		LargePrint: pages.Setup.LargePrint,
	}
	studio := scene.New(pages.Book, pages.Setup)
	pages.Emblem = func() doc.Drawing { return studio.Emblem().Drawing }
	return Explainer{pages.Book, pages, artist, studio, map[coins.Shape][]string{}}
}

// Square writes a square with both its names, as "44 (e3)".
func Square(shape coins.Shape, q coins.Square) string {
	return phrase.Num(q).Text.String() + "\u00a0(" + shape.Name(q) + ")"
}

// Lines names a region in words, as "files b, d, f, h".
func (e Explainer) Lines(shape coins.Shape, place coins.Place) string {
	key, lines := words.Key("board.ranks"), shape.Lines(place)
	if shape.ByFiles(place) {
		key = "board.files"
	}
	return e.Book.Plain(key, phrase.Values{"count": phrase.Num(len(lines)), "list": phrase.Str(phrase.Commas(lines))})
}

// RoomForNumbers reports whether a board can show coins and square numbers at once.
func (e Explainer) RoomForNumbers(shape coins.Shape) bool {
	if e.Pages.Setup.LargePrint {
		return shape.Columns <= 4
	}
	return shape.Columns <= 8
}

func (e Explainer) shapeAlt(shape coins.Shape) string {
	return e.Book.Plain("board.alt-shape", phrase.Values{
		"rows": phrase.Num(shape.Rows), "columns": phrase.Num(shape.Columns), "last": phrase.Num(shape.Squares() - 1),
	})
}

// rowsAlt reads a board out row by row.
func (e Explainer) rowsAlt(shape coins.Shape, piece func(coins.Square) string) string {
	names := e.namesOfRows(shape)
	var alt strings.Builder
	alt.WriteString(names[0])
	for row, name := range names[1:] {
		alt.WriteString(name)
		for column := range shape.Columns {
			alt.WriteByte(' ')
			alt.WriteString(piece(shape.At(row, column)))
		}
		alt.WriteByte('.')
	}
	return alt.String()
}

// namesOfRows gives the words for the board as a whole, and then those that start each row.
func (e Explainer) namesOfRows(shape coins.Shape) []string {
	if e.rowNames[shape] == nil {
		names := []string{e.shapeAlt(shape)}
		for row := range shape.Rows {
			names = append(names, " "+e.Book.Plain("board.alt-row", phrase.Values{"rank": phrase.Num(shape.Rank(row)), "first": phrase.Num(shape.At(row, 0))}))
		}
		e.rowNames[shape] = names
	}
	return e.rowNames[shape]
}

func (e Explainer) regionAlt(shape coins.Shape, place coins.Place) string {
	if place == 0 {
		return ""
	}
	return " " + e.Book.Plain("board.alt-region", phrase.Values{
		"place": phrase.Num(place), "lines": phrase.Str(e.Lines(shape, place)), "squares": phrase.Str(phrase.Commas(shape.Region(place))),
	})
}

// marksAlt leaves out a mark that is the solution: a figure's words are the same on the sheet and in the key.
func (e Explainer) marksAlt(shape coins.Shape, marks figure.Marks) string {
	alt := ""
	if marks.Key != nil && (!marks.AsSolution || marks.Flip != nil) {
		alt += " " + e.Book.Plain("board.alt-key", phrase.Values{"square": phrase.Str(Square(shape, *marks.Key))})
	}
	if marks.Flip != nil && !marks.AsSolution {
		alt += " " + e.Book.Plain("board.alt-flip", phrase.Values{"square": phrase.Str(Square(shape, *marks.Flip))})
	}
	return alt
}

// Coins is a board with its coins.
func (e Explainer) Coins(style figure.BoardStyle, board coins.Board, marks figure.Marks) *doc.Figure {
	style.Shape = board.Shape
	alt := e.rowsAlt(board.Shape, func(q coins.Square) string { return e.Artist.Face(board, q) })
	return &doc.Figure{
		Drawing: e.Artist.Coins(style, board, marks),
		Alt:     alt + e.regionAlt(board.Shape, style.Region) + e.marksAlt(board.Shape, marks),
	}
}

// Empty is a board without coins.
func (e Explainer) Empty(style figure.BoardStyle, marks figure.Marks) *doc.Figure {
	return &doc.Figure{
		Drawing: e.Artist.Empty(style, marks),
		Alt:     e.shapeAlt(style.Shape) + e.regionAlt(style.Shape, style.Region) + e.marksAlt(style.Shape, marks),
	}
}

// Shaded is a numbered board with any squares shaded.
func (e Explainer) Shaded(shape coins.Shape, squares []coins.Square) *doc.Figure {
	alt := e.Book.Plain("board.alt-shaded", phrase.Values{"squares": phrase.Str(phrase.Commas(squares))})
	return &doc.Figure{Drawing: e.Artist.Shaded(shape, squares), Alt: e.shapeAlt(shape) + " " + alt}
}

// Region is a numbered board with one region shaded and named.
func (e Explainer) Region(shape coins.Shape, place coins.Place) *doc.Figure {
	region := e.Empty(figure.BoardStyle{Shape: shape, Numbered: true, Region: place}, figure.Marks{})
	region.Caption = e.Book.Text("board.region-caption", phrase.Values{"place": phrase.Num(place), "lines": phrase.Str(e.Lines(shape, place))})
	return region
}

// Regions shows every region, highest first as in a binary number.
func (e Explainer) Regions(shape coins.Shape) *doc.Grid {
	return eachRegion(shape, func(place coins.Place) *doc.Figure { return e.Region(shape, place) })
}

// Counts shows, for every region, which heads count.
func (e Explainer) Counts(board coins.Board) *doc.Grid {
	return eachRegion(board.Shape, func(place coins.Place) *doc.Figure {
		counted := e.Coins(figure.BoardStyle{Region: place, Small: true}, board, figure.Marks{})
		count := board.Count(place)
		key := [...]words.Key{"board.count-even", "board.count-odd"}[count%2]
		counted.Caption = e.Book.Text(key, phrase.Values{"place": phrase.Num(place), "count": phrase.Num(count)})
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
