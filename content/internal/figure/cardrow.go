package figure

import (
	"strconv"

	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
)

// CardRow shows the top corner of the three lowest cards, with one number marked where it stands, and the answer below each.
func (a *Artist) CardRow(number coins.Square, yes, no string) doc.Drawing {
	const width, height, gap, size, shown = 19 * doc.MM, 19 * doc.MM, 2.4 * doc.MM, 9.5 * doc.Pt, 4
	layer := &doc.Layer{Shared: true}
	for i, value := range []coins.Place{4, 2, 1} {
		card := doc.Area(frameLine+(width+gap)*doc.Length(i), frameLine, width, height)
		layer.Add(doc.Box{Rect: card, Radius: 2, Paint: doc.Paint{Fill: doc.Panel, Stroke: doc.Black, Width: frameLine * 0.7}})
		for place, q := range coins.ShapeOf(2 * shown).Region(value) {
			at := doc.Pos(card.X+width*(0.3+0.4*doc.Length(place%2)), card.Y+height*(0.26+0.34*doc.Length(place/2)))
			entry := label(at, strconv.Itoa(int(q)), size, doc.Black)
			if q == number {
				rim, face := goldDiscs([]doc.Point{at}, 2.9)
				layer.Add(rim, face)
			}
			if place == 0 {
				entry.Style, entry.Ink, entry.Size = doc.Heavy, doc.Accent, size*1.3
			}
			layer.Add(entry)
		}
		answer := label(doc.Pos(card.Centre().X, card.Bottom()+size*0.9), no, size, doc.Soft)
		if value.Holds(number) {
			answer.Text, answer.Style, answer.Ink = yes, doc.Bold, doc.Black
		}
		layer.Add(label(doc.Pos(card.Centre().X, card.Y+height*0.8), "…", size, doc.Soft), answer)
	}
	return doc.Drawing{Size: doc.Size{W: 3*width + 2*gap + 2*frameLine, H: height + size*1.7}, Layers: []*doc.Layer{layer}}
}
