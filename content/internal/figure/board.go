package figure

import (
	"slices"
	"strconv"

	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
)

// Edge is what stands along a board's top and right.
type Edge uint8

// The edges.
const (
	PlainEdge Edge = iota
	Bars           // which files and ranks make each region
	Ranges         // the numbers of each row
	Dials          // the digits of each file and rank, for dice
)

// BoardStyle is how a board is drawn, whatever lies on it.
type BoardStyle struct {
	Shape    coins.Shape
	Edge     Edge
	Sides    int // of the dice, which decide the Dials
	Numbered bool
	Small    bool        // one of several side by side
	Region   coins.Place // shaded; 0 for none
}

// Marks point squares out. They are nil where there is nothing to show.
type Marks struct {
	Key, Flip  *coins.Square
	AsSolution bool // the flip, or else the key, is what the pupil has to find
}

// Artist draws boards, and keeps the layers that they share.
type Artist struct {
	Heads, Tails string // the coins' letters
	LargePrint   bool
	backgrounds  map[backgroundKey]*doc.Layer
}

type backgroundKey struct {
	BoardStyle
	pieces pieces
}

// pieces is what lies on the squares.
type pieces uint8

const (
	noPieces pieces = iota
	withCoins
	withDice
)

func (a *Artist) grid(style BoardStyle, on pieces) (grid, doc.Size) {
	g := grid{Shape: style.Shape, label: 9 * doc.Pt}
	switch columns := style.Shape.Columns; {
	case columns <= 2:
		g.cell, g.label = 15, 10*doc.Pt
	case columns <= 4:
		g.cell, g.label = 11.5, 9.5*doc.Pt
	case columns <= 8 && (style.Small || on == noPieces):
		g.cell = 7.2
	case columns <= 8:
		g.cell = 8.4
	default:
		g.cell = 6.6
	}
	if style.Numbered && on != noPieces {
		g.cell = max(g.cell*1.1, 10.8)
	}
	if a.LargePrint { // layout enlarges a figure until its type is large, so here the type grows against the squares
		g.label = 13 * doc.Pt
		if style.Shape.Squares() > 100 && style.Numbered {
			g.cell = 8.6
		}
	}
	if on == withDice {
		g.cell = max(g.cell, digitsWidth(style.Sides, g.label)/faceWidth)
	}
	top, right := markLine, markLine
	switch style.Edge {
	case Bars:
		_, top, right = g.bars()
	case Ranges:
		right = g.rangesWidth()
	case Dials:
		_, top, right = g.dials(style.Sides)
	}
	left := digitsWidth(g.Rows, g.label) + g.labelGap()
	g.origin = doc.Pos(left, top)
	return g, doc.Size{W: g.rect().Right() + max(right, left/2), H: g.footY() + g.label*0.6}
}

func (a *Artist) background(style BoardStyle, on pieces, g grid) *doc.Layer {
	key := backgroundKey{style, on}
	if layer, found := a.backgrounds[key]; found {
		return layer
	}
	layer := &doc.Layer{Shared: true}
	if style.Region != 0 {
		for _, band := range g.bands(style.Region) {
			g.shade(layer, band)
		}
	}
	g.drawLines(layer)
	switch on {
	case withCoins:
		g.drawRims(layer, style)
	case withDice:
		g.drawBlankDice(layer)
	}
	g.drawNames(layer)
	switch style.Edge {
	case Bars:
		g.drawBars(layer)
	case Ranges:
		g.drawRanges(layer)
	case Dials:
		g.drawDials(layer, style.Sides)
	}
	switch {
	case style.Numbered && on == noPieces:
		g.drawNumbers(layer, style.Region.Holds)
	case style.Numbered:
		g.drawCornerNumbers(layer, style.Region.Holds)
	}
	if a.backgrounds == nil {
		a.backgrounds = map[backgroundKey]*doc.Layer{}
	}
	a.backgrounds[key] = layer
	return layer
}

// Empty draws a board with no coins.
func (a *Artist) Empty(style BoardStyle, marks Marks) doc.Drawing {
	g, size := a.grid(style, noPieces)
	return doc.Drawing{Size: size, Layers: append([]*doc.Layer{a.background(style, noPieces, g)}, g.marks(style, marks)...)}
}

// Shaded draws a numbered board with any set of squares shaded.
// Its shapes are made when they are needed: it has a thousand, and a handout may show thousands of such boards.
func (a *Artist) Shaded(shape coins.Shape, region []coins.Square) doc.Drawing {
	g, size := a.grid(BoardStyle{Shape: shape, Numbered: true}, noPieces)
	draw := func(layer *doc.Layer) {
		for _, q := range region {
			g.shade(layer, g.square(q))
		}
		g.drawLines(layer)
		g.drawNames(layer)
		g.drawNumbers(layer, func(q coins.Square) bool { return slices.Contains(region, q) })
	}
	return doc.Drawing{Size: size, Layers: []*doc.Layer{{Draw: draw}}}
}

