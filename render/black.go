package render

import (
	"context"
	"slices"

	"printkit/internal/doc"
	"printkit/render/internal/copier"
	"printkit/render/internal/layout"
)

// pages is layout.Pages, in the ink that each section asks for.
func (r Renderer) pages(ctx context.Context, document *doc.Document, emit func(layout.Page) error) error {
	var black copier.Copier
	return layout.Pages(ctx, r.fonts, document, func(page layout.Page) error { return emit(black.Page(page)) })
}

// inked gives a document's figures the ink that each section asks for. It serves the formats that have no pages.
func inked(document *doc.Document) *doc.Document {
	var black copier.Copier
	redrawn := *document
	redrawn.Sections = func(yield func(doc.Section) bool) {
		for section := range document.Settled() {
			if section.Setup.BlackInk {
				section = section.Rewritten(func(blocks []doc.Block) []doc.Block {
					return doc.Redrawn(blocks, black.Layers, black.Image, copier.Ink)
				})
				section.Notes = slices.Clone(section.Notes)
				for i, note := range section.Notes {
					section.Notes[i] = new(*note)
					section.Notes[i].Blocks = doc.Redrawn(note.Blocks, black.Layers, black.Image, copier.Ink)
				}
				section.Deck = inkedDeck(section.Deck, &black)
			}
			if !yield(section) {
				return
			}
		}
	}
	return &redrawn
}

func inkedDeck(deck *doc.Deck, black *copier.Copier) *doc.Deck {
	if deck == nil {
		return nil
	}
	side := func(figure *doc.Figure) *doc.Figure {
		if figure != nil {
			figure = new(*figure)
			figure.Drawing.Layers = black.Layers(figure.Drawing.Layers)
		}
		return figure
	}
	redrawn := *deck
	redrawn.Cards = slices.Clone(deck.Cards)
	for i, card := range deck.Cards {
		redrawn.Cards[i] = doc.Card{Face: side(card.Face), Back: side(card.Back)}
	}
	return &redrawn
}
