package typeface

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"printkit/internal/doc"
	"printkit/internal/fault"
)

// Run is text that one font draws.
type Run struct {
	Face  Face
	Text  string
	Width Em
}

// Runs splits one line of text between the fonts that can draw it.
func Runs(text string, style doc.Style) ([]Run, error) {
	preferred := faceOf(style)
	var runs []Run
	for text != "" {
		r, length := utf8.DecodeRuneInString(text)
		face, drawable := faceFor(r, preferred)
		switch {
		case drawable:
			run := embeddedRun(text, face, preferred)
			runs, length = append(runs, run), len(run.Text)
		case !isInvisible(r):
			return nil, missing(r, text)
		}
		text = text[length:]
	}
	return runs, nil
}

// embeddedRun takes from the start of text all that belongs to one face.
func embeddedRun(text string, face, preferred Face) Run {
	run := Run{Face: face, Text: text}
	for i, r := range text {
		if next, drawable := faceFor(r, preferred); !drawable || next != face {
			run.Text = text[:i]
			break
		}
		run.Width += face.advance(r)
	}
	return run
}

func faceFor(r rune, preferred Face) (face Face, drawable bool) {
	switch {
	case ' ' <= r && r <= '~':
		return preferred, true
	case r == utf8.RuneError, isInvisible(r), needsShaping(r):
		return 0, false
	case preferred.advance(r) > 0:
		return preferred, true
	}
	return Symbols, Symbols.advance(r) > 0
}

// needsShaping reports whether a character's form or place depends on its neighbours,
// so that having a glyph for it is not enough.
func needsShaping(r rune) bool {
	return unicode.IsMark(r) || !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common)
}

func isInvisible(r rune) bool { return unicode.In(r, unicode.Cf, unicode.Variation_Selector) }

func missing(r rune, text string) error {
	return fault.New("no font can draw the character %U in %q", r, fault.Clip(strings.TrimSpace(text))).
		Hint("leave it out, or install a font that has it")
}

// Measure gives the width of one line of text.
func Measure(text string, style doc.Style) (Em, error) {
	runs, err := Runs(text, style)
	return widthOf(runs), err
}

func widthOf(runs []Run) Em {
	var width Em
	for _, run := range runs {
		width += run.Width
	}
	return width
}
