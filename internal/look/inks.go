// Package look holds what printables look like: the inks, the type scale and the spacing.
package look

import (
	"encoding/hex"
	"slices"

	"printkit/internal/doc"
)

// Colour is red, green and blue.
type Colour [3]uint8

// Hex is the colour as CSS writes it.
func (c Colour) Hex() string { return "#" + hex.EncodeToString(c[:]) }

// Grey is how light the colour is to a copier, from 0 for black to 1 for white.
func (c Colour) Grey() float64 {
	return (0.299*float64(c[0]) + 0.587*float64(c[1]) + 0.114*float64(c[2])) / 255
}

// Swatch is an ink of the palette.
type Swatch struct {
	Ink    doc.Ink
	Name   string // of its variable in style sheets
	Colour Colour
}

// palette is in the order of the inks' numbers.
var palette = [...]Swatch{
	{doc.Black, "black", Colour{0x1c, 0x21, 0x43}},
	{doc.Soft, "soft", Colour{0x53, 0x5b, 0x75}},
	{doc.Accent, "accent", Colour{0x08, 0x6e, 0x73}},
	{doc.Signal, "signal", Colour{0xc9, 0x3a, 0x1b}},
	{doc.Pen, "pen", Colour{0xa8, 0x1c, 0x3c}},
	{doc.Tint, "tint", Colour{0xd5, 0xef, 0xec}},
	{doc.Panel, "panel", Colour{0xff, 0xf5, 0xdc}},
	{doc.White, "white", Colour{0xff, 0xff, 0xff}},
	{doc.Second, "second", Colour{0x63, 0x40, 0x9e}},
	{doc.SecondTint, "second-tint", Colour{0xeb, 0xe4, 0xf7}},
	{doc.Gold, "gold", Colour{0xff, 0xc5, 0x3d}},
	{doc.Fine, "fine", Colour{0x7f, 0x86, 0x9c}},
	{doc.Faint, "faint", Colour{0xc5, 0xca, 0xd8}},
}

// Palette lists the named inks.
func Palette() []Swatch { return slices.Clone(palette[:]) }

// ColourOf gives an ink's colour on paper.
func ColourOf(ink doc.Ink) Colour {
	if colour, free := ink.RGB(); free || ink == doc.NoInk {
		return colour
	}
	return palette[ink-doc.Black].Colour
}

// InkOf gives the palette's ink of a colour, or else a free one.
func InkOf(colour Colour) doc.Ink {
	for _, swatch := range palette {
		if swatch.Colour == colour {
			return swatch.Ink
		}
	}
	return doc.RGB(colour[0], colour[1], colour[2])
}
