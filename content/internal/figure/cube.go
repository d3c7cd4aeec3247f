package figure

import (
	"strconv"

	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
)

// cubeEdges are the directions in which flipping each coin leads. No edge passes behind a corner.
var cubeEdges = map[int][]doc.Point{
	2: {{Y: 30}, {X: 36}},
	3: {{X: 16, Y: -16}, {Y: 33}, {X: 32}},
	4: {{Y: 32}, {X: 38}, {X: 26.9, Y: 22.6}, {X: 26.9, Y: -22.6}},
}

// classPaints differ on a photocopy too, and each corner also has its class's number.
var classPaints = []doc.Paint{
	{Fill: doc.White, Stroke: doc.Black, Width: 0.25 * doc.MM}, {Fill: doc.Accent, Stroke: doc.Accent, Width: 0.25 * doc.MM},
	{Fill: doc.Gold, Stroke: doc.Black, Width: 0.55 * doc.MM}, {Fill: doc.SecondTint, Stroke: doc.Second, Width: 1.1 * doc.MM},
}

// Faces spells out a board's coins, square by square.
func (a *Artist) Faces(board coins.Board) string {
	faces := ""
	for q := range coins.Square(board.Squares()) {
		faces += a.Face(board, q)
	}
	return faces
}

// Face is the letter on one coin.
func (a *Artist) Face(board coins.Board, q coins.Square) string {
	if board.IsHeads(q) {
		return a.Heads
	}
	return a.Tails
}

// Cube draws all boards of 2, 3 or 4 squares as corners, with an edge for each flip. Stuck ones get a dashed ring.
func (a *Artist) Cube(corners []coins.Corner) doc.Drawing {
	radius, small := 6*doc.MM, 8.2*doc.Pt
	if a.LargePrint { // layout enlarges a figure until its type is large, so the type grows against the edges
		radius, small = 6.8*doc.MM, 11.2*doc.Pt
	}
	margin := radius + 1.8*doc.MM
	edges := cubeEdges[corners[0].Board.Squares()]
	origin, size := doc.Pos(margin, margin), doc.Size{W: 2 * margin, H: 2 * margin}
	for _, edge := range edges {
		origin.Y, size.W, size.H = origin.Y-min(edge.Y, 0), size.W+edge.X, size.H+max(edge.Y, -edge.Y)
	}
	lines, discs := &doc.Layer{}, &doc.Layer{}
	for index, corner := range corners {
		at := origin
		for q, edge := range edges {
			if index>>q&1 == 1 {
				at = at.Add(edge)
			}
		}
		for q, edge := range edges {
			if index>>q&1 == 0 {
				lines.Add(doc.Line(at, at.Add(edge), doc.Stroked(doc.Fine, 0.4*doc.MM)))
			}
		}
		paint, ink := classPaints[corner.Class], doc.Black
		if paint.Fill == doc.Accent {
			ink = doc.White
		}
		if corner.Stuck {
			dashes := doc.Paint{Stroke: doc.Signal, Width: 0.5 * doc.MM, Dashed: true}
			discs.Add(doc.Discs{Centres: []doc.Point{at}, Radius: radius + 1.4, Paint: dashes})
		}
		discs.Add(doc.Discs{Centres: []doc.Point{at}, Radius: radius, Paint: paint},
			label(at.Add(doc.Pos(0, -1.9)), a.Faces(corner.Board), small, ink),
			bold(label(at.Add(doc.Pos(0, 2.3)), strconv.Itoa(int(corner.Class)), 12*doc.Pt, ink)))
	}
	return doc.Drawing{Size: size, Layers: []*doc.Layer{lines, discs}}
}
