package roster

import (
	"slices"
	"strings"
)

const (
	headerDepth = 40  // rows searched for the first header
	headerWidth = 256 // columns that may hold names
	sampleRows  = 100 // rows from which a column is judged
)

// section is a header and the rows under it. A file may hold several, one for each class.
type section struct {
	headerRows  []row // none, one, or two where a header spans others
	header      row   // a cell for each column; without cells when there is no header
	meanings    []meaning
	body        []row
	aboveHeader bool // these rows precede the first header, so they are titles unless they look like pupils
}

func (s section) meaning(column int) meaning {
	if column < len(s.meanings) {
		return s.meanings[column]
	}
	return unknown
}

// findSections cuts a table at its headers.
func findSections(rows []row, choice columnChoice, kept rowSet) []section {
	at := findHeader(rows, choice)
	if at >= 0 && kept.has(rows[at].number) {
		at = -1
	}
	sections := []section{{aboveHeader: at >= 0}}
	for i, r := range rows {
		current := &sections[len(sections)-1]
		isHeader := i == at || i > at && !kept.has(r.number) && startsSection(rows, i, *current)
		switch {
		case isHeader && len(current.headerRows) == 1 && len(current.body) == 0:
			current.addSubheader(r)
		case isHeader:
			sections = append(sections, newSection(r))
		default:
			current.body = append(current.body, r)
		}
	}
	return sections
}

func newSection(header row) section {
	s := section{headerRows: []row{header}, header: header}
	for _, cell := range firstOf(header.cells, headerWidth) {
		s.meanings = append(s.meanings, meaningOf(cell))
	}
	return s
}

// addSubheader reads "Last" and "First" under "Pupil" or "Parent". A merged cell fills only its first column, so it spans the gap.
func (s *section) addSubheader(lower row) {
	upper := s.header
	both := row{number: lower.number, cells: make([]string, max(len(upper.cells), len(lower.cells)))}
	for column := range both.cells {
		both.cells[column] = lower.cell(column)
		if both.cells[column] == "" && len(upper.filled()) > 1 {
			both.cells[column] = upper.cell(column)
		}
	}
	*s = newSection(both)
	s.headerRows = []row{upper, lower}
	span := unknown
	for column := range s.meanings {
		if upper.cell(column) != "" {
			span = meaningOf(upper.cell(column))
		}
		if span == otherPerson && s.meanings[column].mayHoldNames() && len(upper.filled()) > 1 {
			s.meanings[column] = otherPerson
		}
	}
}

// findHeader gives the first header's index in rows, or -1.
func findHeader(rows []row, choice columnChoice) int {
	top := firstOf(rows, headerDepth)
	wanted := choice.headerWords(widthOf(top))
	for i, r := range top {
		if slices.ContainsFunc(r.cells, func(cell string) bool { return cell != "" && slices.Contains(wanted, Fold(cell)) }) {
			return withSpanningRow(rows, i)
		}
	}
	for i := range top {
		if headsNames(rows, i) {
			return withSpanningRow(rows, i)
		}
	}
	for i, r := range top {
		isAboveHeader := isTitle(r.first()) && hasDigit(r.first()) && i+1 < len(rows) && differsFromBelow(rows, i+1)
		if !isAboveHeader && differsFromBelow(rows, i) {
			return i
		}
		if len(r.filled()) > 1 && slices.ContainsFunc(r.cells, namesAPupil) && !isLabelled(r) && !isTitle(r.first()) {
			break
		}
	}
	return -1
}

// withSpanningRow steps back to a row such as "Pupil, Parent" above "Last, First, Last, First".
func withSpanningRow(rows []row, at int) int {
	if at > 0 && knownHeaders(rows[at]) > 1 && knownHeaders(rows[at-1]) > 1 && !isLabelled(rows[at-1]) &&
		len(rows[at-1].filled()) < len(rows[at].filled()) && headsNames(rows, at) {
		return at - 1
	}
	return at
}

// headsNames reports whether a row has a header for names. "Student" may also be a role, and "Child" or "Last" a name.
func headsNames(rows []row, at int) bool {
	r := rows[at]
	for column, cell := range firstOf(r.cells, headerWidth) {
		m := meaningOf(cell)
		if !m.isName() || isAmongRoles(rows, at, column) || isLabelled(r) || listMark.matches(cell) && !strings.HasPrefix(cell, "*") {
			continue
		}
		if isSomebodysName(rows, at, cell) {
			continue
		}
		pupilsAbove := count(rows[:at], func(above row) bool { return namesAPupil(above.cell(column)) })
		isPlain := m == plainName || wordCount(cell) > 1
		if knownHeaders(r) > 1 || pupilsAbove == 0 && !isAmongData(rows, at) || isPlain && !isAmongData(rows, at) {
			return true
		}
		if pupilsAbove == 1 && (len(rows[at-1].filled()) < len(r.filled()) || rows[at-1].number < r.number-1) {
			return true
		}
	}
	return false
}

// alsoNames are headers for names that are some people's names too.
var alsoNames = wordsOf(`child kind last first given ad adi ime nimi nama nev jina emri ten ho sung`)

// isSomebodysName spots a pupil called Child, in a row that is otherwise like its neighbours.
func isSomebodysName(rows []row, at int, cell string) bool {
	if !alsoNames.has(cell) || len(rows[at].filled()) == 1 {
		return false
	}
	agree, differ := compareWithBelow(rows, at)
	sharesRole := at > 0 && slices.ContainsFunc(rows[at].filled(), func(column int) bool {
		return isRole(rows[at].cells[column]) && rows[at].cells[column] == rows[at-1].cell(column)
	})
	return sharesRole || differ == 0 && (agree > 0 || knownHeaders(rows[at]) == 1)
}

