package roster

import (
	"slices"
	"strings"

	"printkit/internal/message"
)

// The reasons for leaving a row out that later steps ask about.
const (
	titleRow  message.ID = "roster.title-row"
	notAPupil message.ID = "roster.not-a-pupil"
	noName    message.ID = "roster.no-name"
	staff     message.ID = "roster.staff"
)

// judge decides which of a section's entries are pupils: first each by itself, and then against the others.
func judge(entries []*entry) {
	for _, e := range entries {
		e.reason = e.reasonToOmit()
	}
	keepPlaceholders(entries)
	omitUnderStaffHeading(entries)
	omitSignature(entries)
	omitTitledAdults(entries)
	pupils := pupilsAmong(entries)
	usual := habitsOf(pupils)
	atTop := true
	for i, e := range pupils {
		var next *entry
		if i+1 < len(pupils) {
			next = pupils[i+1]
		}
		usual.judge(e, next, atTop)
		atTop = atTop && !e.isPupil()
	}
	isHeadingInDoubt := func(e *entry) bool { return e.doubt == mayBeTitle && !isWhole(e.name) && e.followsGap() }
	if slices.ContainsFunc(pupils, isHeadingInDoubt) && !isWhole(pupils[0].name) && pupils[0].isPupil() {
		pupils[0].doubt = mayBeTitle // the first class has a heading too
	}
	for _, e := range entries {
		if e.reason == noName && e.strayName() != "" {
			e.doubt = mayBePupil
		}
	}
}

func (e *entry) reasonToOmit() message.ID {
	isAlone := len(e.row.filled()) == 1
	isCarried := !slices.ContainsFunc(e.columns, func(column int) bool { return !slices.Contains(e.row.carried, column) })
	switch {
	case e.row.hidden:
		return "roster.hidden-row"
	case isCarried:
		return "roster.repeated-pupil"
	case isSummary(e.source), isSummary(e.row.first()), e.isTotal():
		return notAPupil
	case e.name == "" && isAlone && !e.isListed && !strings.Contains(e.row.first(), "@") && hasLetter(e.row.first()) && e.strayName() == "":
		return titleRow
	case e.name == "":
		return noName
	case !e.isListed && isLabelled(e.row) && isTitle(e.row.first()) && !groupHeading.matches(Fold(e.row.first())):
		return titleRow
	case !e.isFurnished() && isTitle(e.source), isStaffHeading(e.source):
		return titleRow
	case !e.isFurnished() && (isSentence(e.name) || closings.has(e.source) || e.isGreeting()), remarkWords.has(e.name):
		return notAPupil
	case len(e.layout.groups) > 1 && (furniture.has(e.source) || isTitle(e.source)):
		return notAPupil
	case testAccount.matches(Fold(e.name)):
		return "roster.test-account"
	case e.isStaff():
		return staff
	case e.says(status, leftWords.has), e.says(enabled, noWords.has):
		return "roster.has-left"
	}
	return ""
}

// isFurnished reports whether the row has what only a pupil's row has: two halves of a name, an id or an address.
func (e *entry) isFurnished() bool {
	if len(e.columns) > 1 {
		return count(e.columns, func(column int) bool { return isName(e.row.cell(column)) }) > 1
	}
	return isProper(e.name) && !hasDigit(e.source) && slices.ContainsFunc(firstOf(e.beside(), 8), func(cell string) bool {
		k := kindOf(cell)
		return k == emailKind || k == loginKind || k == markKind && e.layout.header.cells != nil
	})
}

func (e *entry) isGreeting() bool {
	first, _, _ := strings.Cut(e.source, " ")
	return greetings.has(first) && (strings.ContainsAny(e.source, ",!:") || e.precedesGap() || !isProper(e.source))
}

// isTotal tells a row of totals from a pupil called Total or Max: it has figures, but no id and no second name.
func (e *entry) isTotal() bool {
	switch {
	case !totalWords.has(e.name):
		return false
	case len(e.columns) > 1:
		return true // one word, where the others have two
	case e.says(account, hasLetter), e.says(account, hasDigit):
		return false
	case len(e.name) == len("Max") && e.columns[0] < len(e.layout.profiles) && !e.layout.profiles[e.columns[0]].holdsWholeNames():
		return false
	}
	return slices.ContainsFunc(e.row.cells[min(e.columns[0]+1, len(e.row.cells)):], isNumber)
}

