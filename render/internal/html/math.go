package html

import (
	"maps"
	"slices"

	"printkit/internal/doc"
	"printkit/internal/mathfont"
	"printkit/render/internal/formula"
	"printkit/render/internal/webfont"
	"printkit/templates"
)

// mathStyles is empty for a page without formulas. Few devices have a font that can stretch a bracket, so a page brings its own.
func (f *fontWatcher) mathStyles() string {
	if !f.formulas {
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
