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

// CardMargin is how near the paper's edge a card sheet may print.
const CardMargin = 5.2 * MM

// RulerStrip is the depth that a card sheet keeps free, along one edge, for its ruler.
func (s Setup) RulerStrip() Length { return 5*MM + 1.3*s.SmallestType() }

// CardArea is the room for cards on a sheet that has its ruler at the foot.
func (s Setup) CardArea() Size {
	const cutMarks = 3 * MM
	paper := s.Paper.Size()
	return Size{paper.W - 2*(CardMargin+cutMarks), paper.H - 2*CardMargin - cutMarks - s.RulerStrip()}
}

// Figures lists the cards' faces, for formats that have no sheets.
func (d *Deck) Figures() []*Figure { return mapped(d.Cards, func(card Card) *Figure { return card.Face }) }
