package markup

import (
	"strings"
	"unicode"

	"printkit/internal/doc"
)

var wordPattern = lazyPattern(`\S+|\s+`)

// printable puts a box in the place of each character that no font has, with a warning.
func (c converter) printable(text string, style doc.Style, line int) (string, error) {
	if _, err := c.scope.Fonts.Measure(drawn(text), style); err == nil {
		return text, nil
	}
	var mended strings.Builder
	for _, word := range wordPattern().FindAllString(text, -1) {
		if _, err := c.scope.Fonts.Measure(drawn(word), style); err != nil {
			if err := c.warnAt(err, line); err != nil {
				return "", err
			}
			word = c.boxed(word, style)
		}
		mended.WriteString(word)
		line += strings.Count(word, "\n")
	}
	return mended.String(), nil
}

// boxed mends a word letter by letter, or else wholly, if it is the letters together that cannot be drawn.
func (c converter) boxed(word string, style doc.Style) string {
	const box, mostSought = '□', 20 // looking in vain through every font is slow
	missing := 0
	word = strings.Map(func(r rune) rune {
		switch {
		case unicode.In(r, unicode.Variation_Selector, unicode.Join_Control):
			return -1
		case missing >= mostSought && r > unicode.MaxASCII:
			return box
		}
		if _, err := c.scope.Fonts.Measure(drawn(string(r)), style); err != nil {
			missing++
			return box
		}
		return r
	}, word)
	if _, err := c.scope.Fonts.Measure(drawn(word), style); err == nil {
		return word
	}
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return box
		}
		return r
	}, word)
}

// drawn has spaces for the tabs and line ends, which need no font.
func drawn(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\t", " "), "\n", " ")
}
