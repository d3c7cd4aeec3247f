package figure

import (
	"strconv"

	"printkit/internal/doc"
)

// Halving draws how many candidates are left after each answer, as bars that shrink.
func Halving(left []int) doc.Drawing {
	const width, pitch, size = 48 * doc.MM, 6.4 * doc.MM, 10 * doc.Pt
	start, layer := digitsWidth(len(left), size)+3, &doc.Layer{}
	lengthOf := func(count int) doc.Length { return width * doc.Length(count) / doc.Length(left[0]) }
	for i, count := range left {
		y, length, before := pitch*(doc.Length(i)+0.5), lengthOf(count), lengthOf(left[max(i-1, 0)])
		paint := doc.Paint{Fill: doc.Tint, Stroke: doc.Accent, Width: 0.35 * doc.MM}
		if count == 1 {
			paint = doc.Paint{Fill: doc.Gold, Stroke: doc.Black, Width: 0.35 * doc.MM}
		}
		if i > 0 { // what the answer has ruled out
			gone := doc.Area(start, y-pitch*0.34, before, pitch*0.68)
			layer.Add(doc.Box{Rect: gone, Radius: min(1, gone.W/2), Paint: doc.Paint{Stroke: doc.Fine, Width: 0.2 * doc.MM, Dashed: true}})
		}
		end := length
		if before-length < digitsWidth(count, size)+3 {
			end = before
		}
		layer.Add(
			doc.Label{At: doc.Pos(start-3, y), Text: strconv.Itoa(i), Size: size, Ink: doc.Soft, Align: doc.Right},
			doc.Box{Rect: doc.Area(start, y-pitch*0.34, length, pitch*0.68), Radius: min(1, length/2), Paint: paint},
			doc.Label{At: doc.Pos(start+end+2, y), Text: strconv.Itoa(count), Size: size, Style: doc.Bold, Ink: doc.Black},
		)
	}
	whole := doc.Size{W: start + width + 2 + digitsWidth(left[0], size), H: pitch * doc.Length(len(left))}
	return doc.Drawing{Size: whole, Layers: []*doc.Layer{layer}}
}
