package webfont

import (
	"bytes"
	"encoding/binary"
	"slices"
	"sync"

	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/sfnt"

	"printkit/internal/text"
)

// tables are those of a TrueType font, by tag.
type tables map[string][]byte

// Where the fields that we need lie in their tables, in bytes.
const (
	headChecksum    = 8
	headLongOffsets = 50
	hheaMetrics     = 34
	maxpGlyphs      = 4
)

// source is an embedded face, ready to be cut.
type source struct {
	load   sync.Once
	font   *sfnt.Font
	tables tables
}

var sources [text.Faces]source

func sourceOf(face text.Face) *source {
	s := &sources[face]
	s.load.Do(func() { s.read(face.TTF()) })
	return s
}

// read loads the tables that every font needs, and any others that are named.
func (s *source) read(file []byte, others ...string) {
	s.font = sound(sfnt.Parse(file))
	loader := sound(opentype.NewLoader(bytes.NewReader(file)))
	s.tables = tables{}
	for _, tag := range append(others, "OS/2", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "post") {
		s.tables[tag] = sound(loader.RawTable(opentype.MustNewTag(tag)))
	}
}

// sound takes the result of reading an embedded font, which no input can spoil.
func sound[T any](value T, err error) T {
	if err != nil {
		panic("webfont: an embedded font is damaged: " + err.Error())
	}
	return value
}

func word(data []byte, at int) int { return int(binary.BigEndian.Uint16(data[at:])) }

func (s *source) glyphOf(r rune) int { return int(sound(s.font.GlyphIndex(nil, r))) }

// metrics gives a glyph's advance and left bearing. The last glyphs of a font may share one advance.
func (s *source) metrics(glyph int) (advance, bearing int) {
	table, full := s.tables["hmtx"], word(s.tables["hhea"], hheaMetrics)
	if glyph < full {
		return word(table, 4*glyph), word(table, 4*glyph+2)
	}
	return word(table, 4*(full-1)), word(table, 4*full+2*(glyph-full))
}

func (s *source) offset(glyph int) int {
	if word(s.tables["head"], headLongOffsets) == 0 {
		return 2 * word(s.tables["loca"], 2*glyph)
	}
	return int(binary.BigEndian.Uint32(s.tables["loca"][4*glyph:]))
}

const glyphHeader = 10

// outline copies a glyph without its hints. One that is made of other glyphs gets their numbers from renumber.
func (s *source) outline(glyph int, renumber func(int) int) []byte {
	data := s.tables["glyf"][s.offset(glyph):s.offset(glyph+1)]
	if len(data) == 0 {
		return nil
	}
	contours := int(int16(word(data, 0)))
	if contours < 0 {
		return composite(slices.Clone(data), renumber)
	}
	hints := glyphHeader + 2*contours
	return slices.Concat(data[:hints], words(0), data[hints+2+word(data, hints):])
}

func composite(data []byte, renumber func(int) int) []byte {
	const wideOffsets, oneScale, more, twoScales, matrix, hinted = 0x1, 0x8, 0x20, 0x40, 0x80, 0x100
	for at := glyphHeader; ; {
		flags := word(data, at)
		copy(data[at:], words(flags&^hinted, renumber(word(data, at+2))))
		at += 6
		for flag, length := range map[int]int{wideOffsets: 2, oneScale: 2, twoScales: 4, matrix: 8} {
			if flags&flag != 0 {
				at += length
			}
		}
		if flags&more == 0 {
			return data[:at]
		}
	}
}