func (e *entry) isStaff() bool {
	if e.says(role, staffRoles.within) || staffRemarks.has(e.remark) {
		return true
	}
	for column, p := range e.layout.profiles {
		isRoles := e.layout.meaning(column) == unknown && p.holds(roleKind) && !slices.Contains(e.columns, column)
		if isRoles && staffRoles.has(e.row.cell(column)) && !p.holdsOnly(staffRoles.has) {
			return true
		}
	}
	return false
}

// strayName is a name that stands in the wrong column of a row that has none in the right one.
func (e *entry) strayName() string {
	if len(e.layout.groups) != 1 || e.isListed {
		return ""
	}
	for column := max(0, slices.Min(e.columns)-1); column <= slices.Max(e.columns)+1 && column < len(e.layout.profiles); column++ {
		p, cell := e.layout.profiles[column], e.row.cell(column)
		isOutOfPlace := p.holdsData() || e.layout.header.cell(column) == "" && (p.filled == 1 || !p.holds(nameKind))
		if isOutOfPlace && e.layout.meaning(column) != password && namesAPupil(cell) && isWholeName(cell) && !totalWords.has(e.row.first()) {
			return cell
		}
	}
	return ""
}

// keepPlaceholders reads a list of nothing but "Class rep 1", "Class rep 2" and so on as it stands.
func keepPlaceholders(entries []*entry) {
	isWorded := func(e *entry) bool {
		return e.reason == titleRow && e.name != "" && e.ending != "" && e.name == entries[len(entries)-1].name
	}
	if len(entries) > 1 && most(entries, isWorded) {
		for _, e := range entries {
			if isWorded(e) {
				e.reason = ""
			}
		}
	}
}

// omitUnderStaffHeading leaves out the names between "Teachers" and the next heading or gap.
func omitUnderStaffHeading(entries []*entry) {
	const mostStaff = 6
	for i, e := range entries {
		if e.reason != titleRow || !isStaffHeading(e.source) {
			continue
		}
		end := i + 1
		for end < len(entries) && entries[end].isPupil() && entries[end].row.number <= entries[end-1].row.number+1 {
			end++
		}
		if adults := entries[i+1 : end]; len(adults) <= mostStaff && len(adults) < count(entries, (*entry).isPupil) {
			for _, adult := range adults {
				adult.reason = staff
			}
		}
	}
}

// omitSignature leaves out the sender's name under "Kind regards".
func omitSignature(entries []*entry) {
	const longest = 4
	for i, e := range entries {
		if e.reason == notAPupil && closings.has(e.source) && len(entries)-i-1 <= longest && len(pupilsAmong(entries[:i])) > 0 {
			for _, line := range entries[i+1:] {
				line.reason = notAPupil
			}
		}
	}
}

// omitTitledAdults leaves out a "Mrs Patel", unless the whole list is written that way.
func omitTitledAdults(entries []*entry) {
	pupils := pupilsAmong(entries)
	isTitled := func(e *entry) bool { return hasTitle(e.name) }
	if 2*count(pupils, isTitled) >= len(pupils) {
		return
	}
	for _, e := range pupils {
		if isTitled(e) {
			e.reason = staff
		}
	}
}

// habits count how a list's names are written, so that a line that differs in kind stands out.
type habits struct {
	all, whole, proper, numbered, withDigits, accompanied, endInCapitals, logins int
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
		logins:        count(pupils, func(e *entry) bool { return login.matches(e.name) }),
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
	case isWordy && (plainWords > 1 || e.longer != ""), login.matches(e.name) && !e.layout.chosen, isDevice(e.name):
		e.doubt = mayBeTitle
	case isHalf && hasNoHeader && next != nil && e.followsGap() && next.row.number == e.row.number+1:
		e.doubt = mayBeTitle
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
	return differ > 0 || isOnlyHalf || isWordy || isSetOff || isOnlyShouted || listWords.within(e.name) || meaningOf(e.name) == someName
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
