package roster

import (
	"slices"
	"strings"
)

// habits count how a list's names are written, so that a line that differs in kind stands out.
type habits struct {
	all, whole, twoWords, proper, shouted, numbered, withDigits, accompanied int
	withCommas, turned, withColons, withLoneLetters, lastWords               int
	startInCapitals, endInCapitals, givenThenCapitals                        int
	sharing                                                                  map[string]int
	beforeThird                                                              map[string][]string
}

func habitsOf(pupils []*entry) habits {
	names := func(test func(string) bool) int { return count(pupils, func(e *entry) bool { return test(e.name) }) }
	return habits{
		all:               len(pupils),
		whole:             names(isWhole),
		twoWords:          names(func(name string) bool { return wordCount(name) == 2 }),
		proper:            names(isProper),
		shouted:           names(isUpper),
		numbered:          count(pupils, func(e *entry) bool { return e.numbered }),
		withDigits:        count(pupils, func(e *entry) bool { return hasDigit(e.source) }),
		accompanied:       count(pupils, func(e *entry) bool { return len(e.row.filled()) > 1 }),
		withCommas:        names(func(name string) bool { return strings.Contains(name, ",") }),
		turned:            count(pupils, func(e *entry) bool { return strings.Contains(e.name, ",") && !hasCommaAfterWholeName(e) }),
		withColons:        count(pupils, func(e *entry) bool { return strings.Contains(e.source, ":") }),
		withLoneLetters:   count(pupils, (*entry).endsInLoneLetter),
		startInCapitals:   names(func(name string) bool { return isCapitals(strings.Fields(name)[0]) }),
		endInCapitals:     names(func(name string) bool { return isCapitals(name[strings.LastIndex(name, " ")+1:]) }),
		givenThenCapitals: names(func(name string) bool { return capitalsAtEnd(strings.Fields(name)) == 1 }),
		lastWords:         countLastWords(pupils),
		sharing:           countNames(pupils),
		beforeThird:       wordsBeforeThird(pupils),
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
	opensBlock := strings.HasSuffix(e.source, ":") && 2*h.withColons < h.all
	leads := atTop && hasNoHeader && next != nil
	switch {
	case leads && lacksNumber, leads && isHalf && hasDigit(e.source) && h.withDigits == 1:
		e.reason = titleRow
	case (lacksNumber || lacksCompany) && isWordy, leads && lacksCompany && isHalf, opensBlock && isWordy:
		e.reason = titleRow
	case lacksNumber && isHalf && next != nil && strings.HasPrefix(next.source, "1"):
		e.reason = titleRow
	case leads && h.differsAsFirst(e, next, isWordy), isHalf && lacksCompany && next != nil && len(e.columns) == 1 && e.followsGap():
		e.doubt = mayBeTitle
	case isWordy && (plainWords > 1 || e.longer != "" || !e.hasIdentity() && len(e.columns) == 1), opensBlock,
		isHalf && e.longer != "" && strings.Contains(e.source, ":"), lacksNumber && len(e.row.filled()) == 1 && h.all > 3:
		e.doubt = mayBeTitle
	case isHalf && len([]rune(e.name)) == 1 && !isUnspaced(e.name), slices.ContainsFunc(e.columns, e.hasDittoAt):
		e.doubt = mayBeTitle
	case login.matches(e.name) && !e.layout.chosen, isDevice(e.name), remarkWords.has(e.label):
		e.doubt = mayBeTitle
	case isHalf && hasNoHeader && next != nil && e.followsGap() && next.row.number == e.row.number+1:
		e.doubt = mayBeTitle
	case h.turned == 0 && 2*h.withCommas <= h.all && hasCommaAfterWholeName(e) && (!mayBeTwo(e.name) || e.remark != ""):
		e.longer, e.doubt = e.name, mayBeLonger
		e.name, e.remark, _ = strings.Cut(e.name, ",")
	case e.longer != "":
		e.doubt = mayBeLonger
	default:
		h.doubtEdges(e)
	}
}

// doubtLoneWords doubts single words among whole names, where nothing else in their rows vouches for them: at the end, like a
// mark book's "Highest", or wherever they stand if the list opens with one too. In mid-list, one word is otherwise a name.
func doubtLoneWords(pupils []*entry) {
	isLone := func(e *entry) bool { return !isWhole(e.name) }
	whole := len(pupils) - count(pupils, isLone)
	end := len(pupils)
	for end > 0 && isLone(pupils[end-1]) {
		end--
	}
	if whole < 3 || 3*whole < 2*end || 2*whole < len(pupils) {
		return
	}
	for i, e := range pupils {
		if !isLone(e) || e.doubt != noDoubt || e.hasIdentity() || isMarkup(e.name) {
			continue
		}
		isLast := i >= end && 4*whole >= 3*end
		isShouted := !isLast && i+1 < len(pupils) && isUpper(e.name) && !isUpper(pupils[i+1].name)
		mayHead := i+2 < end && isLone(pupils[0]) && !isLone(pupils[i+1]) && !isLone(pupils[i+2]) && pupils[0].layout.header.cells == nil
		if isLast || isShouted || mayHead {
			e.doubt = mayBeTitle
		}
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
	isOnlyShouted := isUpper(e.name) && !isUpper(next.name) && (next.row.number > e.row.number+1 || h.shouted == 1 && h.all > 3)
	isOnlyUnturned := h.all > 3 && h.withCommas == h.all-1 && !strings.Contains(e.name, ",")
	isOnlyQuiet := h.all > 3 && h.startInCapitals == h.all-1 && !isCapitals(strings.Fields(e.name)[0])
	isLettered := e.endsInLoneLetter() && h.withLoneLetters == 1 && wordCount(e.source) > 2
	isNumbered := hasDigit(e.remark+e.ending) && h.withDigits == 1 && classCode.matches(e.remark)
	speaksOfClass := slices.ContainsFunc(strings.Fields(e.name), func(word string) bool { return meaningOf(word) == class })
	return differ > 0 && len(e.row.filled()) > 1 || isOnlyHalf || isWordy || isSetOff || isOnlyShouted || isOnlyUnturned || isOnlyQuiet ||
		isLettered || isNumbered || speaksOfClass || listWords.within(e.name) || meaningOf(e.name) == someName
}

func (e *entry) endsInLoneLetter() bool {
	last := e.source[strings.LastIndex(e.source, " ")+1:]
	return len([]rune(last)) == 1 && hasLetter(last) && !isLower(last) && !isUnspaced(last)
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

var ditto = oneOf(`[-– ]*(?:["”„″〃]|'')[-– ]*`)

func (e *entry) hasDittoAt(column int) bool { return ditto.matches(e.row.cell(column)) }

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
