package text

import (
	"bytes"
	"iter"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
)

// Fonts measures and sets text. It is safe for concurrent use.
// A nil *Fonts is the embedded fonts alone, which cover Latin, Greek, Cyrillic, Hebrew and Arabic.
type Fonts struct {
	finder Finder

	mutex     sync.Mutex // go-text's faces and shapers keep state
	embedded  [Faces]*font.Face
	segmenter shaping.Segmenter
	harfbuzz  shaping.HarfbuzzShaper
}

// Finder finds faces for the characters that the embedded fonts lack. Fonts calls it from one goroutine at a time.
type Finder interface {
	// Find gives the faces that have a character, best first.
	Find(need Need) iter.Seq[*font.Face]
}

// Need describes a character to a Finder.
type Need struct {
	Character rune
	Bold      bool
}

// NewFonts adds a finder's faces to the embedded fonts.
func NewFonts(finder Finder) *Fonts { return &Fonts{finder: finder} }

var embeddedOnly Fonts

func (f *Fonts) orEmbedded() *Fonts {
	if f == nil {
		return &embeddedOnly
	}
	return f
}

func (f *Fonts) embeddedFace(face Face) *font.Face {
	if f.embedded[face] == nil {
		parsed, err := font.ParseTTF(bytes.NewReader(face.TTF()))
		if err != nil {
			panic("text: an embedded font is damaged: " + err.Error())
		}
		f.embedded[face] = parsed
	}
	return f.embedded[face]
}

type resolver struct {
	fonts *Fonts
	word  string
	bold  bool
}

func (r resolver) ResolveFace(c rune) *font.Face {
	latin := r.fonts.embeddedFace(Regular)
	if r.bold {
		latin = r.fonts.embeddedFace(Bold)
	}
	if _, has := latin.NominalGlyph(c); has && unicode.In(c, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Inherited) {
		return latin
	}
	if r.fonts.finder != nil {
		for face := range r.fonts.finder.Find(Need{Character: c, Bold: r.bold}) {
			return face
		}
	}
	return r.fonts.embeddedFace(Symbols)
}
