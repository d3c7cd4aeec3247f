package roster

import (
	"slices"
	"strings"
)

// profile is what a column holds, judged from a sample of its cells.
type profile struct {
	cells  []string // those that are filled
	filled int
	kinds  [kindCount]int
}

func profileOf(rows []row, column int) profile {
	var p profile
	for _, r := range rows {
		if cell := r.cell(column); cell != "" && p.filled < sampleRows {
			p.cells = append(p.cells, cell)
			p.filled++
			p.kinds[r.kind(column)]++
		}
	}
	return p
}

// holds reports whether most cells are of these kinds.
func (p profile) holds(kinds ...kind) bool {
	n := 0
	for _, k := range kinds {
		n += p.kinds[k]
	}
	return 2*n > p.filled
}

func (p profile) usual() kind { return kind(slices.Index(p.kinds[:], slices.Max(p.kinds[:]))) }

func (p profile) holdsData() bool {
	return p.holds(loginKind, emailKind, idKind, dateKind, markKind, tickKind)
}

// holdsNames is the test for a column that no header vouches for.
func (p profile) holdsNames() bool {
	return p.filled > 0 && 2*(p.kinds[nameKind]+p.kinds[lowerKind]+p.kinds[oddKind]) >= p.filled && !p.holdsOnly(isParticle)
}

func (p profile) holdsWholeNames() bool {
	return most(p.cells, func(cell string) bool { return isWhole(parseName(cell).name) })
}

// mayHoldUnspacedHalves spots Chinese, Japanese or Korean names so short that they may be given names alone.
func (p profile) mayHoldUnspacedHalves() bool {
	return most(p.cells, func(cell string) bool { return isUnspaced(cell) && len([]rune(parseName(cell).name)) < 3 })
}

// holdsLogins also spots "DiazBo" and "alee", which one by one might be names.
func (p profile) holdsLogins() bool {
	return most(p.cells, func(cell string) bool {
		return login.matches(cell) || wordCount(cell) == 1 && (isLower(cell) || wordJoint.matches(cell) && !strings.HasPrefix(cell, "M"))
	})
}

// holdsGroups spots a few values that recur, such as houses or teachers.
func (p profile) holdsGroups() bool {
	distinct := len(slices.Compact(slices.Sorted(slices.Values(p.cells))))
	return p.filled > 1 && 3*distinct <= 2*p.filled || most(p.cells, hasTitle)
}

func (p profile) holdsOnly(test func(string) bool) bool {
	return p.filled > 0 && count(p.cells, test) == p.filled
}

// isParticle spots "van der".
func isParticle(cell string) bool {
	return len(cell) > 1 && !slices.ContainsFunc(strings.Fields(cell), func(word string) bool { return !particles.has(word) }) &&
		(isLower(cell) || wordCount(cell) > 1 || strings.EqualFold(cell, "van") || strings.EqualFold(cell, "de"))
}
