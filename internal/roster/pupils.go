package roster

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// readRows sorts a table's rows into pupils and omissions.
func readRows(rows []row, nameColumn string) (List, error) {
	var list List
	var header row
	titles := findHeader(rows, nameColumn)
	body := rows[titles+1:]
	if titles >= 0 {
		header = rows[titles]
	} else {
		titles = countTitles(rows)
		body = rows[titles:]
	}
	for _, r := range rows[:titles] {
		list.Omitted = append(list.Omitted, Omission{r.number, "roster.title-row"})
	}
	if len(body) == 0 {
		return List{}, noPupils()
	}
	l, err := findLayout(header, body, nameColumn)
	if err != nil {
		return List{}, err
	}
	list.Headers, list.Notes = header.cells, l.notes()
	remarked := map[int]bool{}
	for _, r := range body {
		if err := l.check(r); err != nil {
			return List{}, err
		}
		written := l.name(r)
		name := remark.ReplaceAllString(written, "")
		if reason := l.reasonToOmit(r, name); reason != "" {
			list.Omitted = append(list.Omitted, Omission{r.number, reason})
			continue
		}
		remarked[r.number] = name != written
		if list.Pupils = append(list.Pupils, Pupil{name, r.number, r.cells}); len(list.Pupils) > MaxPupils {
			return List{}, fault.New("roster.too-many", message.Number("most", MaxPupils))
		}
	}
	if len(list.Pupils) == 0 {
		return List{}, noPupils()
	}
	list.dropTitledAdults()
	for _, pupil := range list.Pupils {
		if remarked[pupil.Row] {
			list.Notes = append(list.Notes, message.New("roster.remark", message.Number("row", pupil.Row)))
		}
	}
	list.noteDigits()
	if len(l.columns) == 1 {
		list.turnNames()
	}
	list.noteNamesakes()
	return list, nil
}

// countTitles counts the leading rows of a list without a header that are no pupils.
func countTitles(rows []row) int {
	marked := func(r row) bool { return unmarked(r.cell(0)) != r.cell(0) }
	numeric := func(r row) bool {
		return slices.ContainsFunc(r.cells, func(c string) bool { return c != "" && isCode(c) })
	}
	for i, r := range rows[:min(len(rows), headerDepth)] {
		if i == len(rows)-1 {
			return i
		}
		text, rest := r.cell(0), rows[i+1:]
		switch {
		case strings.HasSuffix(text, ":"), strings.HasPrefix(text, "#") && !isCode(text):
		case !marked(r) && len(rest) > 1 && share(rest, marked) == 1:
		case titleWords.MatchString(Fold(withoutIDs(text))) && share(rest, func(r row) bool { return titleWords.MatchString(Fold(r.cell(0))) }) <= 0.5:
		case len(r.cells) > 1 && i == 0 && len(rest) > 1 && !numeric(r) && share(rest, numeric) == 1: // a header in unknown words
		default:
			return i
		}
	}
	return 0
}

func (l layout) notes() []message.Message {
	var numbers []string
	for _, column := range l.columns {
		numbers = append(numbers, strconv.Itoa(column+1))
	}
	notes := []message.Message{message.New("roster.from-headed", message.Text("columns", strings.Join(numbers, " + ")), message.Number("row", l.header.number))}
	if l.header.cells == nil {
		notes[0] = message.New("roster.from-bare", message.Text("columns", strings.Join(numbers, " + ")))
	}
	if len(l.columns) == 1 && meaningOf(l.header.cell(l.columns[0])) == givenName {
		return append(notes, message.New("roster.given-only"))
	}
	if l.preferred != nil {
		return append(notes, message.New("roster.preferred", message.Number("column", l.preferred[0]+1)))
	}
	return notes
}

// check refuses a row whose name cannot be trusted.
func (l layout) check(r row) error {
	length := len(l.columns) - 1
	for _, column := range slices.Concat(l.columns, l.preferred) {
		length += utf8.RuneCountInString(r.cell(column))
	}
	if length > maxName {
		return fault.New("roster.name-too-long", message.Number("most", maxName)).At("", r.number)
	}
	if l.header.cells != nil && len(l.columns) == 1 && len(r.cells) > len(l.header.cells) && isNameLike(r.cell(l.columns[0]+1)) &&
		!strings.ContainsAny(r.cell(l.columns[0]), " ,") {
		return fault.New("roster.extra-cells").At("", r.number)
	}
	return nil
}

func (l layout) name(r row) string {
	var parts []string
	for i, column := range l.columns {
		part := unmarked(r.cell(column))
		if i == 0 && l.preferred != nil && isNameLike(r.cell(l.preferred[0])) && !isCode(r.cell(l.preferred[0])) {
			part = r.cell(l.preferred[0])
			if strings.HasSuffix(part, " "+r.cell(l.columns[1])) {
				return part
			}
		}
		// Null is a surname too; only the database's capitals mean an empty cell.
		if part = withoutIDs(part); part == "Null" || !isCode(part) {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, " ")
}

func (l layout) reasonToOmit(r row, name string) message.ID {
	says := func(m meaning, matches func(string) bool) bool {
		return slices.ContainsFunc(l.meanings[m], func(c int) bool { return matches(Fold(r.cell(c))) })
	}
	folded := Fold(name)
	switch {
	case r.hidden:
		return "roster.hidden-row"
	case l.header.cells != nil && Fold(r.cell(l.columns[0])) == Fold(l.header.cell(l.columns[0])) && name != "" &&
		(len(l.columns) == 1 || Fold(r.cell(l.columns[1])) == Fold(l.header.cell(l.columns[1]))):
		return "roster.repeated-header"
	case summaryWords.MatchString(folded), summaryWords.MatchString(Fold(r.cell(0))), strings.HasSuffix(name, ":"),
		strings.HasPrefix(name, "# "), strings.Contains(name, ": ") && titleWords.MatchString(Fold(r.cell(l.columns[0]))),
		labelWords.MatchString(folded) && l.isLabel(r):
		return "roster.not-a-pupil"
	case name == "":
		return "roster.no-name"
	case testWords.MatchString(folded):
		return "roster.test-account"
	case says(role, staffWords.MatchString):
		return "roster.staff"
	case says(status, leftWords.MatchString), says(enabled, noWords.MatchString):
		return "roster.has-left"
	}
	return ""
}

// isLabel tells a row of totals from a pupil called Total: it has figures, but no id and no second name.
func (l layout) isLabel(r row) bool {
	if len(l.columns) > 1 {
		return true // one word, where the others have two
	}
	for _, column := range l.meanings[private] {
		if r.cell(column) != "" {
			return false
		}
	}
	return slices.ContainsFunc(r.cells[min(l.columns[0]+1, len(r.cells)):], func(c string) bool {
		return c != "" && !strings.Contains(c, "@") && isCode(c)
	})
}
