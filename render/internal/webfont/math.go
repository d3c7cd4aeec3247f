package webfont

import (
	"encoding/base64"
	"maps"
	"slices"
	"sync"

	"printkit/internal/mathfont"
)

var mathSource = sync.OnceValue(func() *source {
	s := &source{}
	s.read(mathfont.TTF(), "MATH")
	return s
})

// MathRule gives the rule for the family Formulas: the font of formulas, with a glyph for each of these characters and all its sizes.
// Glyphs keep their numbers and the others are left empty, so the MATH table can stay as it is.
func MathRule(glyphOf map[rune]mathfont.ID) string {
	from := mathSource()
	kept := map[int]bool{}
	for _, id := range glyphOf {
		for _, form := range mathfont.Forms(id) {
			kept[int(form)] = true
		}
	}
	var outlines, metrics []byte
	offsets := longs(0)
	count := from.font.NumGlyphs()
	for glyph := range count {
		var advance, bearing int
		if kept[glyph] {
			outlines = padded(append(outlines, from.outline(glyph, func(part int) int { return part })...))
			advance, bearing = from.metrics(glyph)
		}
		offsets = append(offsets, longs(len(outlines))...)
		metrics = append(metrics, words(advance, bearing)...)
	}
	cut := from.cut(count, outlines, offsets, metrics)
	cut["MATH"], cut["cmap"] = from.tables["MATH"], wideCharacterMap(glyphOf)
	return "@font-face{font-family:Formulas;src:url(data:font/woff;base64," + base64.StdEncoding.EncodeToString(woff(cut)) + ")}\n"
}

// wideCharacterMap is in format 12, which reaches the alphabets beyond U+FFFF.
func wideCharacterMap(glyphOf map[rune]mathfont.ID) []byte {
	table := slices.Concat(words(0, 1, 3, 10), longs(12), words(12, 0), longs(16+12*len(glyphOf), 0, len(glyphOf)))
	for _, r := range slices.Sorted(maps.Keys(glyphOf)) {
		table = append(table, longs(int(r), int(r), int(glyphOf[r]))...)
	}
	return table
}
