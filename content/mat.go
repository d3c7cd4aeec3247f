package content

import (
	"fmt"
	"strings"

	"printkit/content/internal/cardset"
	"printkit/content/internal/figure"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
)

var mat = Printable{
	Name:    "mat",
	Summary: "Make playing mats for real coins",
	About:   "Writes a mat of 4x4 squares on one sheet, and one of 8x8 in four parts to tape together.",
	Example: "printkit mat\nprintkit mat --paper a3",
	build:   func(r *request) (doc.Bundle, error) { return bundleOf(playingMat(r, 16), playingMat(r, 64)), nil },
}

// playingMat makes its parts as cards, which are printed at their exact size and have lines to cut along.
func playingMat(r *request, squares int) doc.Document {
	const largestCell = 45 * doc.MM
	shape, cell := coins.ShapeOf(squares), min(largestCell, r.Pages.Setup.CardArea().W/figure.MatSide)
	foot := func(q coins.Square) string { return strings.Join(phrase.Strings(shape.PlacesOf(q)), " ") }
	if r.Pages.Setup.LargePrint {
		foot = shape.Binary
	}
	parts := &doc.Deck{Size: doc.Size{W: figure.MatSide * cell, H: figure.MatSide * cell}, Copies: 1, RulerLabel: cardset.RulerLabel(r.Book)}
	for row := 0; row < shape.Rows; row += figure.MatSide {
		for column := 0; column < shape.Columns; column += figure.MatSide {
			first, last := shape.At(row, column), shape.At(row+figure.MatSide-1, column+figure.MatSide-1)
			parts.Cards = append(parts.Cards, doc.Card{Face: &doc.Figure{
				Drawing: figure.MatPart(shape, first, cell, r.Pages.Setup.FinePrint(), foot),
				Alt:     r.Book.Plain("board.alt-mat", phrase.Values{"first": phrase.Num(first), "last": phrase.Num(last)}),
			}})
		}
	}
	page := r.Pages.Titled(phrase.Page{Title: r.Book.Plain("board.mat-title", phrase.Values{"side": phrase.Num(shape.Columns)})})
	document := r.Pages.Frame(fmt.Sprintf("mat-%dx%d", shape.Rows, shape.Columns), doc.EachGroup, page).Holding(doc.Section{Deck: parts})
	document.PrintOneSided = true
	return document
}
