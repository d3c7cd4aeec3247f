package formula

import (
	"strings"
	"unicode/utf8"

	"printkit/internal/doc"
	"printkit/internal/mathfont"
	"printkit/internal/text"
)

// glyphs makes a box of one run, from glyphs that are placed along an axis.
func glyphs(pieces []mathfont.Piece, axis mathfont.Axis, st style) Box {
	run := text.Run{Shaped: true}
	var b Box
	for i, piece := range pieces {
		glyph := mathfont.Load(piece.ID)
		at := text.Point{X: piece.At}
		if axis == mathfont.Upwards {
			at = text.Point{Y: -piece.At}
		}
		run.Draw(at, glyph.Outline)
		run.Width = max(run.Width, at.X+glyph.Width)
		if i == 0 {
			b.Ascent, b.Descent = glyph.Ascent, glyph.Descent
		}
		b.Ascent, b.Descent = max(b.Ascent, glyph.Ascent-at.Y), max(b.Descent, glyph.Descent+at.Y)
		b.slant = glyph.Slant
	}
	size := st.scale()
	return Box{
		Width: run.Width * size, Ascent: b.Ascent * size, Descent: b.Descent * size, slant: b.slant * size,
		signs: []Sign{{Run: run, Size: size, Ink: st.ink}},
	}
}

func stretched(sign rune, axis mathfont.Axis, size em, st style) Box {
	return glyphs(mathfont.Stretched(mathfont.Find(sign), axis, size/st.scale()), axis, st)
}

// onAxis centres a box on the level of a fraction's rule.
func onAxis(b Box, st style) Box { return raised(b, st.of(mathfont.AxisHeight)-(b.Ascent-b.Descent)/2) }

// isLarge reports whether a sign is one such as ∑, which is larger in a display.
func isLarge(sign doc.MathSign) bool {
	return sign.Class == doc.Operator && utf8.RuneCountInString(sign.Text) == 1 && len(sign.Text) > 1
}

func (s *Setter) sign(sign doc.MathSign, st style) Box {
	if isLarge(sign) {
		return largeOperator([]rune(sign.Text)[0], st)
	}
	var pieces []mathfont.Piece
	var pen em
	for _, r := range sign.Alphabet.Spell(sign.Text) {
		id := mathfont.Find(r)
		if id == 0 {
			return s.words(doc.MathText{Text: sign.Text}, st)
		}
		pieces = append(pieces, mathfont.Piece{ID: id, At: pen})
		pen += mathfont.Load(id).Width
	}
	b := glyphs(pieces, mathfont.Sideways, st)
	if len(pieces) != 1 {
		b.slant = 0
		return b
	}
	b.Width += b.slant
	b.accentShift = mathfont.Load(pieces[0].ID).AccentAt*st.scale() - b.Width/2
	return b
}

func largeOperator(sign rune, st style) Box {
	const displayIntegral = 2 // ems: the font's least height leaves an integral shorter than the fraction after it
	var height em
	switch {
	case st.isDisplay() && strings.ContainsRune("∫∬∭∮", sign):
		height = displayIntegral * st.scale()
	case st.isDisplay():
		height = st.of(mathfont.DisplayOperatorMinHeight)
	}
	return onAxis(stretched(sign, mathfont.Upwards, height, st), st)
}

// words sets text in the fonts of the page.
func (s *Setter) words(words doc.MathText, st style) Box {
	const descender = 0.21
	runs, err := s.Fonts.Runs(words.Text, words.Style)
	if s.err == nil {
		s.err = err
	}
	size := st.scale()
	b := Box{Ascent: text.CapHeight * size, Descent: descender * size}
	for _, run := range runs {
		run = run.Spaced(s.Spacing)
		drawn := text.Run{Shaped: true, Width: run.Width}
		for at, glyph := range run.Letters() {
			drawn.Draw(at, glyph)
		}
		b.signs = append(b.signs, Sign{text.Point{X: b.Width}, drawn, size, st.ink})
		b.Width += run.Width * size
	}
	return b
}

// bracket is at least this high, or else nothing but a little room.
func bracket(sign rune, height em, st style) Box {
	const missing = 0.12
	if sign == 0 {
		return Box{Width: missing * st.scale()}
	}
	b := onAxis(stretched(sign, mathfont.Upwards, height, st), st)
	b.slant = 0
	return b
}
