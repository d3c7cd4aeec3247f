package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

// breaksOf gives the offsets before which a line may break: those of UAX 14 that our own rules allow too.
func breaksOf(paragraph string) []int {
	if breaks, plain := plainBreaks(paragraph); plain {
		return breaks
	}
	return unicodeBreaks(paragraph)
}

func unicodeBreaks(paragraph string) []int {
	var segments segmenter.Segmenter
	if segments.InitWithString(paragraph) != nil {
		return nil // not UTF-8, which measuring reports
	}
	var breaks []int
	for all := segments.LineIterator(); all.Next(); {
		at := all.Line().OffsetInBytes
		before, _ := utf8.DecodeLastRuneInString(paragraph[:at])
		after, _ := utf8.DecodeRuneInString(paragraph[at:])
		if at > 0 && weAllow(before, after) {
			breaks = append(breaks, at)
		}
	}
	return breaks
}

// weAllow holds our own rules, which only ever forbid a break.
func weAllow(before, after rune) bool {
	switch {
	case before == '\n', after == ' ':
		return false // a forced break is Wrap's own business
	case before == ' ':
		return !strings.ContainsRune("+×⊕=→", after) // a line ends with a sign, and does not start with one
	case before == '-':
		return unicode.IsLetter(after)
	case before == '\u00ad':
		return false // a soft hyphen is never drawn, so the word would fall apart unmarked
	case before == '–':
		return !unicode.IsDigit(after) // 0–63
	case isWestern(before) && isWestern(after):
		return false // and/or, 50%(a), an address
	}
	return !unicode.Is(unicode.Hangul, before) || !unicode.Is(unicode.Hangul, after) // Korean has spaces between its words
}

// isWestern is true of ASCII, and of the letters and usual signs of the Western European languages.
func isWestern(r rune) bool {
	return r < utf8.RuneSelf || 'À' <= r && r <= 'ž' && unicode.IsLetter(r) || strings.ContainsRune("·×⊕→‘’“”„«»\u00a0", r)
}

// plainBreaks is unicodeBreaks for the text that fills most pages, at a fraction of the cost.
// It gives up wherever UAX 14 would look further than the next character.
func plainBreaks(paragraph string) (breaks []int, plain bool) {
	var before, sign rune // sign is the last character other than a space
	wordLength := 0
	for at, after := range paragraph {
		if !isWestern(after) || after < ' ' && after != '\n' || after == unicode.MaxASCII {
			return nil, false
		}
		if at > 0 && after != '\n' && weAllow(before, after) {
			startsWord := unicode.IsLetter(after) || unicode.IsDigit(after) || after == '(' || after == '·'
			if !startsWord || strings.ContainsRune("([{‘“„«", sign) || before == '-' && wordLength < 2 {
				return nil, false
			}
			breaks = append(breaks, at)
		}
		before = after
		wordLength++
		if unicode.IsSpace(after) {
			wordLength = 0
		}
		if after != ' ' {
			sign = after
		}
	}
	return breaks, true
}
