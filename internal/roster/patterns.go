package roster

import (
	"slices"

	"printkit/internal/fault"
)

// This file looks at the sequence of names for signs that the list is not one pupil to a row.

// doubtSecondLines doubts every second line where each pupil has two, as in a copied page with a status or a parent under each name.
func doubtSecondLines(pupils []*entry) {
	const fewest = 6
	if len(pupils) < fewest || len(pupils)%2 == 1 || slices.ContainsFunc(pupils, func(e *entry) bool { return e.isListed }) {
		return
	}
	var lines [2][]*entry
	for i, e := range pupils {
		lines[i%2] = append(lines[i%2], e)
	}
	for side, own := range lines {
		if !accompany(own, lines[1-side], side == 1) {
			continue
		}
		for _, e := range own {
			e.doubt = mayBeTitle
		}
		return
	}
}

// accompany reports whether some lines all differ in one way from the whole names that they alternate with.
func accompany(lines, names []*entry, areBelow bool) bool {
	all := func(entries []*entry, test func(*entry) bool) bool { return count(entries, test) == len(entries) }
	hasWholeName := func(e *entry) bool { return isWhole(e.name) }
	isNumbered := func(e *entry) bool { return e.numbered }
	if !all(names, hasWholeName) || len(countNames(names)) < len(names) {
		return false
	}
	return !slices.ContainsFunc(lines, hasWholeName) || 2*len(countNames(lines)) <= len(lines) ||
		all(names, isNumbered) && !slices.ContainsFunc(lines, isNumbered) || areBelow && areRelatives(lines, names)
}

// areRelatives reports whether most lines share a surname with the name above, and none with the name below, as they would if sorted.
func areRelatives(lines, names []*entry) bool {
	related := 0
	for i, e := range lines {
		if i+1 < len(names) && sharesASurname([]string{e.name, names[i+1].name}) {
			return false
		}
		if sharesASurname([]string{e.name, names[i].name}) {
			related++
		}
	}
	return 3*related > 2*len(lines)
}

// doubtRepeats doubts the later rows of a list in which too many names recur for namesakes: it has a row for each subject or group.
func doubtRepeats(pupils []*entry, kept rowSet) {
	const fewest = 3
	sharing, seen := countNames(pupils), map[[3]string]bool{}
	recurring := 0
	for _, n := range sharing {
		if n > 1 {
			recurring++
		}
	}
	if recurring < fewest || 3*recurring < len(sharing) {
		return
	}
	for _, e := range pupils {
		key := [3]string{e.name, e.ending, e.account()}
		if seen[key] && e.doubt == noDoubt && !kept.has(e.row.number) {
			e.doubt = mayBeRepeated
		}
		seen[key] = true
	}
}

// checkDirection refuses a table whose pupils run along its first row, above rows such as "Test 1".
func checkDirection(pupils []*entry) error {
	const fewest = 3
	if len(pupils) == 0 || pupils[0].layout.chosen {
		return nil
	}
	header := pupils[0].layout.header
	across := count(firstOf(header.cells, headerWidth), func(cell string) bool { return namesAPupil(cell) && isPupilsName(cell) })
	isLabel := func(e *entry) bool { return !isWhole(e.name) && (hasDigit(e.source) || meaningOf(e.name) != unknown) }
	if across >= fewest && across >= len(header.filled())-1 && most(pupils, isLabel) {
		return fault.New("roster.names-across").At("", header.number)
	}
	return nil
}
