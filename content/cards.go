package content

import (
	"slices"

	"printkit/content/internal/cardset"
	"printkit/internal/deck"
	"printkit/internal/doc"
	"printkit/internal/option"
)

var maxOption = option.NewNumber(option.Spec{Name: "max", Default: "128", Min: 2, Max: 1024, Help: "the highest number that the spectator may choose"})

var cards = Printable{
	Name:    "cards",
	Summary: "Make the magic cards and the performer's guide",
	About:   "Writes cards to cut out, and a guide with the secret.",
	Example: "printkit cards\nprintkit cards --max 63",
	Options: []option.Spec{maxOption.Spec, cardFormatOption.Spec},
	build:   buildCards,
}

func buildCards(r *request) (doc.Bundle, error) {
	return cardset.Build(r.Teacher, cardset.Order{Deck: deck.NewBinary(maxOption.In(r.Values)), JSON: slices.Contains(r.formats(), doc.JSON)})
}
