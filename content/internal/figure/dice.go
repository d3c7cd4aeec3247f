package figure

import (
	"slices"
	"strconv"

	"printkit/internal/doc"
	"printkit/internal/puzzle/dice"
)

// strip is a dial's digits along a board's edge.
type strip struct {
	digits         []int
	alongTop       bool
	name           string
	offset, across doc.Length // of its middle from the edge, and its breadth
}

// dials places the strips above the board and on its right, and gives the room that they take.
func (g grid) dials(sides int) (strips []strip, top, right doc.Length) {
	top, right = g.label*0.3, g.label*0.3
	for i, dial := range slices.Backward(dice.Game{Shape: g.Shape, Sides: sides}.Dials()) {
		pitch, used := digitsWidth(dial.Size-1, g.label)+g.label*0.8, &right
		digits, alongTop := dial.Strip(g.Shape)
		if alongTop {
			pitch, used = g.label*1.3, &top
		}
		strips = append(strips, strip{digits, alongTop, dice.DialName(i), *used + pitch/2, pitch * 0.88})
		*used += pitch
	}
	return strips, top, right
}

func (g grid) drawDials(layer *doc.Layer, sides int) {
	board := g.rect()
	strips, _, _ := g.dials(sides)
	for _, s := range strips {
		x, y := board.Right()+s.offset, board.Y-s.offset
		band, name := doc.Area(x-s.across/2, board.Y, s.across, board.H), doc.Pos(x, board.Y-g.label*0.7)
		if s.alongTop {
			band, name = doc.Area(board.X, y-s.across/2, board.W, s.across), doc.Pos(board.X-g.label*0.55, y)
		}
		layer.Add(doc.Box{Rect: band, Radius: g.label / 4, Paint: doc.Filled(doc.Tint)}, bold(label(name, s.name, g.label, doc.Accent)))
		for line, digit := range s.digits {
			at := doc.Pos(x, g.square(g.At(line, 0)).Centre().Y)
			if s.alongTop {
				at = doc.Pos(g.square(g.At(0, line)).Centre().X, y)
			}
			layer.Add(label(at, strconv.Itoa(digit), g.label, doc.Accent))
		}
	}
}

// faceWidth is the share of a square that a die's number may take.
const faceWidth = 0.58

func (g grid) drawBlankDice(layer *doc.Layer) {
	for q := range g.squares() {
		layer.Add(doc.Box{Rect: g.square(q).Inset(g.cell * 0.16), Radius: g.cell * 0.15, Paint: doc.Stroked(doc.Black, fineLine*1.3)})
	}
}

// Dice draws a board with its dice, and the digits of its dials along the edges.
func (a *Artist) Dice(board dice.Board, marks Marks) doc.Drawing {
	style := BoardStyle{Shape: board.Shape, Edge: Dials, Sides: board.Sides}
	g, size := a.grid(style, withDice)
	faces, numerals := &doc.Layer{}, max(g.label, g.cell*min(0.42, faceWidth/digitsWidth(board.Sides, 1)))
	for q := range g.squares() {
		faces.Add(bold(label(g.square(q).Centre(), strconv.Itoa(board.Face(q)), numerals, doc.Black)))
	}
	return doc.Drawing{Size: size, Layers: append([]*doc.Layer{a.background(style, withDice, g), faces}, g.marks(style, marks)...)}
}
