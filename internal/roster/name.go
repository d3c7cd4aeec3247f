package roster

import (
	"slices"
	"strings"
	"unicode"
)

// This file knows the shape of a name, and its order.

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

func isLower(text string) bool {
	return strings.ContainsFunc(text, unicode.IsLower) && !strings.ContainsFunc(text, unicode.IsUpper)
}

func isUpper(text string) bool {
	return strings.ContainsFunc(text, unicode.IsUpper) && !strings.ContainsFunc(text, unicode.IsLower)
}

func wordCount(text string) int { return len(strings.Fields(text)) }

// isUnspaced spots the scripts that write a whole name as one word.
func isUnspaced(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool {
		return unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana)
	})
}

// isPlainWord is a word in lower case that is no "van" or "de".
func isPlainWord(word string) bool { return isLower(word) && !particles.has(word) }

// isProper reports whether a text is written as names are: in letters, with capitals where its script has them.
func isProper(text string) bool {
	words := strings.Fields(text)
	return hasLetter(text) && !isLower(text) && !slices.ContainsFunc(words, isPlainWord) && !strings.ContainsFunc(text, isForeignToNames)
}

func isForeignToNames(r rune) bool {
	return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Cf, unicode.Pd) && !strings.ContainsRune(` .,'’‘ʼ´"“”()/·・&`+"`", r)
}

// isWhole reports whether a name has a given name and a surname, as far as one can see.
func isWhole(name string) bool {
	if isUnspaced(name) {
		return len([]rune(name)) > 1
	}
	words := slices.DeleteFunc(strings.Fields(name), func(word string) bool { return isLower(word) && particles.has(word) })
	return len(words) > 1
}

// cutSuffix takes "Jr" or "III" from the end of a name.
func cutSuffix(name string) (rest, suffix string) {
	at := strings.LastIndexAny(name, " ,")
	if at < 0 || !suffixes.has(name[at+1:]) || name[at+1:] == "Ii" {
		return name, ""
	}
	return strings.TrimRight(name[:at], " ,"), name[at+1:]
}

// turnAtComma puts "Last, First", "Last, Jr., First" and "Last, First Jr" in speaking order.
func turnAtComma(name string) (turned string, ok bool) {
	rest, suffix := cutSuffix(strings.ReplaceAll(name, "،", ","))
	at := strings.LastIndex(rest, ",")
	if at < 0 || isMarkup(name) {
		return name, false
	}
	last, inner := cutSuffix(rest[:at])
	if strings.Contains(last, ",") {
		return name, false
	}
	return clean(strings.Join([]string{rest[at+1:], last, inner, suffix}, " ")), true
}

// turnAtCapitals puts "SURNAME Given" in speaking order. Initials are no surname.
func turnAtCapitals(name string) (turned string, ok bool) {
	words := strings.Fields(name)
	at := slices.IndexFunc(words, func(word string) bool { return !isUpper(word) && (!isLower(word) || isPlainWord(word)) })
	if at < 1 {
		return name, false
	}
	last := strings.Join(words[:at], " ")
	if isLower(last) || len([]rune(last)) < 2 || strings.Contains(last, ".") {
		return name, false
	}
	return strings.Join(words[at:], " ") + " " + last, true
}
