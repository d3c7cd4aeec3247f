package layout

import (
	"slices"

	"printkit/internal/doc"
)

// cardSheets sets cards edge to edge, so that a guillotine needs few cuts.
func (s *setter) cardSheets(deck *doc.Deck) []Page {
	paper, area := s.document.Setup.Paper.Size(), s.document.Setup.CardArea()
	columns, rows := int(area.W/deck.Size.W+1e-6), int(area.H/deck.Size.H+1e-6)
	if columns*rows == 0 {
		s.tooSmall("a card")
		return nil
	}
	origin := doc.Pos((paper.W-doc.Length(columns)*deck.Size.W)/2, doc.CardMargin+3)
	var pages []Page
	for cards := range slices.Chunk(deck.Cards, columns*rows) {
		page := Page{Size: paper}
		for i, card := range cards {
			at := origin.Add(doc.Pos(doc.Length(i%columns)*deck.Size.W, doc.Length(i/columns)*deck.Size.H))
			page.Items = append(page.Items, Open{Role: Figure, Alt: card.Face.Alt}, Art{At: at, Drawing: card.Face.Drawing, Scale: 1}, Close{},
				Ornament{doc.Box{Rect: doc.Area(at.X, at.Y, deck.Size.W, deck.Size.H), Paint: doc.Stroked(doc.Soft, hairline), Cut: true}})
		}
		pages = append(pages, page)
	}
	return pages
}
