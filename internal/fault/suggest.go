package fault

import (
	"strings"
	"unicode/utf8"

	"github.com/agext/levenshtein"
)

// Choose hints at the choice nearest to a mistyped word, or else lists them all.
func (e *Error) Choose(typed string, choices []string) *Error {
	const listable = 20
	near, found := Nearest(typed, choices)
	switch {
	case found && len(choices) > listable:
		return e.Hint("did you mean %q?", near)
	case found:
		return e.Hint("did you mean %q? The choices are %s", near, strings.Join(choices, ", "))
	}
	return e.Hint("the choices are %s", strings.Join(choices, ", "))
}

// Nearest finds the choice that a word is a slip for.
func Nearest(typed string, choices []string) (near string, found bool) {
	typed = strings.ToLower(Clip(typed))
	least := min(2, utf8.RuneCountInString(typed)/2) + 1
	for _, choice := range choices {
		if distance := levenshtein.Distance(typed, choice, nil); distance < least {
			near, least, found = choice, distance, true
		}
	}
	return near, found
}

// Clip shortens the user's text to a length fit for quoting in a message.
func Clip(text string) string {
	const longest = 48
	count := 0
	for i := range text {
		if count++; count > longest {
			return text[:i] + "…"
		}
	}
	return text
}
