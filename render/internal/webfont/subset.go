package webfont

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
	"unicode/utf16"

	"golang.org/x/image/font/sfnt"
)

// tables makes the subset as a TrueType font. Its glyphs are in the order of its characters, after a blank one.
// fpdf can cut fonts too, but it keeps hints and drops kerning.
func (s subset) tables() tables {
	from := sourceOf(s.face)
	glyphs := []int{from.glyphOf(' ')}
	for _, r := range s.characters {
		glyphs = append(glyphs, from.glyphOf(r))
	}
	renumber := func(part int) int {
		if !slices.Contains(glyphs, part) {
			glyphs = append(glyphs, part)
		}
		return slices.Index(glyphs, part)
	}
	var outlines, metrics []byte
	offsets := longs(0)
	for i := 0; i < len(glyphs); i++ { // the list grows by the parts of accented letters
		outlines = padded(append(outlines, from.outline(glyphs[i], renumber)...))
		offsets = append(offsets, longs(len(outlines))...)
		metrics = append(metrics, words(from.metrics(glyphs[i]))...)
	}
	cut := from.cut(len(glyphs), outlines, offsets, metrics)
	cut["cmap"] = s.characterMap()
	if s.pairs != "" {
		cut["kern"] = s.kerning(int(from.font.UnitsPerEm()))
	}
	return cut
}

// cut gives the tables of a font with other glyphs, but for its map of characters.
func (s *source) cut(count int, outlines, offsets, metrics []byte) tables {
	const noGlyphNames, postHeader = 0x30000, 32
	return tables{
		"OS/2": s.tables["OS/2"],
		"glyf": append(outlines, longs(0)...), // browsers refuse an empty table, as that of a lone space would be
		"head": patched(patched(s.tables["head"], headLongOffsets, words(1)), headChecksum, longs(0)),
		"hhea": patched(s.tables["hhea"], hheaMetrics, words(count)),
		"hmtx": metrics,
		"loca": offsets,
		"maxp": patched(s.tables["maxp"], maxpGlyphs, words(count)),
		"name": names(s.font),
		"post": patched(s.tables["post"][:postHeader], 0, longs(noGlyphNames)),
	}
}

// characterMap is in format 4, for Windows' Unicode.
func (s subset) characterMap() []byte {
	const closing = 0xFFFF
	var firsts, lasts, shifts []int
	glyph := 1
	for _, r := range rangesOf(s.characters) {
		firsts = append(firsts, int(r.first))
		lasts = append(lasts, int(r.last))
		shifts = append(shifts, glyph-int(r.first))
		glyph += int(r.last-r.first) + 1
	}
	count := len(firsts) + 1
	return slices.Concat(
		words(0, 1, 3, 1), longs(12),
		words(4, 16+8*count, 0, 2*count), searchHints(count, 2),
		words(lasts...), words(closing, 0), words(firsts...), words(closing), words(shifts...), words(1), make([]byte, 2*count),
	)
}

// kerning is the old kern table, a plain list of pairs.
func (s subset) kerning(unitsPerEm int) []byte {
	const header, pairLength, horizontal = 14, 6, 1
	const mostPairs = (math.MaxUint16 - header) / pairLength
	characters, pairs := []rune(s.characters), []rune(s.pairs)
	count := min(len(pairs)/2, mostPairs)
	table := slices.Concat(words(0, 1, 0, header+pairLength*count, horizontal, count), searchHints(count, pairLength))
	for p := range slices.Chunk(pairs[:2*count], 2) {
		left, _ := slices.BinarySearch(characters, p[0])
		right, _ := slices.BinarySearch(characters, p[1])
		units := math.Round(float64(s.face.Kerning(p[0], p[1])) * float64(unitsPerEm))
		table = append(table, words(left+1, right+1, int(units))...)
	}
	return table
}

// names keeps the font's names and its copyright.
func names(font *sfnt.Font) []byte {
	const windows, unicode, english = 3, 1, 0x409
	kept := []sfnt.NameID{sfnt.NameIDCopyright, sfnt.NameIDFamily, sfnt.NameIDSubfamily, sfnt.NameIDFull, sfnt.NameIDPostScript}
	table := words(0, len(kept), 6+12*len(kept))
	var texts []byte
	for _, id := range kept {
		name := utf16.Encode([]rune(sound(font.Name(nil, id))))
		table = append(table, words(windows, unicode, english, int(id), 2*len(name), len(texts))...)
		for _, unit := range name {
			texts = binary.BigEndian.AppendUint16(texts, unit)
		}
	}
	return append(table, texts...)
}

// searchHints are the three numbers that TrueType puts before a sorted list.
func searchHints(count, entryLength int) []byte {
	steps := bits.Len(uint(count)) - 1
	return words(entryLength<<steps, steps, entryLength*(count-1<<steps))
}

func words(values ...int) []byte {
	data := make([]byte, 0, 2*len(values))
	for _, value := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(value))
	}
	return data
}

func longs(values ...int) []byte {
	data := make([]byte, 0, 4*len(values))
	for _, value := range values {
		data = binary.BigEndian.AppendUint32(data, uint32(value))
	}
	return data
}

func patched(table []byte, at int, field []byte) []byte {
	return slices.Concat(table[:at], field, table[at+len(field):])
}

// padded fills data up to a multiple of four bytes.
func padded(data []byte) []byte { return append(data, make([]byte, -len(data)&3)...) }