// isAmongData reports whether a row has an id, a date or an address where the next has one too, and no column in which it differs.
func isAmongData(rows []row, at int) bool {
	agree, differ := compareWithBelow(rows, at)
	return agree > 0 && differ == 0 && meaningOf(rows[at].first()) != plainName && len(rows[at].filled()) <= 3 &&
		slices.ContainsFunc(rows[at].cells, func(cell string) bool { return kindOf(cell) == emailKind || namesAPupil(cell) })
}

func isAmongRoles(rows []row, at, column int) bool {
	if !isRole(rows[at].cell(column)) || len(rows[at].filled()) == 1 {
		return false
	}
	return at+1 < len(rows) && isRole(rows[at+1].cell(column)) ||
		at > 0 && isRole(rows[at-1].cell(column)) && len(rows[at-1].filled()) > 1 ||
		at > 0 && meaningOf(rows[at-1].cell(column)) == role
}

// isLabelled spots a title such as "Name:", "Maths 8B".
func isLabelled(r row) bool {
	filled := r.filled()
	return len(filled) > 1 && strings.HasSuffix(r.first(), ":") && meaningOf(r.cells[filled[1]]) == unknown &&
		!strings.HasSuffix(r.cells[filled[1]], ":")
}

func knownHeaders(r row) int {
	return count(firstOf(r.cells, headerWidth), func(cell string) bool { return meaningOf(cell) != unknown })
}

// differsFromBelow finds a header in any language: it has words where the rows below have numbers, dates or addresses.
func differsFromBelow(rows []row, at int) bool {
	r := rows[at]
	filled := len(r.filled())
	if at+1 == len(rows) || isLabelled(r) || filled == 1 && (widthOf(firstOf(rows, sampleRows)) > 1 || isTitle(r.first())) {
		return false
	}
	known := count(firstOf(r.cells, headerWidth), func(cell string) bool {
		return meaningOf(cell) != unknown && !isRole(cell) && !plainWords.has(cell)
	})
	if filled == 1 {
		words := parseName(r.first()).name
		m := meaningOf(words)
		return at == 0 && (m == someName && !isProper(words) || m == password || m == account && !isWhole(words))
	}
	headsPasswords := func(cell string) bool { return meaningOf(cell) == password && isProper(cell) && len(cell) > len("Pin") }
	if slices.ContainsFunc(r.cells, headsPasswords) && !slices.ContainsFunc(r.cells, isPupilsName) {
		return true
	}
	agree, differ := compareWithBelow(rows, at)
	wholeNames := count(r.cells, func(cell string) bool { return namesAPupil(cell) && isWhole(cell) && !isUnspaced(cell) })
	switch {
	case 2*filled <= len(rows[at+1].filled()):
		return false
	case agree > 0:
		return differ > agree || known > 1 && differ > 0
	case wholeNames > 0:
		return differ > 1 || differ == 1 && known > 0
	}
	saysName := func(cell string) bool { return meaningOf(parseName(cell).name) == someName }
	return differ > 0 || known > 1 || slices.ContainsFunc(r.cells, saysName)
}

// compareWithBelow looks at the columns that hold data below a row.
// It counts those where the row has data too, and those where it has words.
func compareWithBelow(rows []row, at int) (agree, differ int) {
	const depth = 12
	below := firstOf(rows[at+1:], depth)
	for column, cell := range firstOf(rows[at].cells, headerWidth) {
		p := profileOf(below, column)
		own := rows[at].kind(column)
		switch {
		case cell == "" || p.filled == 0 || !p.holdsData() && !p.holds(wordKind, roleKind):
		case own == p.usual() && cell != "#", own.isData() && hasDigit(cell) && p.holds(markKind, idKind) && wordCount(cell) == 1:
			agree++
		case own == nameKind, own == oddKind, (own == lowerKind || own == loginKind) && !p.holds(idKind, loginKind),
			cell == "#", cell == "№", meaningOf(cell) != unknown && !plainWords.has(cell):
			differ++
		}
	}
	return agree, differ
}

// startsSection reports whether a row further down is a header again.
func startsSection(rows []row, at int, current section) bool {
	r := rows[at]
	if current.header.cells != nil && Fold(r.text()) == Fold(current.header.text()) {
		return true
	}
	if slices.ContainsFunc(firstOf(r.cells, 3), func(cell string) bool { return strings.Contains(cell, "@") }) || isLabelled(r) {
		return false
	}
	for column, cell := range firstOf(r.cells, 8) {
		m := meaningOf(cell)
		if !m.isName() || isAmongRoles(rows, at, column) || current.meaning(column) == role {
			continue
		}
		if isSomebodysName(rows, at, cell) {
			continue
		}
		repeats := Fold(cell) == Fold(current.header.cell(column))
		underTitle := len(current.body) == 0 && len(current.header.filled()) < len(r.filled())
		known := knownHeaders(r)
		if repeats || known > 1 && 2*known >= len(r.filled()) && !slices.ContainsFunc(r.cells, isNumber) || underTitle && m == plainName {
			return true
		}
	}
	return false
}

func isNumber(cell string) bool { return hasDigit(cell) && !hasLetter(cell) }
