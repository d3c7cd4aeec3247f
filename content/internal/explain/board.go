// Package explain joins the solver, the figures and the words into parts that several printables use.
package explain

import (
	"strings"

	"printkit/content/internal/figure"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/solver"
	"printkit/internal/words"
)

// Teacher explains in one language.
type Teacher struct {
	phrase.Desk
	Artist   *figure.Artist
	rowNames map[solver.Shape][]string // a class set reads out thousands of boards
}

// New prepares to explain.
func New(desk phrase.Desk) Teacher {
	return Teacher{desk, &figure.Artist{
		Heads: desk.Plain("board.heads-letter", nil), Tails: desk.Plain("board.tails-letter", nil), LargePrint: desk.Setup.LargePrint,
	}, map[solver.Shape][]string{}}
}

// Square writes a square with both its names, as "44 (e3)".
func Square(shape solver.Shape, q solver.Square) string {
	return phrase.Num(q).Text.String() + "\u00a0(" + shape.Name(q) + ")"
}

// Lines names a region in words, as "files b, d, f, h".
func (t Teacher) Lines(shape solver.Shape, place solver.Place) string {
	key, lines := words.Key("board.ranks"), shape.Lines(place)
	if shape.ByFiles(place) {
		key = "board.files"
	}
	return t.Plain(key, phrase.Values{"count": phrase.Num(len(lines)), "list": phrase.Str(phrase.Commas(lines))})
}

// RoomForNumbers reports whether a board can show coins and square numbers at once.
func (t Teacher) RoomForNumbers(shape solver.Shape) bool {
	if t.Setup.LargePrint {
		return shape.Columns <= 4
	}
	return shape.Columns <= 8
}

func (t Teacher) shapeAlt(shape solver.Shape) string {
	return t.Plain("board.alt-shape", phrase.Values{
		"rows": phrase.Num(shape.Rows), "columns": phrase.Num(shape.Columns), "last": phrase.Num(shape.Squares() - 1),
	})
}

// rowsAlt reads a board out row by row.
func (t Teacher) rowsAlt(shape solver.Shape, piece func(solver.Square) string) string {
	names := t.namesOfRows(shape)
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
func (t Teacher) namesOfRows(shape solver.Shape) []string {
	if t.rowNames[shape] == nil {
		names := []string{t.shapeAlt(shape)}
		for row := range shape.Rows {
			names = append(names, " "+t.Plain("board.alt-row", phrase.Values{"rank": phrase.Num(shape.Rank(row)), "first": phrase.Num(shape.At(row, 0))}))
		}
		t.rowNames[shape] = names
	}
	return t.rowNames[shape]
}

func (t Teacher) regionAlt(shape solver.Shape, place solver.Place) string {
	if place == 0 {
		return ""
	}
	return " " + t.Plain("board.alt-region", phrase.Values{
		"place": phrase.Num(place), "lines": phrase.Str(t.Lines(shape, place)), "squares": phrase.Str(phrase.Commas(shape.Region(place))),
	})
}

// marksAlt leaves out a mark that is the solution: a figure's words are the same on the sheet and in the key.
func (t Teacher) marksAlt(shape solver.Shape, marks figure.Marks) string {
	alt := ""
	if marks.Key != nil && (!marks.AsSolution || marks.Flip != nil) {
		alt += " " + t.Plain("board.alt-key", phrase.Values{"square": phrase.Str(Square(shape, *marks.Key))})
	}
	if marks.Flip != nil && !marks.AsSolution {
		alt += " " + t.Plain("board.alt-flip", phrase.Values{"square": phrase.Str(Square(shape, *marks.Flip))})
	}
	return alt
}

// Coins is a board with its coins.
func (t Teacher) Coins(look figure.Look, board solver.Board, marks figure.Marks) *doc.Figure {
	look.Shape = board.Shape
	alt := t.rowsAlt(board.Shape, func(q solver.Square) string { return t.Artist.Face(board, q) })
	return &doc.Figure{
		Drawing: t.Artist.Coins(look, board, marks),
		Alt:     alt + t.regionAlt(board.Shape, look.Region) + t.marksAlt(board.Shape, marks),
	}
}

// Empty is a board without coins.
func (t Teacher) Empty(look figure.Look, marks figure.Marks) *doc.Figure {
	return &doc.Figure{
		Drawing: t.Artist.Empty(look, marks),
		Alt:     t.shapeAlt(look.Shape) + t.regionAlt(look.Shape, look.Region) + t.marksAlt(look.Shape, marks),
	}
}

// Shaded is a numbered board with any squares shaded.
func (t Teacher) Shaded(shape solver.Shape, squares []solver.Square) *doc.Figure {
	alt := t.Plain("board.alt-shaded", phrase.Values{"squares": phrase.Str(phrase.Commas(squares))})
	return &doc.Figure{Drawing: t.Artist.Shaded(shape, squares), Alt: t.shapeAlt(shape) + " " + alt}
}

// Region is a numbered board with one region shaded and named.
func (t Teacher) Region(shape solver.Shape, place solver.Place) *doc.Figure {
	region := t.Empty(figure.Look{Shape: shape, Numbered: true, Region: place}, figure.Marks{})
	region.Caption = t.Text("board.region-caption", phrase.Values{"place": phrase.Num(place), "lines": phrase.Str(t.Lines(shape, place))})
	return region
}

// Regions shows every region, highest first as in a binary number.
func (t Teacher) Regions(shape solver.Shape) *doc.Grid {
	return eachRegion(shape, func(place solver.Place) *doc.Figure { return t.Region(shape, place) })
}

// Counts shows, for every region, which heads count.
func (t Teacher) Counts(board solver.Board) *doc.Grid {
	return eachRegion(board.Shape, func(place solver.Place) *doc.Figure {
		counted := t.Coins(figure.Look{Region: place, Small: true}, board, figure.Marks{})
		count := board.Count(place)
		key := [...]words.Key{"board.count-even", "board.count-odd"}[count%2]
		counted.Caption = t.Text(key, phrase.Values{"place": phrase.Num(place), "count": phrase.Num(count)})
		return counted
	})
}

func eachRegion(shape solver.Shape, draw func(solver.Place) *doc.Figure) *doc.Grid {
	var figures []*doc.Figure
	for _, place := range shape.Places() {
		figures = append(figures, draw(place))
	}
	if len(figures) == 4 {
		return doc.Gallery(4, figures...)
	}
	return doc.Gallery(3, figures...)
}
