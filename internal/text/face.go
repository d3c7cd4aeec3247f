// Package text measures text and breaks it into lines.
//
// Every character is checked against a font here, before anything draws it.
package text

import (
	"math"
	"sync"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/liberation/liberationmonobold"
	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansbolditalic"
	"codeberg.org/go-fonts/liberation/liberationsansitalic"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"printkit/internal/doc"
)

// Face is one of the embedded fonts.
type Face uint8

// The faces.
const (
	Regular Face = iota
	Bold
	Italic
	BoldItalic
	Mono
	MonoBold
	Symbols // for signs that the others lack
	Faces   // the number of faces
)

// Em is a length in multiples of the type size.
type Em float64

// At converts to a length for a type size.
func (e Em) At(size doc.Length) doc.Length { return doc.Length(e) * size }

// CapHeight is the height of capitals and digits.
const CapHeight Em = 0.69

var files = [Faces][]byte{
	liberationsansregular.TTF, liberationsansbold.TTF, liberationsansitalic.TTF, liberationsansbolditalic.TTF,
	liberationmonoregular.TTF, liberationmonobold.TTF, dejavusans.TTF,
}

// TTF is the face's font file.
func (f Face) TTF() []byte { return files[f] }

func faceOf(style doc.Style) Face {
	face := Regular
	switch {
	case style.Has(doc.Mono):
		face = Mono
	case style.Has(doc.Italic):
		face = Italic
	}
	if style.Has(doc.Bold) {
		face++
	}
	return face
}

// metrics answers for ASCII from a table, since nearly all text is ASCII.
type metrics struct {
	load  sync.Once
	font  *sfnt.Font
	ascii [128]Em
}

var allMetrics [Faces]metrics

func (f Face) metrics() *metrics {
	m := &allMetrics[f]
	m.load.Do(func() {
		parsed, err := sfnt.Parse(f.TTF())
		if err != nil {
			panic("text: an embedded font is damaged: " + err.Error())
		}
		m.font = parsed
		for c := ' '; c <= '~'; c++ {
			m.ascii[c] = m.lookUp(c)
		}
	})
	return m
}

// advance is a character's width, or 0 if the face cannot draw it alone.
func (f Face) advance(r rune) Em {
	m := f.metrics()
	if int(r) < len(m.ascii) {
		return m.ascii[r]
	}
	return m.lookUp(r)
}

func (m *metrics) lookUp(r rune) Em {
	if r > math.MaxUint16 { // fpdf cannot embed these
		return 0
	}
	glyph, err := m.font.GlyphIndex(nil, r)
	if err != nil || glyph == 0 {
		return 0
	}
	width, err := m.font.GlyphAdvance(nil, glyph, fixed.I(1000), font.HintingNone)
	if err != nil {
		return 0
	}
	return Em(width.Round()) / 1000 // PDF keeps widths in thousandths
}
