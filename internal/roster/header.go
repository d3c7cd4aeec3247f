package roster

import (
	"slices"
	"strconv"
	"strings"
)

const (
	headerDepth = 40  // rows searched for the header
	headerWidth = 256 // cells of each
)

// findHeader gives the header's index in rows, or -1. The row with the most known headers wins.
func findHeader(rows []row, nameColumn string) int {
	var wanted []string
	for _, part := range append(strings.Split(nameColumn, ","), nameColumn) {
		if _, err := strconv.Atoi(strings.TrimSpace(part)); err != nil && Fold(part) != "" && letterNumber(strings.TrimSpace(part)) == 0 {
			wanted = append(wanted, Fold(part))
		}
	}
	best, bestScore := -1, 0
	for i, r := range rows[:min(len(rows), headerDepth)] {
		named, sought := false, false
		for column, cell := range r.cells[:min(len(r.cells), headerWidth)] {
			sought = sought || wanted != nil && slices.Contains(wanted, Fold(cell))
			named = named || meaningOf(cell).isName() && !isValue(rows, i, column)
		}
		if sought {
			return i
		}
		known := knownHeaders(r)
		if !named && (known == 0 || i > 0 || known < 2 && len(r.cells) > 1) || isLabelled(r) {
			continue
		}
		score := 2*known + min(len(r.cells)-1, 1)
		if named {
			score += 2 * headerWidth
		} else if !slices.ContainsFunc(r.cells, func(c string) bool { return meaningOf(c) == private }) {
			continue
		}
		if score > bestScore {
			best, bestScore = i, score
		}
	}
	if wanted != nil {
		return -1
	}
	return best
}

// isValue spots "Student" as a role, and "Child" or "Last" as somebody's name.
func isValue(rows []row, at, column int) bool {
	r := rows[at]
	if knownHeaders(r) > 1 {
		return false
	}
	if at+1 < len(rows) && rows[at+1].cell(column) == r.cells[column] {
		return true
	}
	if at == 0 {
		return false
	}
	above := rows[at-1]
	return len(above.cells) == len(r.cells) && isNameLike(above.cell(column)) &&
		!slices.ContainsFunc(rows[:at], func(t row) bool { return titleWords.MatchString(Fold(t.cell(0))) }) &&
		(at > 2 || meaningOf(r.cells[column]) != plainName && !strings.Contains(r.cells[column], " "))
}

// isLabelled spots a title such as "Name:", "Maths 8B".
func isLabelled(r row) bool {
	return len(r.cells) == 2 && strings.HasSuffix(r.cells[0], ":") && meaningOf(r.cells[1]) == unknown && !strings.HasSuffix(r.cells[1], ":")
}

func knownHeaders(r row) int {
	count := 0
	for _, cell := range r.cells[:min(len(r.cells), headerWidth)] {
		if meaningOf(cell) != unknown {
			count++
		}
	}
	return count
}
