package roster

import (
	"slices"
	"strings"
)

// habits count how a list's names are written, so that a line that differs in kind stands out.
type habits struct {
	all, whole, proper, numbered, withDigits, accompanied, endInCapitals, withCommas, turned int
}

func habitsOf(pupils []*entry) habits {
	return habits{
		all:           len(pupils),
		whole:         count(pupils, func(e *entry) bool { return isWhole(e.name) }),
		proper:        count(pupils, func(e *entry) bool { return isProper(e.name) }),
		numbered:      count(pupils, func(e *entry) bool { return e.numbered }),
		withDigits:    count(pupils, func(e *entry) bool { return hasDigit(e.source) }),
		accompanied:   count(pupils, func(e *entry) bool { return len(e.row.filled()) > 1 }),
		endInCapitals: count(pupils, func(e *entry) bool { return endsInCapitals(e.name) }),
		withCommas:    count(pupils, func(e *entry) bool { return strings.Contains(e.name, ",") }),
		turned:        count(pupils, func(e *entry) bool { return strings.Contains(e.name, ",") && !hasCommaAfterWholeName(e) }),
	}
}

// isUsual reports whether nearly all of the list, and at least two of its names, share a habit.
func (h habits) isUsual(sharing int) bool { return sharing > 1 && h.all-sharing <= max(1, h.all/4) }

func (h habits) judge(e, next *entry, atTop bool) {
	hasNoHeader := e.layout.header.cells == nil
	isHalf := !isWhole(e.name) && h.isUsual(h.whole)
	lacksNumber := !e.numbered && !e.isListed && h.isUsual(h.numbered)
	lacksCompany := len(e.row.filled()) == 1 && h.isUsual(h.accompanied)
	plainWords := count(strings.Fields(e.name), isPlainWord)
	isWordy := plainWords > 0 && !isLower(e.name) && h.isUsual(h.proper) && !isMarkup(e.name)
	leads := atTop && hasNoHeader && next != nil
	switch {
	case leads && lacksNumber, leads && isHalf && hasDigit(e.source) && h.withDigits == 1:
		e.reason = titleRow
	case (lacksNumber || lacksCompany) && isWordy, leads && lacksCompany && isHalf:
		e.reason = titleRow
	case lacksNumber && isHalf && next != nil && strings.HasPrefix(next.source, "1"):
		e.reason = titleRow
	case leads && h.differsAsFirst(e, next, isWordy), isHalf && lacksCompany && next != nil && len(e.columns) == 1 && e.followsGap():
		e.doubt = mayBeTitle
	case isWordy && (plainWords > 1 || e.longer != ""), login.matches(e.name) && !e.layout.chosen, isDevice(e.name),
		remarkWords.has(e.label):
		e.doubt = mayBeTitle
	case isHalf && hasNoHeader && next != nil && e.followsGap() && next.row.number == e.row.number+1:
		e.doubt = mayBeTitle
	case h.turned == 0 && 2*h.withCommas <= h.all && hasCommaAfterWholeName(e) && (!mayBeTwo(e.name) || e.remark != ""):
		e.longer, e.doubt = e.name, mayBeLonger
		e.name, e.remark, _ = strings.Cut(e.name, ",")
	case e.longer != "":
		e.doubt = mayBeLonger
	case len(e.columns) == 1 && h.endInCapitals <= max(1, h.all/4) && h.all > 2 && endsInAcronym(e.name):
		at := strings.LastIndex(e.name, " ")
		e.longer, e.name, e.remark, e.doubt = e.name, e.name[:at], e.name[at+1:], mayBeLonger
	}
}

// differsAsFirst reports whether the first line of a list without a header may be a header or a title in unknown words.
func (h habits) differsAsFirst(e, next *entry, isWordy bool) bool {
	if e.isListed || e.numbered || isMarkup(e.name) {
		return false
	}
	_, differ := compareWithBelow(e.layout.body, slices.IndexFunc(e.layout.body, func(r row) bool { return r.number == e.row.number }))
	isOnlyHalf := !isWhole(e.name) && h.whole == h.all-1 && h.all > 2
	isSetOff := next.row.number > e.row.number+1 && !next.precedesGap() && h.all > 3 && !isWhole(e.name)
	isOnlyShouted := isUpper(e.name) && !isUpper(next.name) && next.row.number > e.row.number+1
	return differ > 0 && len(e.row.filled()) > 1 || isOnlyHalf || isWordy || isSetOff || isOnlyShouted ||
		listWords.within(e.name) || meaningOf(e.name) == someName
}

// followsGap reports whether a blank row stands above the entry, in a list that is not double-spaced.
func (e *entry) followsGap() bool {
	return e.row.number > 1 && !e.layout.hasRow(e.row.number-1) && !e.precedesGap()
}

func (e *entry) precedesGap() bool { return !e.layout.hasRow(e.row.number + 1) }

func (s section) hasRow(number int) bool {
	_, found := slices.BinarySearchFunc(s.body, number, func(r row, number int) int { return r.number - number })
	return found || s.header.number == number
}

var devices = wordsOf(`iphone ipad android laptop chromebook macbook`)

// isDevice spots the "Ann's iPad" of an online lesson.
func isDevice(name string) bool { return devices.within(name) }

// hasCommaAfterWholeName spots "Di Wu, Violin", which has the shape of "Gil Ruiz, Ana".
func hasCommaAfterWholeName(e *entry) bool {
	name, _ := cutSuffix(e.name)
	before, _, found := strings.Cut(name, ",")
	before, _ = cutSuffix(before)
	return found && len(e.columns) == 1 && wordCount(before) > 1 && !particles.has(strings.Fields(before)[0]) && !isMarkup(name)
}

func endsInCapitals(name string) bool {
	last := name[strings.LastIndex(name, " ")+1:]
	return isUpper(last) && len(last) > 1 && !strings.Contains(last, ".") && !suffixes.has(last)
}

// endsInAcronym spots "Ed Kim PEX", where the capitals may be a remark that we do not know, or a surname.
func endsInAcronym(name string) bool {
	words := strings.Fields(name)
	return len(words) > 2 && endsInCapitals(name) && len(words[len(words)-1]) <= 5 && !strings.Contains(name, ",") &&
		!slices.ContainsFunc(words[:len(words)-1], isUpper)
}
