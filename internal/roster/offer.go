package roster

import (
	"slices"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// This file asks which columns hold the names.

func (l layout) askBetween(first, second int) error {
	columns := []message.Arg{message.Text("first", letter(min(first, second))), message.Text("second", letter(max(first, second)))}
	return l.askColumns(fault.New("roster.two-columns", columns...).Hint("roster.choose-columns"))
}

// askColumns offers the likely ways to make names of the columns.
func (l layout) askColumns(cause *fault.Error) error {
	const mostSideBySide = 16
	var found []int
	for column, p := range l.profiles {
		if !l.mayHoldPasswords(column) && (p.holdsNames() || p.holds(loginKind)) {
			found = append(found, column)
		}
	}
	likely := slices.DeleteFunc(slices.Clone(found), func(column int) bool {
		return !l.meaning(column).mayHoldNames() || l.profiles[column].holds(loginKind)
	})
	found = firstFound(likely, found)
	var values []string
	halves := slices.DeleteFunc(slices.Clone(found), func(column int) bool {
		return l.profiles[column].holdsWholeNames() && !isUnspaced(l.profiles[column].cells[0]) && len(found) > 2
	})
	for i, first := range firstOf(halves, 3) {
		for _, second := range firstOf(halves, 3)[i+1:] {
			if !l.profiles[first].holdsWholeNames() || !l.profiles[second].holdsWholeNames() || isUnspaced(l.profiles[first].cells[0]) {
				values = append(values, letters(l.joined(first, second), ","), letters(l.joined(second, first), ","))
			}
		}
	}
	for _, column := range firstOf(found, 4) {
		values = append(values, letter(column))
	}
	if len(found) > 1 && len(found) <= mostSideBySide {
		values = append(values, letters(found, "/"))
	}
	return ask(cause.At("", l.header.number), slices.Concat(l.headerRows, l.body), answersFor(NameColumnOption, values...))
}

func (l layout) mayHoldPasswords(column int) bool {
	return l.meaning(column) == password || l.meaning(column) == unknown &&
		slices.ContainsFunc(firstOf(l.body, sampleRows), func(r row) bool { return column < len(r.cells) && mayBeSecret(r, column) }) &&
		!l.profiles[column].holds(nameKind)
}
