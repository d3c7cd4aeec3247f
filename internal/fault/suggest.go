package fault

import (
	"strings"
	"unicode/utf8"

	"github.com/agext/levenshtein"

	"printkit/internal/message"
)

// NoSuchChoice refuses a word that is not among the choices.
func NoSuchChoice(typed string, choices []string) *Error {
	return New("option.no-such-choice", message.Quote("text", typed)).Choose(strings.TrimSpace(typed), choices)
}

// Choose hints at the choice nearest to a mistyped word, or else lists them all.
func (e *Error) Choose(typed string, choices []string) *Error {
	const listable = 20
	near, found := Nearest(typed, choices)
	switch {
	case found && len(choices) > listable:
		return e.Hint("option.did-you-mean", message.Quote("near", near))
	case found:
		return e.Hint("option.did-you-mean-of", message.Quote("near", near), message.List("choices", choices))
	}
	return e.Hint("option.choices", message.List("choices", choices))
}

// Nearest finds the choice that a word is a slip for.
func Nearest(typed string, choices []string) (near string, found bool) {
	typed = strings.ToLower(message.Clip(typed))
	least := min(2, utf8.RuneCountInString(typed)/2) + 1
	for _, choice := range choices {
		if distance := levenshtein.Distance(typed, choice, nil); distance < least {
			near, least, found = choice, distance, true
		}
	}
	return near, found
}
