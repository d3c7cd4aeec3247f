package figure

import (
	"strconv"
	"strings"

	"printkit/internal/doc"
	"printkit/internal/text"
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
			number := strings.Replace(strconv.Itoa(mm), "-", "−", 1)
			layer.Add(
				label(centre.Add(doc.Pos(along, -away-size*0.8)), number, size, doc.Black),
				doc.Label{At: centre.Add(doc.Pos(away+size*0.4, along)), Text: number, Size: size, Ink: doc.Black},
			)
		}
	}
	name := max(size, 14*doc.Pt)
	layer.Add(
		bold(label(centre.Add(doc.Pos(-half-name*1.2, -away+2)), "X", name, doc.Second)),
		bold(label(centre.Add(doc.Pos(away-2, half+name*1.5)), "Y", name, doc.Accent)),
	)
	box := doc.Size{W: 16 * doc.MM, H: 10 * doc.MM}
	drawReading(layer, doc.Area(centre.X-half-name*2-box.W, centre.Y-away+2-box.H/2, box.W, box.H), doc.Second)
	drawReading(layer, doc.Area(centre.X+away-2+name*0.8, centre.Y+half+name*1.5-box.H/2, box.W, box.H), doc.Accent)
}

// drawReading is a box to write a reading in.
func drawReading(layer *doc.Layer, area doc.Rect, ink doc.Ink) {
	layer.Add(doc.Box{Rect: area, Radius: 1.5 * doc.MM, Paint: doc.Stroked(ink, 0.35*doc.MM)})
}

// Steps lists what to do in a cream panel at the top of a room, each step after its number.
func Steps(fonts *text.Fonts, layer *doc.Layer, room doc.Rect, steps []string, largest, smallest doc.Length) error {
	for size := max(largest, smallest); ; size = max(size*0.94, smallest) {
		written, err := stepsIn(fonts, room, steps, size)
		if err == nil || size == smallest {
			layer.Add(written.Shapes...)
			return err
		}
	}
}

func stepsIn(fonts *text.Fonts, room doc.Rect, steps []string, size doc.Length) (doc.Layer, error) {
	pad := min(size*1.3, room.W/30)
	written, y := doc.Layer{Shapes: make([]doc.Shape, 1)}, room.Y+pad
	for i, step := range steps {
		badge := doc.Pos(room.X+pad+size*0.7, y+size*0.62)
		written.Add(
			doc.Discs{Centres: []doc.Point{badge}, Radius: size * 0.7, Paint: doc.Filled(doc.Black)},
			bold(label(badge, strconv.Itoa(i+1), size, doc.White)),
		)
		left := badge.X + size*1.3
		passage := Passage{Paragraphs: []string{step}, Smallest: size, Ink: doc.Black}
		height, err := passage.Write(fonts, &written, doc.Area(left, y, room.Right()-pad-left, room.Bottom()-pad-y))
		if err != nil {
			return doc.Layer{}, err
		}
		y += height + pad*0.7
	}
	panel := doc.Area(room.X, room.Y, room.W, y+pad*0.3-room.Y)
	paint := doc.Paint{Fill: doc.Panel, Stroke: doc.Black, Width: 0.4 * doc.MM}
	written.Shapes[0] = doc.Box{Rect: panel, Radius: 3.5 * doc.MM, Paint: paint}
	return written, nil
}
