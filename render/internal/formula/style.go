package formula

import (
	"printkit/internal/doc"
	"printkit/internal/mathfont"
)

// style is what a part inherits from those around it.
type style struct {
	size    doc.MathSize
	cramped bool // something stands above it, so its exponents stay low
	ink     doc.Ink
	full    em // the type size outside scripts
	least   em // no type is smaller
	fence   em // the height of the brackets around it
}

func (s style) isDisplay() bool { return s.size == doc.DisplaySize }

func (s style) isSmall() bool { return s.size >= doc.ScriptSize }

// scale is the type size.
func (s style) scale() em {
	size := s.full
	switch s.size {
	case doc.ScriptSize:
		size = mathfont.ScriptScale.Of(size)
	case doc.TinySize:
		size = mathfont.ScriptScriptScale.Of(size)
	case doc.SameSize, doc.DisplaySize, doc.TextSize:
	}
	return max(size, s.least)
}

// of gives one of the font's measures at this size.
func (s style) of(constant mathfont.Constant) em { return constant.Em() * s.scale() }

// either gives the first measure in a display, and else the second.
func (s style) either(display, other mathfont.Constant) em {
	if s.isDisplay() {
		return s.of(display)
	}
	return s.of(other)
}

func (s style) sized(size doc.MathSize) style {
	if size != doc.SameSize {
		s.size = size
	}
	return s
}

func (s style) script() style { return s.sized(min(max(s.size+1, doc.ScriptSize), doc.TinySize)) }

func (s style) numerator() style { return s.sized(min(s.size+1, doc.TinySize)) }

func (s style) cramp() style {
	s.cramped = true
	return s
}

// spacing is TeX's table of the space between two classes, in eighteenths of an em. Scripts get only those marked by a plus.
var spacing = [...]string{
	doc.Ordinary:    "0+450003",
	doc.Operator:    "++050003",
	doc.Binary:      "44004004",
	doc.Relation:    "55005005",
	doc.Opening:     "00000000",
	doc.Closing:     "0+450003",
	doc.Punctuation: "33033333",
	doc.Inner:       "3+453033",
}

// gapsOf gives the space before each part of a row, in ems of its own size.
func gapsOf(row doc.MathRow, small bool) []em {
	gaps := make([]em, len(row))
	before := doc.Opening
	for i, class := range row.Classes() {
		if _, is := row[i].(doc.MathSpace); is {
			continue
		}
		_, isFence := row[i].(doc.MathFence)
		switch entry := spacing[before][class]; {
		case isFence && (before == doc.Ordinary || before == doc.Closing): // f\left(x\right) is no wider than f(x)
		case entry == '+':
			gaps[i] = 3.0 / 18
		case !small:
			gaps[i] = em(entry-'0') / 18
		}
		before = class
	}
	return gaps
}
