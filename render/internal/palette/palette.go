// Package palette gives each ink its colour.
package palette

import (
	"encoding/hex"

	"printkit/internal/doc"
)

// Colour is red, green and blue.
type Colour [3]uint8

// Hex is the colour as CSS writes it.
func (c Colour) Hex() string { return "#" + hex.EncodeToString(c[:]) }

// Swatch is an ink's name in style sheets, and its colour on paper.
type Swatch struct {
	Name   string
	Colour Colour
}

var swatches = map[doc.Ink]Swatch{
	doc.NoInk:  {},
	doc.Black:  {"black", Colour{0x1a, 0x1d, 0x24}},
	doc.Soft:   {"soft", Colour{0x50, 0x57, 0x63}},
	doc.Accent: {"accent", Colour{0x1d, 0x4e, 0x7e}},
	doc.Signal: {"signal", Colour{0xb4, 0x3a, 0x0c}},
	doc.Pen:    {"pen", Colour{0xa8, 0x1c, 0x3c}},
	doc.Tint:   {"tint", Colour{0xd5, 0xe6, 0xf6}},
	doc.Panel:  {"panel", Colour{0xef, 0xf3, 0xf8}},
	doc.White:  {"white", Colour{0xff, 0xff, 0xff}},
}

// Of looks an ink up.
func Of(ink doc.Ink) Swatch { return swatches[ink] }