// drawNumbers clears the hatching behind each shaded number.
func (g grid) drawNumbers(layer *doc.Layer, shaded func(coins.Square) bool) {
	size := max(g.label, g.cell*0.36)
	w, h := min(g.cell*0.9, digitsWidth(max(10, g.Squares()-1), size)+size*0.4), size*(capEms+0.45)
	for q := range g.squares() {
		centre := g.square(q).Centre()
		number := label(centre, strconv.Itoa(int(q)), size, doc.Soft)
		if shaded(q) {
			layer.Add(doc.Box{Rect: doc.Area(centre.X-w/2, centre.Y-h/2, w, h), Radius: h / 4, Paint: doc.Filled(doc.White)})
			number.Ink, number.Style = doc.Black, doc.Bold
		}
		layer.Add(number)
	}
}

func (g grid) drawCornerNumbers(layer *doc.Layer, shaded func(coins.Square) bool) {
	size, pad := g.label*0.9, g.cell*0.07
	for q := range g.squares() {
		r := g.square(q)
		if shaded(q) {
			layer.Add(doc.Box{Rect: doc.Area(r.X+frameLine/2, r.Y+frameLine/2, digitsWidth(int(q), size)+1.4*pad, size*capEms+1.4*pad), Paint: doc.Filled(doc.White)})
		}
		layer.Add(doc.Label{At: doc.Pos(r.X+pad, r.Y+pad+size*capEms/2), Text: strconv.Itoa(int(q)), Size: size, Ink: doc.Soft})
	}
}

// piece is where a coin or die lies: in the middle, or clear of the number in the corner.
func (g grid) piece(style BoardStyle, q coins.Square) (centre doc.Point, radius doc.Length) {
	centre = g.square(q).Centre()
	if style.Numbered {
		return centre.Add(doc.Pos(g.cell*0.09, g.cell*0.11)), g.cell * 0.3
	}
	return centre, g.cell * 0.37
}

func (g grid) drawRims(layer *doc.Layer, style BoardStyle) {
	rims := doc.Discs{Paint: doc.Paint{Fill: doc.White, Stroke: doc.Soft, Width: fineLine}}
	for q := range g.squares() {
		centre, radius := g.piece(style, q)
		rims.Centres, rims.Radius = append(rims.Centres, centre), radius
	}
	layer.Add(rims)
}

// Coins draws a board with its coins. Heads are solid discs; where a region is shaded, only those in it.
func (a *Artist) Coins(style BoardStyle, board coins.Board, marks Marks) doc.Drawing {
	g, size := a.grid(style, withCoins)
	_, radius := g.piece(style, 0)
	solid := doc.Discs{Radius: radius + fineLine/2, Paint: doc.Filled(doc.Accent)}
	layer := &doc.Layer{Shapes: make([]doc.Shape, 1, 1+g.Squares())}
	for q := range g.squares() {
		centre, _ := g.piece(style, q)
		letter := label(centre, a.Tails, max(g.label, radius*1.05), doc.Soft)
		if board.IsHeads(q) {
			letter.Text, letter.Style = a.Heads, doc.Bold
			if style.Region == 0 || style.Region.Holds(q) {
				letter.Ink, solid.Centres = doc.White, append(solid.Centres, centre)
			}
		}
		layer.Add(letter)
	}
	layer.Shapes[0] = solid
	return doc.Drawing{Size: size, Layers: append([]*doc.Layer{a.background(style, withCoins, g), layer}, g.marks(style, marks)...)}
}

// marks frames the key's square and rings the coin to flip: two shapes, so no colour is needed.
func (g grid) marks(style BoardStyle, marks Marks) []*doc.Layer {
	var layers []*doc.Layer
	if marks.Key != nil {
		frame := doc.Box{Rect: g.square(*marks.Key), Paint: doc.Stroked(doc.Signal, markLine*1.4)}
		layers = append(layers, &doc.Layer{Shapes: []doc.Shape{frame}, Solution: marks.AsSolution && marks.Flip == nil})
	}
	if marks.Flip != nil {
		centre, radius := g.piece(style, *marks.Flip)
		ring := doc.Discs{Centres: []doc.Point{centre}, Radius: radius + markLine*0.95, Paint: doc.Stroked(doc.Pen, markLine*0.75)}
		layers = append(layers, &doc.Layer{Shapes: []doc.Shape{ring}, Solution: marks.AsSolution})
	}
	return layers
}
