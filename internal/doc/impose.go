package doc

// CardMargin is how near the paper's edge a card sheet may print.
const CardMargin = 5.2 * MM

// cutGap parts the cards from the ruler, and leaves room for the ends of the cut lines.
const cutGap = 2.8 * MM

// Imposition is where cards of one size go on a portrait sheet.
type Imposition struct {
	Columns, Rows int
	Turn          Turn // of every card
	Strip         Rect // kept free for the ruler
	StripTurn     Turn
	first         Rect
}

// PerSheet is 0 if no card fits.
func (p Imposition) PerSheet() int { return p.Columns * p.Rows }

// Slot is the place of a card, counted along the rows.
func (p Imposition) Slot(place int) Rect {
	slot := p.first
	slot.X += slot.W * Length(place%p.Columns)
	slot.Y += slot.H * Length(place/p.Columns)
	return slot
}

// stripDepth holds two lines of the smallest type.
func (s Setup) stripDepth() Length { return 2.6 * s.SmallestType() }

// CardArea is the room that cards may fill when their size is left to the paper.
func (s Setup) CardArea() Size {
	paper := s.Paper.Size()
	return Size{paper.W - 2*(CardMargin+cutGap), paper.H - 2*(CardMargin+cutGap) - s.stripDepth()}
}

// Impose fits as many cards as it can, upright or turned, with the ruler at the foot or the side.
func (s Setup) Impose(card Size) Imposition {
	const slack = 1e-6
	paper, depth := s.Paper.Size(), s.stripDepth()
	inside := Area(0, 0, paper.W, paper.H).Inset(CardMargin)
	var best Imposition
	for _, turn := range []Turn{Upright, TurnedLeft} {
		slot := card
		if turn != Upright {
			slot = card.Turned()
		}
		for _, stripTurn := range []Turn{Upright, TurnedLeft} {
			room, strip := inside, Area(inside.X+cutGap, inside.Bottom()-depth, inside.W-2*cutGap, depth)
			if stripTurn == Upright {
				room.H -= depth + cutGap
			} else {
				room.W, strip = room.W-depth-cutGap, Area(inside.Right()-depth, inside.Y+cutGap, depth, inside.H-2*cutGap)
			}
			plan := Imposition{Turn: turn, Strip: strip, StripTurn: stripTurn}
			plan.Columns, plan.Rows = int(room.W/slot.W+slack), int(room.H/slot.H+slack)
			spare := Size{room.W - slot.W*Length(plan.Columns), room.H - slot.H*Length(plan.Rows)}
			plan.first = Area(room.X+spare.W/2, room.Y+spare.H/2, slot.W, slot.H)
			if plan.PerSheet() > best.PerSheet() {
				best = plan
			}
		}
	}
	return best
}
