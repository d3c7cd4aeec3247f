package roster

import (
	"slices"
	"strings"
)

// This file tells a mark book's rows of statistics from its pupils, whatever they are called.

var fraction = oneOf(`-?\d+[.,]\d*[1-46-9]\d*%?`) // finer than the half marks that pupils get

// hasIdentity reports whether the row has something that only a person has: a number in the list, an id, an address, a class.
func (e *entry) hasIdentity() bool {
	return e.numbered || slices.ContainsFunc(e.row.filled(), func(column int) bool {
		return !slices.Contains(e.columns, column) && e.layout.identifies(column, e.row.cells[column])
	})
}

func (l *layout) identifies(column int, cell string) bool {
	return column < l.groups[0][0] || l.meaning(column) == account || !isNumber(cell) || kindOf(cell) == dateKind
}

// doubtFigures doubts the first and last rows that hold only figures, and lack what all the others have or have fractions.
func doubtFigures(pupils []*entry) {
	const mostRows = 8
	for n := min(mostRows, len(pupils)/2); n > 0; n-- {
		for _, cut := range [][2][]*entry{{pupils[len(pupils)-n:], pupils[:len(pupils)-n]}, {pupils[:n], pupils[n:]}} {
			edge, rest := cut[0], cut[1]
			if len(rest) < 3 || slices.ContainsFunc(edge, func(e *entry) bool { return !e.differsInFigures(rest) }) {
				continue
			}
			for _, e := range edge {
				e.doubt = mayBeTitle
			}
		}
	}
}

func (e *entry) differsInFigures(others []*entry) bool {
	if len(e.layout.groups) > 1 || e.hasIdentity() || len(e.beside()) == 0 {
		return false
	}
	if count(others, (*entry).hasIdentity) == len(others) {
		return true
	}
	return slices.ContainsFunc(e.row.filled(), func(column int) bool {
		hasFraction := func(other *entry) bool { return strings.ContainsAny(other.row.cell(column), ".,") }
		return fraction.matches(e.row.cells[column]) && !slices.ContainsFunc(others, hasFraction)
	})
}
