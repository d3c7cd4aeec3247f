package copier

import (
	"math"
	"slices"

	"printkit/internal/doc"
	"printkit/internal/look"
)

// black is pure, unlike the palette's.
var black = doc.RGB(0, 0, 0)

// Shades of grey, from 0 for black to 1 for white, and differences between them.
const (
	nearlyBlack = 0.25
	dark        = 0.6
	tint        = 0.85
	noticeable  = 0.06
	striking    = 0.15
)

// hairline stands in for a pale line, and edges a fill that would else be lost.
const hairline = 0.12 * doc.MM

// tone is what lies at a point: how light it was, and whether it has become black.
type tone struct {
	grey  float64
	black bool
}

func greyOf(ink doc.Ink) float64 { return look.ColourOf(ink).Grey() }

func (t tone) contrast(ink doc.Ink) float64 { return math.Abs(t.grey - greyOf(ink)) }

// Ink is black for a dark ink, and white for a pale one.
func Ink(ink doc.Ink) doc.Ink {
	if greyOf(ink) < dark {
		return black
	}
	return doc.White
}

func textInk(ink doc.Ink, under tone) doc.Ink {
	switch {
	case under.black:
		return doc.White
	case under.contrast(ink) < noticeable: // its ground is not known: a photograph, say
		return Ink(ink)
	}
	return black
}

// repainted gives a paint in black and white, for a shape that lies on these tones.
func repainted(paint doc.Paint, under []tone) doc.Paint {
	ground := under[max(0, slices.IndexFunc(under, func(t tone) bool { return !t.black }))] // black only if all are
	switch {
	case paint.Fill == doc.NoInk && paint.Stroke == doc.NoInk:
		return paint
	case paint.Fill == doc.NoInk:
		return line(paint, ground)
	}
	fill, outlined := paint.Fill, paint.Stroke != doc.NoInk && paint.Stroke != paint.Fill
	paint.Fill = Ink(fill)
	if _, free := fill.RGB(); free && outlined && greyOf(fill) > nearlyBlack && Ink(paint.Stroke) == black {
		paint.Fill = doc.White // artwork becomes line art; the palette's dark inks carry meaning, and stay
	}
	merges := slices.ContainsFunc(under, func(t tone) bool { return t.black && t.contrast(fill) > noticeable })
	blends := slices.ContainsFunc(under, func(t tone) bool { return !t.black && t.contrast(fill) < striking })
	switch {
	case paint.Fill == black && merges && !outlined:
		return edged(paint, doc.White, 2*hairline)
	case paint.Fill == black && merges && ground.black:
		paint.Stroke = doc.White
	case outlined:
		return line(paint, tone{grey: max(ground.grey, greyOf(fill)), black: ground.black && paint.Fill == black})
	case paint.Fill == doc.White && !ground.black && !blends:
		return edged(paint, black, hairline)
	case paint.Stroke != doc.NoInk:
		paint.Stroke = paint.Fill
	}
	return paint
}

func edged(paint doc.Paint, ink doc.Ink, width doc.Length) doc.Paint {
	return doc.Paint{Fill: paint.Fill, EvenOdd: paint.EvenOdd, Stroke: ink, Width: width}
}

// line gives a paint's stroke its ink.
func line(paint doc.Paint, ground tone) doc.Paint {
	switch contrast := ground.contrast(paint.Stroke); {
	case ground.black && contrast > noticeable:
		paint.Stroke = doc.White
	case Ink(paint.Stroke) == black:
		paint.Stroke = black
	case contrast < noticeable, greyOf(paint.Stroke) > tint && contrast < striking:
		paint.Stroke = doc.White
	default:
		paint.Stroke, paint.Width = black, min(paint.Width, hairline)
	}
	return paint
}
