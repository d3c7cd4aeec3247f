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
	omitRecipients(entries)
	omitInitials(entries)
	omitTitledAdults(entries)
	pupils := pupilsAmong(entries)
	usual := habitsOf(pupils)
	atTop := true
	for i, e := range pupils {
		var next *entry
		if i+1 < len(pupils) {
			next = pupils[i+1]
		}
		if e.doubt == noDoubt {
			usual.judge(e, next, atTop)
		}
		atTop = atTop && !e.isPupil()
	}
	isHeadingInDoubt := func(e *entry) bool { return e.doubt == mayBeTitle && !isWhole(e.name) && e.followsGap() }
	if slices.ContainsFunc(pupils, isHeadingInDoubt) && !isWhole(pupils[0].name) && pupils[0].isPupil() {
		pupils[0].doubt = mayBeTitle // the first class has a heading too
	}
	pupils = pupilsAmong(entries)
	doubtSecondLines(pupils)
	doubtLoneWords(pupils)
	doubtFigures(pupils)
	doubtStanding(pupils)
	for _, e := range entries {
		isStray := e.reason == noName && e.strayName() != ""
		if isStray || e.reason == titleRow && e.mayBeNamedLikeATitle(pupils) && !e.hasFellowTitle(entries) {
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
	case isAlone && (pupilRoles.has(e.source) && !alsoNames.has(e.source) || leftWords.has(e.source)):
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
	case len(e.columns) > 1 && len(e.name) > len("Max"):
		return true // one word, where the others have two
	case len(e.columns) > 1:
	case e.says(account, hasLetter), e.says(account, hasDigit):
		return false
	case len(e.name) == len("Max") && e.columns[0] < len(e.layout.profiles) && !e.layout.profiles[e.columns[0]].holdsWholeNames():
		return false
	}
	return slices.ContainsFunc(e.row.cells[min(e.columns[0]+1, len(e.row.cells)):], isNumber)
}

func (e *entry) isStaff() bool {
	if e.says(role, staffRoles.within) || slices.ContainsFunc(splitOutside(e.remark, ",;/"), staffRemarks.has) {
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

// mayBeNamedLikeATitle spots a "Tom Class" who is written like the pupils beside him, with no gap to set him off.
func (e *entry) mayBeNamedLikeATitle(pupils []*entry) bool {
	words := strings.Fields(e.name)
	if len(pupils) == 0 || len(words) != 2 || !isProper(e.name) || hasTitle(e.name) || e.ending != "" || strings.Contains(e.source, ":") ||
		groupHeading.matches(Fold(e.name)) || slices.ContainsFunc(words, isLoneCapital) || !titleWords.within(e.name) {
		return false
	}
	model := pupils[0]
	if e.numbered != model.numbered || len(e.row.filled()) == 1 && model.hasIdentity() && !e.numbered || hasDigit(e.remark) && !e.numbered {
		return false
	}
	if model.row.number < e.row.number {
		return e.layout.hasRow(e.row.number - 1)
	}
	isTitleWord := func(word string) bool { return titleWords.has(word) || weakTitleWords.has(word) }
	return model.row.number <= e.row.number+1 && isUpper(e.name) == isUpper(model.name) &&
		count(words, isTitleWord) == 1 && isTitleWord(words[1]) != strings.Contains(e.name, ",")
}

// hasFellowTitle spots "Oak Class" in a list that has an "Elm Class" too.
func (e *entry) hasFellowTitle(entries []*entry) bool {
	return slices.ContainsFunc(firstOf(entries, 2*sampleRows), func(other *entry) bool {
		return other != e && other.reason == titleRow && sharesASurname([]string{e.name, other.name}) &&
			(e.row.isSetOff || other.row.isSetOff || e.name == other.name)
	})
}

// isUpperPair spots what may be somebody's initials.
func isUpperPair(text string) bool { return len(text) == 2 && isUpper(text) }

// omitInitials leaves out the "AL" that a copied web page has in place of Ann Lee's picture.
func omitInitials(entries []*entry) {
	for i, e := range entries[:max(0, len(entries)-1)] {
		if isUpperPair(e.source) {
			words := strings.Fields(entries[i+1].name)
			if len(words) > 1 && e.source == words[0][:1]+words[len(words)-1][:1] {
				e.reason = notAPupil
			}
		}
	}
}

// strayName is a name that stands in the wrong column of a row that has none in the right one.
func (e *entry) strayName() string {
	if len(e.layout.groups) != 1 || e.isListed {
		return ""
	}
	for column := max(0, slices.Min(e.columns)-1); column <= slices.Max(e.columns)+1 && column < len(e.layout.profiles); column++ {
		p, cell := e.layout.profiles[column], e.row.cell(column)
		isOutOfPlace := p.holdsData() || e.layout.header.cell(column) == "" && (p.filled == 1 || !p.holds(nameKind))
		if isOutOfPlace && e.layout.meaning(column) != password && namesAPupil(cell) && isWholeName(cell) &&
			!totalWords.has(e.row.first()) {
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
