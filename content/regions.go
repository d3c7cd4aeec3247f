package content

import (
	"printkit/content/internal/phrase"
	"printkit/internal/boardoption"
	"printkit/internal/doc"
	"printkit/internal/option"
)

var regions = Printable{
	Name:    "regions",
	Summary: "Make the reference page of regions",
	About:   "Draws one numbered board for each place value, with its region outlined and named.",
	Example: "printkit regions\nprintkit regions --squares 16 --paper a5",
	Options: []option.Spec{boardoption.Squares.Spec},
	build:   buildRegions,
}

func buildRegions(r *request) (doc.Bundle, error) {
	shape, err := boardoption.CoinShape(r.Values)
	if err != nil {
		return doc.Bundle{}, err
	}
	boards := r.Regions(shape, true)
	for i, board := range boards.Figures() {
		board.Caption = append(board.Caption, doc.Span{Text: "\n" + r.ChessLines(shape, shape.Places()[i]), Ink: doc.Soft})
	}
	if count := len(boards.Cells); count == 4 || count > 6 {
		boards.Columns = 2 // a square of four, or boards too wide for three abreast
	}
	page, err := r.Book.Fill("regions", phrase.Values{
		"squares": phrase.Num(shape.Squares()), "last": phrase.Num(shape.Squares() - 1),
		"sample":  phrase.Rich(r.Membership(shape)),
		"regions": phrase.Slot(boards),
	})
	return bundleOf(r.Pages.Document("regions", doc.EachGroup, page)), err
}
