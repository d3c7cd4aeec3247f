package html

import (
	"maps"
	"slices"
	"unicode"

	"printkit/internal/doc"
	"printkit/internal/mathfont"
	"printkit/internal/text"
	"printkit/render/internal/formula"
	"printkit/render/internal/webfont"
	"printkit/templates"
)

// needsMathFont reports whether a letter or sign in prose, such as 𝔽 or the arrow of a vector, is one that only the font of formulas holds.
func needsMathFont(r rune) bool {
	if !unicode.In(r, unicode.Sm, unicode.Other_Math) {
		return false
	}
	_, isHeld := text.Regular.For(r)
	return !isHeld && mathfont.Find(r) != 0
}

// mathStyles is empty for a page without mathematics. Few devices have a font that can stretch a bracket, so a page brings its own.
func (f *fontWatcher) mathStyles() string {
	if !f.formulas && !slices.ContainsFunc(slices.Collect(maps.Keys(f.others)), needsMathFont) {
		return ""
	}
	shown := usualCharacters + "√" + string(slices.Collect(maps.Keys(f.others)))
	glyphs := map[rune]mathfont.ID{}
	for _, r := range shown + doc.UsualLetters.Spell(shown) {
		if id := mathfont.Find(r); id != 0 {
			glyphs[r] = id
		}
	}
	for pair := range slices.Chunk([]rune(formula.WideAccents), 2) {
		glyphs[pair[0]] = mathfont.Find(pair[1])
	}
	return webfont.MathRule(glyphs) + templates.Asset("math.css")
}
