package figure

import (
	"strconv"
	"strings"

	"printkit/internal/doc"
)

// CalibrationReach is how far the cross and the scales reach from their centre.
const CalibrationReach = 32 * doc.MM

// Cross is the front of a test sheet, heavy enough to show through the paper.
func Cross(layer *doc.Layer, centre doc.Point) {
	for _, arm := range []doc.Point{doc.Pos(CalibrationReach, 0), doc.Pos(0, CalibrationReach)} {
		layer.Add(doc.Line(centre.Add(arm), centre.Add(doc.UpsideDown.Apply(arm)), doc.Stroked(doc.Black, 0.4*doc.MM)))
	}
}

// Scales is the back: millimetres across and down, which the cross cuts at 0 on a true printer.
func Scales(layer *doc.Layer, centre doc.Point, size doc.Length) {
	const half, away = 10, 22 * doc.MM
	labelEvery := 5
	if size > 8*doc.Pt {
		labelEvery = half
	}
	for mm := -half; mm <= half; mm++ {
		along, tick := doc.Length(mm), 2*doc.MM
		if mm%5 == 0 {
			tick = 4 * doc.MM
		}
		paint := doc.Stroked(doc.Black, 0.15*doc.MM)
		layer.Add(
			doc.Line(centre.Add(doc.Pos(along, -away)), centre.Add(doc.Pos(along, -away+tick)), paint),
			doc.Line(centre.Add(doc.Pos(away, along)), centre.Add(doc.Pos(away-tick, along)), paint),
		)
		if mm%labelEvery == 0 {
			text := strings.Replace(strconv.Itoa(mm), "-", "−", 1)
			layer.Add(
				label(centre.Add(doc.Pos(along, -away-size*0.8)), text, size, doc.Black),
				doc.Label{At: centre.Add(doc.Pos(away+size*0.4, along)), Text: text, Size: size, Ink: doc.Black},
			)
		}
	}
	name := max(size, 14*doc.Pt)
	layer.Add(
		bold(label(centre.Add(doc.Pos(-half-name*1.2, -away+2)), "X", name, doc.Accent)),
		bold(label(centre.Add(doc.Pos(away-2, half+name*1.2)), "Y", name, doc.Accent)),
	)
}
