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
	isMarked := func(e *entry) bool {
		return marksAnOutsider(e.remark) || slices.ContainsFunc(e.notes(), marksAnOutsider)
	}
	if most(pupils, isMarked) {
		return
	}
	for _, e := range pupils {
		if e.doubt == noDoubt && isMarked(e) {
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

// mayHoldStanding knows a column of statuses or roles by its header, by its usual value, or else by one word that nearly all share.
func (l *layout) mayHoldStanding(column int, usual string, share, all int) bool {
	const shortestWord, fewestPupils = 4, 6
	switch m := l.meaning(column); {
	case remarkWords.has(usual), m != unknown && m != someName && m != status && m != role:
		return false
	case isGoodStanding(usual):
		return true
	case m == status || m == role:
		return 2*share > all
	}
	return all >= fewestPupils && 5*share >= 4*all && len(usual) >= shortestWord && !hasDigit(usual) && !plainWords.has(usual) &&
		wordCount(usual) == 1
}

func isGoodStanding(cell string) bool { return activeWords.has(cell) || pupilRoles.has(cell) }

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

// marksAnOutsider spots "Teaching Assistant" and "left 3/9", but not "ask her teacher" or "left-handed".
func marksAnOutsider(remark string) bool {
	words := slices.DeleteFunc(strings.Fields(remark), hasDigit)
	if len(words) == 0 {
		return false
	}
	return leftWords.has(words[0]) && (len(words) == 1 || !strings.HasPrefix(words[1], "hand")) ||
		len(words) <= 2 && staffRoles.has(words[len(words)-1]) && !isRemarkOfNeed(words[0])
}

func isRemarkOfNeed(word string) bool { return remarkWords.has(word) || weakRemarkWords.has(word) }
