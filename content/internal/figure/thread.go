package figure

import (
	"strconv"

	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
	"printkit/internal/puzzle/dice"
)

// Thread is a region or a dial: a weight for each column, or else for each row.
// A region's weights are 1 and 0, and are drawn as dots.
type Thread struct {
	Name        string
	DownColumns bool
	Weights     []int
	IsDial      bool
}

// Threads lists a board's regions, or its dials if it has dice with some sides. The highest comes first.
func Threads(shape coins.Shape, sides int) []Thread {
	var threads []Thread
	if sides > 0 {
		for i, dial := range (dice.Game{Shape: shape, Sides: sides}).Dials() {
			digits, downColumns := dial.Strip(shape)
			threads = append(threads, Thread{dice.DialName(i), downColumns, digits, true})
		}
		return threads
	}
	for _, place := range shape.Places() {
		digits, downColumns := dice.Dial{Place: coins.Square(place), Size: 2}.Strip(shape)
		threads = append(threads, Thread{strconv.Itoa(int(place)), downColumns, digits, false})
	}
	return threads
}

// chipSize is the size of a chip that holds a name.
func chipSize(name string, size doc.Length) doc.Size {
	return doc.Size{W: doc.Length(max(len(name), 2))*digitEms*size + size*0.5, H: size * 1.3}
}

// drawChip writes a thread's name in a small box of its colour.
func (t Thread) drawChip(layer *doc.Layer, centre doc.Point, chip doc.Size, size doc.Length) {
	ink, tint := Inks(t.DownColumns)
	box := doc.Area(centre.X-chip.W/2, centre.Y-chip.H/2, chip.W, chip.H)
	layer.Add(
		doc.Box{Rect: box, Radius: chip.H * 0.3, Paint: doc.Paint{Fill: tint, Stroke: ink, Width: fineLine * 1.2}},
		bold(label(centre, t.Name, size, ink)),
	)
}

// drawWeights draws the thread from its first dot to its chip. A dial has its digits in place of dots.
func (t Thread) drawWeights(layer *doc.Layer, at func(line int) doc.Point, chip doc.Point, size doc.Length) {
	ink, _ := Inks(t.DownColumns)
	dots := doc.Discs{Radius: size * 0.39, Paint: doc.Filled(ink)}
	for line, weight := range t.Weights {
		switch {
		case t.IsDial && weight == 0:
			layer.Add(label(at(line), "×0", size, doc.Soft))
		case t.IsDial:
			layer.Add(bold(label(at(line), "×"+strconv.Itoa(weight), size, ink)))
		case weight > 0:
			dots.Centres = append(dots.Centres, at(line))
		}
	}
	if !t.IsDial {
		layer.Add(doc.Line(dots.Centres[0], chip, doc.Stroked(ink, fineLine)), dots)
	}
}
