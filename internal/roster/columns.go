package roster

import (
	"slices"
	"strings"

	"printkit/internal/fault"
)

// layout says where a section's names are.
type layout struct {
	section
	// groups has the columns of one name, in the order of printing. There are several where lists stand side by side.
	groups    [][]int
	preferred []int // a column that stands in for the first of the group, where it is filled
	chosen    bool  // by the user
	profiles  []profile
	hidden    []int
}

func findLayout(s section, hidden []int, choice columnChoice) (layout, error) {
	l := layout{section: s, hidden: hidden, chosen: choice.text != ""}
	sample := slices.DeleteFunc(slices.Clone(firstOf(s.body, 10*sampleRows)), func(r row) bool {
		return len(r.filled()) == 1 && (isTitle(r.first()) || isSentence(r.first())) || isSummary(r.first()) || isLabelled(r)
	})
	if len(sample) == 0 {
		sample = s.body
	}
	for column := range min(widthOf(s.body), headerWidth) {
		l.profiles = append(l.profiles, profileOf(sample, column))
	}
	var err error
	if l.chosen {
		l.groups, err = choice.find(s)
		return l, err
	}
	columns, err := l.byHeader()
	switch {
	case err != nil:
	case columns == nil:
		columns, err = l.byContent(len(sample))
	case len(columns) > 1 && l.meaning(columns[0]) != leadingSurname:
		l.preferred = firstOf(l.headed(preferredName), 1)
	}
	if columns != nil {
		l.groups = [][]int{columns}
	}
	return l, err
}

// choice is the value of --name-column that gives this layout.
func (l layout) choice() string {
	var lists []string
	for _, group := range l.groups {
		lists = append(lists, letters(group, ","))
	}
	return strings.Join(lists, "/")
}

// columnsWhere lists the visible, filled columns that pass a test.
func (l layout) columnsWhere(test func(column int, p profile) bool) []int {
	var columns []int
	for column, p := range l.profiles {
		if p.filled > 0 && !slices.Contains(l.hidden, column) && test(column, p) {
			columns = append(columns, column)
		}
	}
	return columns
}

// headed lists the columns with one of these meanings, unless what they hold belies it.
func (l layout) headed(meanings ...meaning) []int {
	return l.columnsWhere(func(column int, p profile) bool {
		isInitials := p.holdsOnly(func(cell string) bool { return isLoneCapital(strings.TrimSuffix(cell, ".")) })
		hasNames := !p.holdsData() || isInitials || p.kinds[nameKind] > 1
		return slices.Contains(meanings, l.meaning(column)) && hasNames
	})
}

// byHeader gives no columns when the headers do not say.
func (l layout) byHeader() ([]int, error) {
	given, family := l.givenAndFamily()
	if given != nil && family != nil {
		if len(given) > 1 || len(family) > 1 {
			return nil, l.askColumns(fault.New("roster.same-headers").Hint("roster.choose-columns"))
		}
		return l.joined(given[0], family[0]), nil
	}
	whole := l.wholeNameColumns()
	if whole == nil {
		whole = given
	}
	if whole == nil {
		whole = slices.Concat(family, l.headed(preferredName))
	}
	switch {
	case len(whole) == 0:
		return nil, nil
	case len(whole) > 1:
		return nil, l.askBetween(whole[0], whole[1])
	}
	if rivals := l.rivalsOf(whole[0]); rivals != nil {
		return nil, l.askBetween(whole[0], rivals[0])
	}
	return whole, nil
}

// givenAndFamily finds the two halves of a name. A header such as "Name" is whichever half the other headers leave.
func (l layout) givenAndFamily() (given, family []int) {
	halves := func(meanings ...meaning) []int {
		return slices.DeleteFunc(l.headed(meanings...), func(column int) bool { return l.profiles[column].holdsWholeNames() })
	}
	given, family = l.headed(givenName), l.headed(surname, leadingSurname)
	if family != nil {
		return firstFound(given, l.notHolding(l.headed(givenOrFull, plainName), family), l.headed(preferredName), halves(fullName)), family
	}
	if given == nil && len(halves(plainName)) == 1 {
		given = firstFound(l.headed(preferredName), halves(givenOrFull)) // "Name" and "Rufname"
	}
	if given == nil || l.headed(fullName) != nil {
		return given, nil
	}
	return given, l.notHolding(l.headed(plainName), given)
}

func firstFound(choices ...[]int) []int {
	for _, columns := range choices {
		if len(columns) > 0 {
			return columns
		}
	}
	return nil
}

// notHolding drops the columns that hold the other half too: there, "Name" is the whole name after all.
func (l layout) notHolding(columns, half []int) []int {
	return firstFound(slices.DeleteFunc(columns, func(column int) bool {
		return most(firstOf(l.body, sampleRows), func(r row) bool {
			return strings.Contains(" "+Fold(r.cell(column))+" ", " "+Fold(r.cell(half[0]))+" ")
		})
	}))
}

// joined puts the parts of a name in order, with "van der" before the surname and "Jr" after it.
func (l layout) joined(given, family int) []int {
	if l.meaning(family) == leadingSurname {
		return []int{family, given}
	}
	suffix := l.columnsWhere(func(column int, p profile) bool {
		return p.holdsOnly(suffixes.has) && (p.filled < len(l.body) || strings.Contains(keyOf(l.header.cell(column)), "suffix"))
	})
	return slices.Concat([]int{given}, l.prefixColumn(given, family), []int{family}, l.headed(secondSurname), firstOf(suffix, 1))
}

