package figure

import (
	"slices"
	"strconv"

	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
)

// bar is a row of strokes along a board's edge that shows one region's files or ranks.
type bar struct {
	place  coins.Place
	offset doc.Length // of its middle from the edge
}

// bars places the bars above the board and on its right, and gives the room that they take.
func (g grid) bars() (bars []bar, top, right doc.Length) {
	top, right = g.label*0.12, g.label*0.1
	for _, place := range slices.Backward(g.Places()) {
		if g.ByFiles(place) {
			pitch := g.label * 1.04
			bars, top = append(bars, bar{place, top + pitch/2}), top+pitch
		} else {
			pitch := max(digitsWidth(int(place), g.label)+g.label*0.3, g.label*1.1)
			bars, right = append(bars, bar{place, right + pitch/2}), right+pitch
		}
	}
	return bars, top, right
}

func (g grid) drawBars(layer *doc.Layer) {
	thick, inset := g.label*0.34, g.cell*0.06
	board := g.rect()
	bars, _, _ := g.bars()
	for _, b := range bars {
		x, y := board.Right()+b.offset, board.Y-b.offset
		name := bold(label(doc.Pos(x, board.Y-g.label*0.64), strconv.Itoa(int(b.place)), g.label, doc.Accent))
		guide := doc.Line(doc.Pos(x, board.Y), doc.Pos(x, board.Bottom()-inset-thick), doc.Stroked(doc.Soft, fineLine/2))
		if g.ByFiles(b.place) {
			name.At, name.Align = doc.Pos(board.X+g.label*0.75, y), doc.Right
			guide.Points = []doc.Point{doc.Pos(board.X+g.label, y), doc.Pos(board.Right()-inset-thick, y)}
		}
		layer.Add(guide, name)
		for _, band := range g.bands(b.place) {
			stroke := doc.Area(x-thick/2, band.Y+inset, thick, band.H-2*inset)
			if g.ByFiles(b.place) {
				stroke = doc.Area(band.X+inset, y-thick/2, band.W-2*inset, thick)
			}
			layer.Add(doc.Box{Rect: stroke, Radius: thick / 2, Paint: doc.Filled(doc.Accent)})
		}
	}
}

func (g grid) rangesWidth() doc.Length {
	return g.labelGap() + 2*digitsWidth(g.Squares()-1, g.label) + g.label*digitEms
}

// drawRanges writes each row's first and last number beside it.
func (g grid) drawRanges(layer *doc.Layer) {
	for row := range g.Rows {
		first := g.At(row, 0)
		text := strconv.Itoa(int(first)) + "–" + strconv.Itoa(int(first)+g.Columns-1)
		layer.Add(doc.Label{At: doc.Pos(g.rect().Right()+g.labelGap(), g.square(first).Centre().Y), Text: text, Size: g.label, Ink: doc.Soft})
	}
}
