package figure

import (
	"strconv"

	"printkit/internal/doc"
)

// Halving draws how many candidates are left after each answer, as bars that shrink.
func Halving(left []int) doc.Drawing {
	const width, pitch, size = 80 * doc.MM, 5.2 * doc.MM, 10 * doc.Pt
	start, layer := digitsWidth(len(left), size)+3, &doc.Layer{}
	for i, count := range left {
		y, length := pitch*(doc.Length(i)+0.5), width*doc.Length(count)/doc.Length(left[0])
		layer.Add(
			doc.Label{At: doc.Pos(start-3, y), Text: strconv.Itoa(i), Size: size, Ink: doc.Soft, Align: doc.Right},
			doc.Box{Rect: doc.Area(start, y-pitch*0.34, length, pitch*0.68), Paint: doc.Paint{Fill: doc.Tint, Stroke: doc.Accent, Width: fineLine * 1.5}},
			doc.Label{At: doc.Pos(start+length+2, y), Text: strconv.Itoa(count), Size: size, Style: doc.Bold, Ink: doc.Accent},
		)
	}
	return doc.Drawing{Size: doc.Size{W: start + width + 2 + digitsWidth(left[0], size), H: pitch * doc.Length(len(left))}, Layers: []*doc.Layer{layer}}
}
