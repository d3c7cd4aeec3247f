// Package formula sets mathematics: on paper by TeX's rules, with the measures of the font's MATH table, and for browsers as MathML.
package formula

import (
	"printkit/internal/doc"
	"printkit/internal/text"
)

type em = text.Em

// Box is mathematics that has been set. It is measured from the left end of its baseline, in ems of the text around it.
type Box struct {
	Width, Ascent, Descent text.Em
	signs                  []Sign
	rules                  []Rule
	inner                  []placed
	slant                  em // how far left of its right edge a subscript starts
	accentShift            em // how far right of its middle an accent belongs
}

// Sign is a run of glyphs on a baseline. They are only outlines: the Text of a Piece is what a program reads.
type Sign struct {
	At   text.Point
	Run  text.Run
	Size text.Em
	Ink  doc.Ink // NoInk for that of the text
}

// Rule is a straight line.
type Rule struct {
	From, To text.Point
	Width    text.Em
	Ink      doc.Ink
}

type placed struct {
	at  text.Point
	box *Box
}

// Marks gives all that a box draws.
func (b *Box) Marks() (signs []Sign, rules []Rule) {
	var gather func(box *Box, origin text.Point)
	gather = func(box *Box, origin text.Point) {
		moved := func(p text.Point) text.Point { return text.Point{X: origin.X + p.X, Y: origin.Y + p.Y} }
		for _, sign := range box.signs {
			signs = append(signs, Sign{moved(sign.At), sign.Run, sign.Size, sign.Ink})
		}
		for _, rule := range box.rules {
			rules = append(rules, Rule{moved(rule.From), moved(rule.To), rule.Width, rule.Ink})
		}
		for _, inner := range box.inner {
			gather(inner.box, moved(inner.at))
		}
	}
	gather(b, text.Point{})
	return signs, rules
}

// put adds another box, with its baseline raised. It leaves the width alone.
func (b *Box) put(other Box, x, raise em) {
	b.inner = append(b.inner, placed{text.Point{X: x, Y: -raise}, &other})
	b.Ascent = max(b.Ascent, other.Ascent+raise)
	b.Descent = max(b.Descent, other.Descent-raise)
}

// add puts another box at the right end.
func (b *Box) add(other Box) {
	b.put(other, b.Width, 0)
	b.Width += other.Width
}

// centre puts another box over the middle of the width.
func (b *Box) centre(other Box, raise em) { b.put(other, (b.Width-other.Width)/2, raise) }

// line draws between two points, whose heights count upwards.
func (b *Box) line(x1, height1, x2, height2, width em, ink doc.Ink) {
	b.rules = append(b.rules, Rule{text.Point{X: x1, Y: -height1}, text.Point{X: x2, Y: -height2}, width, ink})
}

func (b *Box) height() em { return b.Ascent + b.Descent }

// raised gives a box that stands higher, and reaches only as far as its content does.
func raised(b Box, by em) Box {
	moved := Box{Width: b.Width, slant: b.slant}
	moved.put(b, 0, by)
	moved.Ascent, moved.Descent = b.Ascent+by, b.Descent-by
	return moved
}
