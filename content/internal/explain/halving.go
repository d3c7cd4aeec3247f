package explain

import (
	"printkit/content/internal/figure"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/puzzle/cards"
)

// Halving shows the candidates that are left after each answer.
func (e Explainer) Halving(choices int) *doc.Figure {
	left := cards.Halvings(choices)
	return &doc.Figure{
		Drawing: figure.Halving(left),
		Alt:     e.Book.Plain("handout.alt-halving", phrase.Values{"list": phrase.Str(phrase.Commas(left))}),
	}
}
