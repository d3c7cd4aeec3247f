package doc

// Deck is cards to cut out. They are printed at their exact size, never scaled.
type Deck struct {
	Size  Size
	Cards []Card
	// RulerLabel states the length of the sheet's ruler, given in millimetres.
	RulerLabel func(millimetres int) string
}

// Card is one card.
type Card struct {
	Face *Figure
}

// Figures lists the cards' faces, for formats that have no sheets.
func (d *Deck) Figures() []*Figure {
	return mapped(d.Cards, func(card Card) *Figure { return card.Face })
}
