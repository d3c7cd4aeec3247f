package roster

import (
	"slices"
	"strings"
)

// This file doubts people by what their rows say of them: a status, a role or a remark that the others lack.

func doubtStanding(pupils []*entry) {
	if len(pupils) == 0 {
		return
	}
	l := pupils[0].layout
	for column := range l.profiles {
		usual, share := usualValue(pupils, column)
		if len(l.groups) > 1 || slices.Contains(l.groups[0], column) || !l.mayHoldStanding(column, usual, share, len(pupils)) {
			continue
		}
		for _, e := range pupils {
			if cell := e.row.cell(column); cell != "" && Fold(cell) != usual && !isGoodStanding(cell) && e.doubt == noDoubt {
				e.doubt = mayBeMarked
			}
		}
	}
	if most(pupils, (*entry).isMarked) {
		return
	}
	for _, e := range pupils {
		if e.doubt == noDoubt && e.isMarked() {
			e.doubt = mayBeMarked
		}
	}
}

// usualValue is the commonest value in a column, folded, and the number of pupils who have it.
func usualValue(pupils []*entry, column int) (usual string, share int) {
	sharing := map[string]int{}
	for _, e := range pupils {
		sharing[e.row.cell(column)]++
		if n := sharing[e.row.cell(column)]; n > share {
			usual, share = e.row.cell(column), n
		}
	}
	return Fold(usual), share
}

// mayHoldStanding knows a column of statuses or roles by its header or its usual value.
// Where not even the names have a header that we know, one word that nearly all pupils share is sign enough.
func (l *layout) mayHoldStanding(column int, usual string, share, all int) bool {
	const shortestWord, fewestPupils = 4, 6
	switch m := l.meaning(column); {
	case remarkWords.has(usual), m != unknown && m != someName && m != status && m != role:
		return false
	case isGoodStanding(usual):
		return true
	case m == status || m == role:
		return 2*share > all
	case l.meaning(l.groups[0][0]).isName():
		return false
	}
	return all >= fewestPupils && 5*share >= 4*all && len(usual) >= shortestWord && !hasDigit(usual) && !plainWords.has(usual) &&
		wordCount(usual) == 1
}

func isGoodStanding(cell string) bool { return activeWords.has(cell) || pupilRoles.has(cell) }

// isMarked reports whether something in the row says that this is an adult or a leaver.
func (e *entry) isMarked() bool {
	return marksAnOutsider(e.remark) || slices.ContainsFunc(e.notes(), marksAnOutsider) || struckOut.matches(e.source) || e.hasLeavingDate()
}

var struckOut = oneOf(`~+[^~]+~+|.*\x{336}.*`)

func (e *entry) hasLeavingDate() bool {
	return slices.ContainsFunc(firstOf(e.row.filled(), headerWidth), func(column int) bool {
		header := e.layout.header.cell(column)
		return hasDigit(e.row.cells[column]) && (leftWords.within(header) || leavingWords.within(header)) && e.row.kind(column) == dateKind
	})
}

// notes lists the cells beside the name that may hold a remark.
func (e *entry) notes() []string {
	var cells []string
	for column, cell := range firstOf(e.row.cells, len(e.layout.profiles)) {
		m := e.layout.meaning(column)
		isSparse := 2*e.layout.profiles[column].filled <= min(len(e.layout.body), sampleRows)
		if cell != "" && isSparse && (m == unknown || m == other) && len(e.layout.groups) == 1 && !slices.Contains(e.columns, column) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// marksAnOutsider spots "Teaching Assistant", "parent helper" and "left 3/9", but not "TA support" or "left handed".
func marksAnOutsider(remark string) bool {
	words := strings.Fields(remark)
	switch {
	case len(words) == 0 || strings.Contains(remark, "hand"):
		return false
	case leftWords.has(words[0]):
		return true
	}
	return len(words) <= 2 && slices.ContainsFunc(words, staffRoles.has) && !hasDigit(remark) &&
		!slices.ContainsFunc(words, isRemarkOfNeed) && !strings.EqualFold(words[0], "parents")
}

func isRemarkOfNeed(word string) bool { return remarkWords.has(word) || weakRemarkWords.has(word) }
