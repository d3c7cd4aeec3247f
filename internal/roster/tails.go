package roster

import (
	"slices"
	"strings"
)

// This file finds the words at the edge of a name that may be a note, though no sign sets them off.

var loneDigit = oneOf(`[1-3]`)

// doubtEdges cuts off such words, and asks.
func (h habits) doubtEdges(e *entry) {
	words := strings.Fields(e.name)
	last := len(words) - 1
	at := capitalsAtEnd(words)
	switch {
	case len(e.columns) > 1 || isMarkup(e.name) || h.all < 2:
	case last == 0 && h.isUsual(h.whole) && isProper(e.remark) && !isUpper(e.remark) && strings.HasSuffix(e.source, e.name+" "+e.remark):
		e.longer, e.doubt = e.name+" "+e.remark, mayBeLonger // "Precious Present"
	case last > 0 && loneDigit.matches(e.ending) && h.withDigits == 1 && h.sharing[e.name] == 1:
		e.longer, e.remark, e.ending, e.doubt = e.name+" "+e.ending, e.ending, "", mayBeLonger // no namesake explains it
	case last < 2:
	case at > 1 && isCapitals(words[0]) && h.isUsual(h.startInCapitals) && at == last && weakRemarkWords.has(words[last]):
		e.name = strings.Join(words[:at], " ") // "HART Amelia SEN"
		e.addRemark(words[last])
	case at > 1 && (isCapitals(words[0]) || strings.Contains(e.name, ",") || !h.endsWithSurnames()):
		e.doubtAllBut(words[:at])
	case weakRemarkWords.has(words[last]) && len(words[last]) > 2 && !strings.HasSuffix(words[last-1], ",") &&
		(isUpper(words[last]) || len(words[last]) > len("Sen") && h.isUsual(h.twoWords)):
		e.doubtAllBut(words[:last]) // "AMELIA HART SEN"
	case last == 2 && len(h.beforeThird[words[last]]) > 1 && (2*h.twoWords >= h.all || h.endsInFewWords()):
		e.doubtAllBut(words[:last]) // "Ed Kim Violin" and "Bo Ray Violin"
	case isCapitals(words[0]) && len(words[0]) > 2 && 3*h.startInCapitals <= h.all && !strings.Contains(e.name, ",") && !isUpper(words[1]):
		e.doubtAllBut(words[1:]) // "SEN Amelia Hart"
	}
}

func (e *entry) doubtAllBut(words []string) {
	name := strings.TrimRight(strings.Join(words, " "), ",")
	e.addRemark(strings.Replace(e.name, name, "", 1))
	e.longer, e.name, e.doubt = e.name, name, mayBeLonger
}

// endsWithSurnames reports whether the list is written "Éva ROY".
func (h habits) endsWithSurnames() bool { return 2*h.endInCapitals > h.all && h.givenThenCapitals > 0 }

// endsInFewWords reports whether a list of longer names has too few different last words for surnames.
func (h habits) endsInFewWords() bool { return h.all > 5 && 3*h.lastWords <= h.all }

func countLastWords(pupils []*entry) int {
	seen := map[string]bool{}
	for _, e := range pupils {
		seen[e.name[strings.LastIndex(e.name, " ")+1:]] = true
	}
	return len(seen)
}

// isCapitals spots a word in capitals that is no initial and no "III".
func isCapitals(word string) bool {
	return isUpper(word) && len([]rune(strings.TrimSuffix(word, ","))) > 1 && !strings.Contains(word, ".") && !suffixes.has(word)
}

// capitalsAtEnd is the index of the first of the closing words in capitals. It is 0 if there are none, or no others.
func capitalsAtEnd(words []string) int {
	at := len(words)
	for at > 0 && isCapitals(words[at-1]) {
		at--
	}
	if at == len(words) || at == 0 || isUpper(strings.Join(words, "")) || particles.has(words[at-1]) && isLower(words[at-1]) {
		return 0
	}
	return at
}

// withoutCapitals doubts the "PEX" of "Amelia PEX", in a cell that holds half a name.
func (w written) withoutCapitals() written {
	words := strings.Fields(w.name)
	if at := capitalsAtEnd(words); at > 0 && w.longer == "" && !particles.has(words[at-1]) {
		w.longer, w.name = w.name, strings.Join(words[:at], " ")
		w.addRemark(strings.Join(words[at:], " "))
	}
	return w
}

// wordsBeforeThird gives, for each last word of a name of three, the different words that it follows.
func wordsBeforeThird(pupils []*entry) map[string][]string {
	before := map[string][]string{}
	for _, e := range pupils {
		words := strings.Fields(e.name)
		if len(words) == 3 && !particles.has(words[1]) && !suffixes.has(words[2]) && !strings.ContainsAny(e.name, ",.") &&
			!isLoneCapital(words[1]) && !isUpper(words[0]) && len(before[words[2]]) < 2 && !slices.Contains(before[words[2]], words[1]) {
			before[words[2]] = append(before[words[2]], words[1])
		}
	}
	return before
}

// loneLongNames lists the rows whose names have a word more than nearly all the others, which may be a note that nothing gives away.
func loneLongNames(pupils []*entry) []int {
	const fewest = 5
	isFullWord := func(word string) bool {
		return len(word) > 1 && !isLower(word) && !strings.HasSuffix(word, ".") && !suffixes.has(word)
	}
	rows := rowsWhere(pupils, func(e *entry) bool { return len(e.columns) == 1 && count(strings.Fields(e.name), isFullWord) > 2 })
	if len(pupils) < fewest || len(rows) > 1+len(pupils)/15 {
		return nil
	}
	return rows
}