var prefixHeaders = wordsOf(`tussenvoegsel* voorvoegsel* tussenv tv prefix namenszusatz vorsatzwort particule infix`)

// prefixColumn finds the "van der" that Dutch lists keep apart. A column of languages, with "de" in it, is not one.
func (l layout) prefixColumn(given, family int) []int {
	return firstOf(l.columnsWhere(func(column int, p profile) bool {
		if column == given || column == family || !most(p.cells, isParticle) {
			return false
		}
		isBetween := min(given, family) < column && column < max(given, family)
		return prefixHeaders.within(l.header.cell(column)) || p.holdsOnly(isParticle) && (isBetween || !p.holdsOnly(plainWords.has))
	}), 1)
}

func (l layout) wholeNameColumns() []int {
	whole := l.headed(fullName, plainName, givenOrFull)
	if ids := l.headed(identifier); len(ids) == 1 && l.profiles[ids[0]].holdsNames() && l.profiles[ids[0]].holdsWholeNames() {
		isPatchy := func(column int) bool { return l.profiles[column].filled < l.profiles[ids[0]].filled }
		return slices.Concat(ids, slices.DeleteFunc(whole, isPatchy))
	}
	if len(whole) > 1 {
		whole = slices.DeleteFunc(whole, func(column int) bool { return l.profiles[column].holdsLogins() })
	}
	if len(whole) == 2 && l.holdSameWords(whole[0], whole[1]) { // "Lee, Ann" beside "Ann Lee"
		if strings.Contains(l.profiles[whole[0]].cells[0], ",") {
			return whole[1:]
		}
		return whole[:1]
	}
	return firstFound(whole)
}

func (l layout) holdSameWords(first, second int) bool {
	sorted := func(cell string) []string { return slices.Sorted(slices.Values(foldedWords(cell))) }
	return !slices.ContainsFunc(l.body, func(r row) bool { return !slices.Equal(sorted(r.cell(first)), sorted(r.cell(second))) })
}

// rivalsOf lists the columns that may hold the rest of a name, or the real name beside a login.
func (l layout) rivalsOf(chosen int) []int {
	own := l.profiles[chosen]
	isComplete := own.holdsWholeNames() && l.meaning(chosen) != surname && l.meaning(chosen) != givenName
	standsAlone := l.meaning(chosen) == plainName || l.meaning(chosen) == fullName || keyOf(l.header.cell(chosen)) == "nombre"
	return l.columnsWhere(func(column int, p profile) bool {
		switch {
		case column == chosen || l.meaning(column) != unknown && l.meaning(column) != someName || !p.holds(nameKind):
			return false
		case l.header.cell(column) == "": // under a merged header, or beyond the header's end
			return !isComplete && column == chosen+1 || p.holdsWholeNames() && !p.holdsGroups() && len(l.header.filled()) == 1
		}
		// Beside a plain "Name", an unknown header is no word for "surname", since we know those of its language.
		mayBeTheRest := l.meaning(column) == someName || own.holdsLogins() || !standsAlone && (column == chosen-1 || column == chosen+1)
		return !isComplete && mayBeTheRest && 2*p.filled > own.filled && !p.holdsGroups()
	})
}

// byContent finds the only column that holds names, in a table whose headers, if any, do not say.
func (l layout) byContent(rows int) ([]int, error) {
	filled := l.columnsWhere(func(column int, _ profile) bool { return l.meaning(column).mayHoldNames() })
	if len(filled) == 1 && !l.profiles[filled[0]].holdsData() || len(l.profiles) == 1 && l.profiles[0].kinds[nameKind] > 0 {
		return firstFound(filled), nil
	}
	found := slices.DeleteFunc(filled, func(column int) bool {
		p := l.profiles[column]
		return !p.holdsNames() || l.header.cell(column) != "" && 2*p.filled < rows
	})
	main := slices.IndexFunc(found, func(column int) bool {
		p := l.profiles[column]
		return p.holdsWholeNames() && !p.holdsGroups() && 2*p.filled > rows && (p.holds(nameKind) || len(found) == 1)
	})
	if main >= 0 {
		column := found[main]
		found = slices.DeleteFunc(found, func(rival int) bool { return rival != column && l.yieldsTo(rival, column) })
	}
	switch {
	case len(found) > 1:
		return nil, l.askBetween(found[0], found[1])
	case len(found) == 0 || l.profiles[found[0]].holdsLogins():
		return nil, l.askColumns(fault.New("roster.no-name-column").Hint("roster.choose-columns"))
	}
	return found, nil
}

// yieldsTo reports whether a column of words is plainly something else, beside one of whole names.
func (l layout) yieldsTo(rival, main int) bool {
	p := l.profiles[rival]
	isAcronyms := p.holdsOnly(func(cell string) bool { return isUpper(cell) && len(cell) <= 4 })
	if p.kinds[nameKind] == 0 || isAcronyms {
		return true
	}
	if l.profiles[main].mayHoldUnspacedHalves() {
		return false
	}
	return p.holdsGroups() && 2*p.filled > l.profiles[main].filled ||
		l.meaning(main) == someName && l.meaning(rival) == unknown && l.header.cell(rival) != ""
}
