// Package doctext spells documents as YAML, so that a test case can be read without Go's brackets:
//
//   - Heading: {Level: 1, Text: Coins}
//   - Paragraph: {Text: [Flip, {bold italic: " one "}, {plain: coin, link: "https://example.org"}]}
//
// Names are those of package doc, and fields that are zero are left out.
package doctext

import (
	"reflect"

	"printkit/internal/doc"
)

// Blocks has an empty block of every kind.
func Blocks() []doc.Block {
	return []doc.Block{
		&doc.Masthead{}, &doc.Beside{},
		&doc.Heading{}, &doc.Paragraph{}, &doc.List{}, &doc.Note{}, &doc.Code{}, &doc.Rule{}, &doc.PageBreak{},
		&doc.Figure{}, &doc.Image{}, &doc.Answer{}, &doc.Reveal{}, &doc.PaperOnly{}, &doc.Fields{}, &doc.Grid{},
		&doc.Table{}, &doc.Game{}, &doc.Shelf{},
	}
}

// Shapes has an empty shape of every kind.
func Shapes() []doc.Shape {
	return []doc.Shape{doc.Box{}, doc.Discs{}, doc.Path{}, doc.Curve{}, doc.Label{}, doc.Bitmap{}, doc.Group{}, doc.Stamp{}}
}

// kinds finds the type of a block or shape by its name.
func kinds() map[string]reflect.Type {
	all := map[string]reflect.Type{}
	for _, block := range Blocks() {
		all[reflect.TypeOf(block).Elem().Name()] = reflect.TypeOf(block)
	}
	for _, shape := range Shapes() {
		all[reflect.TypeOf(shape).Name()] = reflect.TypeOf(shape)
	}
	return all
}

// constants names the values of each enumeration, from 0.
var constants = map[reflect.Type][]string{
	reflect.TypeOf(doc.Body):      {"body", "lead", "aside"},
	reflect.TypeOf(doc.Left):      {"left", "centre", "right"},
	reflect.TypeOf(doc.Reading):   {"reading", "writing", "compact"},
	reflect.TypeOf(doc.NormalGap): {"normal", "tight"},
	reflect.TypeOf(doc.Upright):   {"upright", "left", "upside-down", "right"},
	reflect.TypeOf(doc.NoInk): {
		"none", "black", "soft", "accent", "signal", "pen", "tint", "panel", "white", "second", "second-tint", "gold", "fine", "faint",
	},
	reflect.TypeOf(doc.MoveTo): {"move", "line", "curve", "close"},
}

// styles names the bits of a doc.Style, from the lowest.
var styles = []string{"bold", "italic", "mono", "raised", "struck", "solution", "heavy", "medium", "boxed", "lowered", "underlined"}
