package roster

import (
	"slices"
	"strings"

	"printkit/internal/message"
)

// kind is what a cell holds, by its looks.
type kind uint8

const (
	emptyKind kind = iota
	nameKind
	lowerKind // words in lower case: a name typed in haste, a login or a note
	oddKind   // a formula, or letters among signs
	loginKind
	emailKind
	idKind
	dateKind
	markKind // any number, or a grade
	tickKind
	roleKind
	wordKind // one of the usual values, such as "female" or "large"
	noteKind
	kindCount
)

var (
	date = oneOf(`\d{1,4}[./-]\d{1,2}[./-]\d{1,4}.*|\d{1,2}:\d\d.*|\d{1,2}[ .-]+\pL{3,9}\.?[ -]+\d{2,4}.*|\pL{3,9} \d{1,2}, \d{4}.*`)
	mark = oneOf(`[-+#(]?\p{Nd}[\p{Nd} .,/%+)-]*|\p{Latin}[+*−-]*|\p{Cyrillic}`)
)

// isData spots the kinds that no header and no name has.
func (k kind) isData() bool { return k >= loginKind && k <= tickKind }

func kindOf(cell string) kind {
	switch {
	case cell == "":
		return emptyKind
	case len(cell) > longestCell:
		return noteKind
	case hasDigit(cell) && date.matches(cell):
		return dateKind
	case mark.matches(cell):
		return markKind
	case !hasLetter(cell) && !hasDigit(cell), placeholder.matches(cell):
		return tickKind
	case login.matches(cell):
		return loginKind
	}
	w := parseName(cell)
	switch {
	case w.name == "" && strings.Contains(cell, "@"):
		return emailKind
	case w.name == "" && !hasDigit(cell):
		return noteKind
	case w.name == "", wordCount(cell) == 1 && hasDigit(cell) && !isUnspaced(cell) && w.name != cell && !w.numbered:
		return idKind
	case isRole(w.name):
		return roleKind
	case plainWords.has(w.name):
		return wordKind
	case isNote(w.name), hasDigit(cell) && isTitle(cell):
		return noteKind
	case isProper(w.name), numberedWord.matches(strings.Fields(w.name)[0]):
		return nameKind
	case isLower(w.name) && isProper(strings.ToUpper(w.name)):
		return lowerKind
	}
	return oddKind
}

func isRole(text string) bool { return pupilRoles.has(text) || staffRoles.has(text) }

// isNote spots a remark that stands alone, and a sentence.
func isNote(text string) bool {
	words := strings.Fields(text)
	onlyRemarks := !slices.ContainsFunc(words, func(word string) bool { return !weakRemarkWords.has(word) && !remarkWords.has(word) })
	return onlyRemarks || remarkWords.has(words[0]) || isSentence(text)
}

func isSentence(text string) bool {
	words := strings.Fields(text)
	common, plain := 0, 0
	for i, word := range words {
		if sentenceWords.has(word) && (i == 0 || isLower(word)) {
			common++
		}
		if isPlainWord(word) {
			plain++
		}
	}
	return common > 0 && plain > 0 && (len(words) > 2 || !isLower(text)) || plain > 5
}

func isName(cell string) bool {
	k := kindOf(cell)
	return k == nameKind || k == lowerKind || k == wordKind || k == noteKind && isProper(cell) && weakRemarkWords.has(cell)
}

func isWholeName(cell string) bool { return isName(cell) && isWhole(parseName(cell).name) }

// reason says why a column of this kind is left out.
func (k kind) reason() message.ID {
	switch k {
	case loginKind, emailKind, idKind:
		return "roster.holds-accounts"
	case dateKind, markKind, tickKind:
		return "roster.holds-figures"
	case emptyKind, nameKind, lowerKind, oddKind, roleKind, wordKind, noteKind, kindCount:
	}
	return "roster.holds-other"
}
