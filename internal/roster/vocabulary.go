package roster

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Fold drops case, accents and punctuation, so that headers and values compare as a reader would compare them.
func Fold(text string) string {
	return strings.Join(foldedWords(text), " ")
}

func foldedWords(text string) []string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	}
	return strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsLetter(r), unicode.IsDigit(r):
			return unicode.ToLower(r)
		case unicode.Is(unicode.Mn, r):
			return -1
		case unicode.Is(unicode.Mc, r):
			return r
		}
		return ' '
	}, norm.NFKD.String(text)))
}

// keyOf folds a text and closes its spaces: "First name", "FirstName" and "first_name" have one key.
func keyOf(text string) string { return strings.Join(foldedWords(text), "") }

// Vocabularies and patterns are built when first used: together they would slow the start of every command.
type (
	vocabulary func() wordSet
	pattern    func() *regexp.Regexp
)

type wordSet struct {
	keys  map[string]bool
	stems map[byte][]string // by their first byte
}

// wordsOf takes entries parted by white space. A phrase is written with hyphens, and "dyslex*" is any word that starts so.
func wordsOf(entries string) vocabulary {
	return sync.OnceValue(func() wordSet {
		set := wordSet{keys: map[string]bool{}, stems: map[byte][]string{}}
		for _, entry := range strings.Fields(entries) {
			if key := keyOf(entry); strings.HasSuffix(entry, "*") {
				set.stems[key[0]] = append(set.stems[key[0]], key)
			} else {
				set.keys[key] = true
			}
		}
		return set
	})
}

func (v vocabulary) hasKey(key string) bool {
	set := v()
	isStem := func(stem string) bool { return strings.HasPrefix(key, stem) }
	return set.keys[key] || key != "" && slices.ContainsFunc(set.stems[key[0]], isStem)
}

// has reports whether the whole text is an entry.
func (v vocabulary) has(text string) bool {
	words := foldedWords(text)
	return v().keys[strings.Join(words, "")] || len(words) == 1 && v.hasKey(words[0])
}

// within reports whether the text, or any word of it, is an entry.
func (v vocabulary) within(text string) bool {
	words := foldedWords(text)
	return v().keys[strings.Join(words, "")] || slices.ContainsFunc(words, v.hasKey)
}

func holding(expression string) pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

func oneOf(expression string) pattern { return holding("^(?:" + expression + ")$") }

func (p pattern) matches(text string) bool { return p().MatchString(text) }
