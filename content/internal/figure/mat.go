package figure

import (
	"strconv"

	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
)

// MatSide is the number of squares along one part of a playing mat.
const MatSide = 4

// MatPart draws the part of a mat that starts at a square. Each square has its number and its name
// above a ring for the coin, and its foot below.
func MatPart(shape coins.Shape, first coins.Square, cell, smallest doc.Length, foot func(coins.Square) string) doc.Drawing {
	g := grid{Shape: coins.Shape{Rows: MatSide, Columns: MatSide}, cell: cell}
	layer, pad := &doc.Layer{}, cell*0.05
	large, small := max(smallest, cell*0.16), max(smallest, cell*0.095)
	g.drawLines(layer)
	for place := range g.squares() {
		q, r := first+shape.At(g.Row(place), g.Column(place)), g.square(place)
		top := r.Y + pad + large*capEms/2
		layer.Add(
			doc.Discs{Centres: []doc.Point{r.Centre()}, Radius: min(cell*0.29, cell/2-2*pad-small*capEms), Paint: doc.Paint{Stroke: doc.Soft, Width: fineLine, Dashed: true}},
			doc.Label{At: doc.Pos(r.X+pad, top), Text: strconv.Itoa(int(q)), Size: large, Style: doc.Bold, Ink: doc.Black},
			doc.Label{At: doc.Pos(r.Right()-pad, top), Text: shape.Name(q), Size: small, Ink: doc.Soft, Align: doc.Right},
			bold(label(doc.Pos(r.Centre().X, r.Bottom()-pad-small*capEms/2), foot(q), small, doc.Accent)),
		)
	}
	return doc.Drawing{Size: doc.Size{W: MatSide * cell, H: MatSide * cell}, Layers: []*doc.Layer{layer}}
}
