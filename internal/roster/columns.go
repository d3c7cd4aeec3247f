package roster

import (
	"slices"
	"strconv"
	"strings"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// layout says where the names are.
type layout struct {
	header    row // without cells when there is none
	meanings  map[meaning][]int
	columns   []int // joined in this order
	preferred []int // stands in for the first column where it is filled
}

func findLayout(header row, body []row, nameColumn string) (l layout, err error) {
	l = layout{header: header, meanings: map[meaning][]int{}}
	for column, cell := range header.cells[:min(len(header.cells), headerWidth)] {
		if m := meaningOf(cell); slices.ContainsFunc(body, func(r row) bool { return r.cell(column) != "" }) {
			l.meanings[m] = append(l.meanings[m], column)
		}
	}
	switch {
	case nameColumn != "":
		l.columns, err = l.chosen(body, nameColumn)
	case header.cells == nil:
		l.columns, err = byContent(body)
	default:
		l.columns, err = l.byHeader(body)
		if len(l.columns) > 1 {
			l.preferred = l.meanings[preferredName]
		}
	}
	return l, err
}

func (l layout) chosen(body []row, nameColumn string) ([]int, error) {
	headed := func(text string) (found []int) {
		for column, cell := range l.header.cells {
			if cell != "" && Fold(cell) == Fold(text) {
				found = append(found, column)
			}
		}
		return found
	}
	parts := strings.Split(nameColumn, ",")
	if len(parts) > 1 && len(headed(nameColumn)) == 1 { // a header such as "Last, First"
		parts = []string{nameColumn}
	}
	var columns []int
	for _, part := range parts {
		found := headed(part)
		if n := letterNumber(strings.TrimSpace(part)); n > 0 && found == nil {
			part = strconv.Itoa(n)
		}
		if n, err := strconv.Atoi(strings.TrimSpace(part)); err == nil {
			found = nil
			if n > 0 && slices.ContainsFunc(body, func(r row) bool { return len(r.cells) >= n }) {
				found = []int{n - 1}
			}
		}
		if len(found) != 1 {
			return nil, fault.New("roster.columns-match", message.Number("count", len(found)), message.Quote("text", part)).For(option)
		}
		if meaningOf(l.header.cell(found[0])) == private {
			return nil, ambiguous(l.header.number, "roster.private-column", message.Number("column", found[0]+1))
		}
		columns = append(columns, found[0])
	}
	return columns, nil
}

func (l layout) byHeader(body []row) ([]int, error) {
	m := l.meanings
	given, family := m[givenName], m[surname]
	if given == nil && family != nil {
		given = slices.Concat(m[nombre], m[plainName])
	}
	if given == nil && family != nil {
		given = m[preferredName]
	}
	oneWord := func(columns []int) bool {
		return len(columns) == 1 && share(body, func(r row) bool { return !strings.ContainsAny(r.cell(columns[0]), " ,") }) > 0.5
	}
	if given == nil && family == nil && oneWord(m[plainName]) {
		given = m[preferredName] // "Name" and "Rufname"
	}
	if given == nil && family != nil && oneWord(m[fullName]) {
		given = m[fullName] // "Alumno" and "Apellido"
	}
	if family == nil && given != nil && m[fullName] == nil {
		family = m[plainName]
		if len(given) == 1 && len(family) == 1 && share(body, func(r row) bool {
			return strings.Contains(" "+Fold(r.cell(family[0]))+" ", " "+Fold(r.cell(given[0]))+" ")
		}) > 0.5 {
			return family, nil // "Name" is the whole name after all
		}
	}
	if given != nil && family != nil {
		if len(given) > 1 || len(family) > 1 {
			return nil, ambiguous(l.header.number, "roster.same-headers")
		}
		return slices.Concat(given, family, m[secondSurname]), nil
	}
	whole := slices.Concat(m[fullName], m[plainName], m[nombre])
	if ids := m[identifier]; len(ids) == 1 && share(body, func(r row) bool {
		return isNameLike(r.cell(ids[0])) && strings.Contains(r.cell(ids[0]), " ")
	}) > 0.5 {
		whole = slices.Concat(ids, slices.DeleteFunc(whole, func(c int) bool {
			return share(body, func(r row) bool { return r.cell(c) != "" }) < 1
		}))
	}
	if len(whole) == 0 {
		whole = slices.Concat(given, m[preferredName])
	}
	if len(whole) == 0 && len(l.header.cells) == 1 {
		whole = family
	}
	whole = slices.DeleteFunc(whole, func(c int) bool {
		return share(body, func(r row) bool { return r.cell(c) == "" || isCode(r.cell(c)) }) == 1
	})
	switch len(whole) {
	case 0:
		return nil, ambiguous(l.header.number, "roster.no-name-column")
	case 1:
		return whole, nil
	}
	return nil, ambiguous(l.header.number, "roster.two-columns", message.Number("first", whole[0]+1), message.Number("second", whole[1]+1))
}

// byContent finds the only column of words in a table without a header.
func byContent(body []row) ([]int, error) {
	width := 0
	for _, r := range body {
		width = max(width, len(r.cells))
	}
	if width == 1 {
		if len(body) > 1 && share(body, func(r row) bool { return twoWholeNames.MatchString(r.cell(0)) }) == 1 {
			return nil, fault.New("roster.one-or-two").For(option)
		}
		return []int{0}, nil
	}
	var found []int
	for column := range min(width, headerWidth) {
		if share(body, func(r row) bool { return isNameLike(r.cell(column)) }) > 0.25 {
			found = append(found, column)
		}
	}
	if len(found) > 2 && len(body) == 1 {
		return nil, fault.New("roster.one-line")
	}
	if len(found) > 1 {
		return nil, ambiguous(0, "roster.two-bare-columns", message.Number("first", found[0]+1), message.Number("second", found[1]+1))
	}
	if len(found) == 0 || share(body, func(r row) bool { return looksLikeLogin(r.cell(found[0])) }) > 0.5 {
		return nil, ambiguous(0, "roster.no-bare-column")
	}
	for _, r := range body {
		if found[0] == 0 && len(r.cells) > 1 && isNameLike(r.cells[1]) && r.number != body[0].number {
			return nil, ambiguous(r.number, "roster.second-column")
		}
	}
	return found, nil
}

func share(rows []row, holds func(row) bool) float64 {
	count := 0
	for _, r := range rows {
		if holds(r) {
			count++
		}
	}
	return float64(count) / float64(max(1, len(rows)))
}
