package figure

import (
	"strconv"

	"printkit/internal/doc"
	"printkit/internal/puzzle/dice"
)

// faceWidth is the share of a square that a die's number may take.
const faceWidth = 0.62

func blankDie(square doc.Rect) doc.Box {
	paint := doc.Paint{Fill: doc.Panel, Stroke: doc.Black, Width: fineLine * 1.3}
	return doc.Box{Rect: square.Inset(square.H * 0.13), Radius: square.H * 0.17, Paint: paint}
}

func (g grid) drawBlankDice(layer *doc.Layer) {
	for q := range g.squares() {
		layer.Add(blankDie(g.square(q)))
	}
}

// Dice draws a board with its dice, and the digits of its dials along the edges.
func (a *Artist) Dice(board dice.Board, boxes bool, marks Marks) doc.Drawing {
	style := BoardStyle{Shape: board.Shape, Sides: board.Sides, Boxes: boxes, Threads: true}
	style = a.fitted(style, withDice)
	g, size := a.grid(style, withDice)
	faces, numerals := &doc.Layer{}, max(g.label, g.cell*min(0.44, faceWidth/digitsWidth(board.Sides, 1)))
	for q := range g.squares() {
		faces.Add(bold(label(g.square(q).Centre(), strconv.Itoa(board.Face(q)), numerals, doc.Black)))
	}
	layers := append([]*doc.Layer{a.background(style, withDice, g), faces}, g.marks(style, marks)...)
	if boxes {
		layers = append(layers, a.tally(g, style).filledIn(board.Face, marks.Counts)...)
	}
	return doc.Drawing{Size: size, Layers: layers}
}
