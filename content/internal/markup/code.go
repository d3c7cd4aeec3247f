package markup

import (
	"strings"

	"printkit/content/internal/highlight"
	"printkit/internal/doc"
)

// Code makes a block of code, highlighted if info, the rest of a fence's first line, names a language that is known.
func Code(info, text string) *doc.Code {
	// Other tools follow the name with options, or put it in braces: js:app.js, {r, echo=FALSE}, {.python}.
	names := strings.FieldsFunc(info, func(r rune) bool { return strings.ContainsRune(" \t{}.,:", r) })
	if len(names) == 0 || !highlight.Knows(names[0]) {
		return &doc.Code{Text: text}
	}
	return &doc.Code{Text: text, Language: strings.ToLower(names[0]), Highlighted: highlight.Spans(names[0], text)}
}
