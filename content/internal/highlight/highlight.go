// Package highlight marks the keywords, comments, strings and numbers of program code.
//
// It reads each byte once, by a few rules for each language. A library of full grammars would add
// megabytes to the program, and load them at the start of every run.
package highlight

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"printkit/internal/doc"
)

// Keywords are bold as well as coloured, so that they stand out in black and white.
var (
	plainLook   = doc.Span{}
	keywordLook = doc.Span{Style: doc.Bold, Ink: doc.Second}
	commentLook = doc.Span{Ink: doc.Soft}
	stringLook  = doc.Span{Ink: doc.Accent}
	numberLook  = doc.Span{Ink: doc.Signal}
)

// Spans gives the code, character for character, in the looks of its parts. It is nil for a language that is not known.
func Spans(name, code string) doc.Text {
	l, known := languageNamed(strings.ToLower(name))
	if !known {
		return nil
	}
	r := reader{language: l, code: code, words: strings.Fields(l.keywords)}
	var spans doc.Text
	for start := 0; r.at < len(code); {
		length, look := r.token()
		if last := len(spans) - 1; last < 0 || spans[last].Style != look.Style || spans[last].Ink != look.Ink {
			spans, start = append(spans, look), r.at
		}
		r.at += length
		spans[len(spans)-1].Text = code[start:r.at]
	}
	return spans
}

type reader struct {
	language
	code  string
	words []string // the keywords
	at    int
}

// token measures what comes next, which is never empty.
func (r *reader) token() (length int, look doc.Span) {
	rest := r.code[r.at:]
	before, _ := utf8.DecodeLastRuneInString(r.code[:r.at])
	first, size := utf8.DecodeRuneInString(rest)
	switch {
	case r.blockComment[0] != "" && strings.HasPrefix(rest, r.blockComment[0]):
		return through(rest, r.blockComment[0], r.blockComment[1]), commentLook
	case r.lineComment != "" && strings.HasPrefix(rest, r.lineComment) && (!r.spaceBeforeComment || r.at == 0 || unicode.IsSpace(before)):
		return lineLength(rest), commentLook
	case r.commands && first == '\\':
		_, next := utf8.DecodeRuneInString(rest[1:])
		return 1 + max(next, runOf(rest[1:], unicode.IsLetter)), keywordLook
	case r.tags && first == '<':
		name := runOf(rest[1:], func(c rune) bool { return isInWord(c) || strings.ContainsRune("/!?:-", c) })
		return 1 + name, keywordLook
	case r.tags && first == '>':
		return 1, keywordLook
	case strings.ContainsRune(r.quotes, first) && (!r.tags || before == '='):
		return r.quoted(rest, before)
	case unicode.IsDigit(first) && !r.tags && !r.commands:
		return numberLength(rest), numberLook
	case isInWord(first):
		word := rest[:runOf(rest, isInWord)]
		if before != '.' && before != '-' && r.isKeyword(word) {
			return len(word), keywordLook
		}
		return len(word), plainLook
	}
	return size, plainLook
}

// quoted takes a quotation mark that opens no string, such as an apostrophe, for plain text.
func (r *reader) quoted(rest string, before rune) (length int, look doc.Span) {
	for _, mark := range strings.Fields(r.longQuotes) {
		if strings.HasPrefix(rest, mark) {
			return through(rest, mark, mark), stringLook
		}
	}
	const longest, longestCharacter = 1000, len(`'\u0041'`)
	end := min(len(rest), longest)
	if rest[0] == '\'' && r.characters {
		end = min(len(rest), longestCharacter)
	}
	isApostrophe := rest[0] == '\'' && isInWord(before) && !r.prefixes
	for i := 1; i < end && rest[i] != '\n' && !isApostrophe; i++ {
		switch rest[i] {
		case '\\':
			i++
		case rest[0]:
			return i + 1, stringLook
		}
	}
	return 1, plainLook
}

func (r *reader) isKeyword(word string) bool {
	if r.anyCase {
		word = strings.ToLower(word)
	}
	return slices.Contains(r.words, word)
}

func isInWord(c rune) bool { return c == '_' || unicode.IsLetter(c) || unicode.IsDigit(c) }

// runOf measures the characters at the start that all pass a test.
func runOf(text string, test func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, test))
}

func lineLength(text string) int {
	line, _, _ := strings.Cut(text, "\n")
	return len(line)
}

// numberLength takes in 0b101, 1_000 and 2.5, but only the start of 1..9.
func numberLength(text string) int {
	length := runOf(text, isInWord)
	if fraction, has := strings.CutPrefix(text[length:], "."); has && runOf(fraction, unicode.IsDigit) > 0 {
		length += 1 + runOf(fraction, isInWord)
	}
	return length
}

// through measures a text that starts with one mark up to the end of another, or all of it if that is missing.
func through(text, start, end string) int {
	_, after, _ := strings.Cut(text[len(start):], end)
	return len(text) - len(after)
}
