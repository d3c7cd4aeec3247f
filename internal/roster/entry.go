package roster

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// entry is what may be a pupil: a row, or one of several names in a row.
type entry struct {
	written
	row      row
	layout   *layout
	columns  []int      // those that the name comes from
	source   string     // what they hold
	label    string     // "Table 1", in front of the name
	isListed bool       // one of several names in its cell
	reason   message.ID // why it is left out; empty for a pupil
	doubt    doubt
	headings []string // the titles that it stands under
}

// doubt is a question about an entry that only the user can answer.
type doubt int

const (
	noDoubt        doubt = iota
	mayBeTitle           // it would be printed, and does not look like the other names
	mayBePupil           // it would be dropped, and looks like a name
	mayBeLonger          // its remark may be part of the name
	mayBeMentioned       // it would be printed, and stands in a sentence
	mayBeApart           // it would be printed, and stands apart from the class
	mayBeRepeated        // it would be printed, and has been already
	mayBeMarked          // it would be printed, and has a status or a role that the others lack
)

func (e *entry) isPupil() bool { return e.reason == "" }

// entries lists a section's possible pupils. Lists under their own headers are read one by one, a seating plan row by row.
func (l *layout) entries() ([]*entry, error) {
	var all []*entry
	for _, group := range l.groups {
		for _, r := range l.body {
			all = append(all, l.entriesAt(r, group)...)
			if len(all) > MaxRows {
				return nil, tooMany()
			}
		}
	}
	if l.runsAcross() {
		slices.SortStableFunc(all, func(a, b *entry) int { return a.row.number - b.row.number })
	}
	return all, nil
}

// runsAcross reports whether lists side by side are read row by row. Where the names are numbered, the numbers decide.
func (l *layout) runsAcross() bool {
	var numbers []int
	column := slices.Min(l.groups[0])
	for _, r := range firstOf(l.body, sampleRows) {
		digits := leadingNumber().FindString(r.cell(column))
		if digits == "" && column > 0 {
			digits = leadingNumber().FindString(r.cell(column - 1))
		}
		if number, err := strconv.Atoi(digits); err == nil {
			numbers = append(numbers, number)
		}
	}
	if len(numbers) > 1 && numbers[0] == 1 {
		return numbers[1] != 2
	}
	return l.header.cells == nil && !groupHeading.matches(Fold(l.body[0].cell(column)))
}

var leadingNumber = holding(`^\d+`)

func (l *layout) entriesAt(r row, columns []int) []*entry {
	whole := entry{row: r, layout: l, columns: columns}
	for _, column := range columns {
		whole.source = strings.TrimSpace(whole.source + " " + r.cell(column))
	}
	if len(columns) > 1 {
		whole.written = l.joinParts(r, columns)
		return []*entry{&whole}
	}
	label, names := splitNames(whole.source)
	if mentioned := namesInProse(whole.source); mentioned != nil && label == "" && !r.hidden {
		names, whole.doubt = mentioned, mayBeMentioned
	}
	var found []*entry
	for _, name := range firstOf(names, MaxRows+1) {
		one := whole
		one.written, one.source, one.label, one.isListed = parseName(name), name, label, len(names) > 1 || name != whole.source
		found = append(found, &one)
	}
	return found
}

// joinParts makes one name of several cells, each without its remarks.
func (l *layout) joinParts(r row, columns []int) written {
	var whole written
	var names, longer []string
	for i, column := range columns {
		part := parsePart(r.cell(column)).withoutCapitals()
		if i == 0 && l.preferred != nil && isName(r.cell(l.preferred[0])) {
			part = parsePart(r.cell(l.preferred[0]))
			if strings.HasSuffix(part.name, " "+r.cell(columns[len(columns)-1])) {
				return part
			}
		}
		if part.ending != "" && i < len(columns)-1 {
			part.name, part.ending = part.name+" "+part.ending, ""
		}
		names = append(names, part.name)
		longer = append(longer, part.name)
		if part.longer != "" {
			longer[i] = part.longer
		}
		whole.ending = part.ending
		whole.addRemark(part.remark)
	}
	whole.name = strings.NewReplacer("d' ", "d'", "d’ ", "d’").Replace(clean(strings.Join(names, " ")))
	if !slices.Equal(names, longer) {
		whole.longer = clean(strings.Join(longer, " "))
	}
	return whole
}

// check refuses a pupil whose name cannot be trusted.
func (e *entry) check() error {
	if utf8.RuneCountInString(e.name) > maxName {
		return fault.New("roster.name-too-long", message.Number("most", maxName)).At("", e.row.number)
	}
	header := e.layout.header
	if len(header.filled()) > 1 && len(e.layout.groups[0]) == 1 && len(e.row.cells) > len(header.cells) && !e.layout.chosen &&
		!isWhole(e.name) && kindOf(e.row.cell(e.columns[0]+1)) == nameKind {
		return fault.New("roster.extra-cells").At("", e.row.number)
	}
	return nil
}

// says reports whether a column of some meaning holds a value that passes the test.
func (e *entry) says(m meaning, test func(string) bool) bool {
	for column, own := range e.layout.meanings {
		if own == m && test(e.row.cell(column)) {
			return true
		}
	}
	return false
}

// beside lists the filled cells of the row that are not the name's.
func (e *entry) beside() []string {
	var cells []string
	for _, column := range e.row.filled() {
		if !slices.ContainsFunc(e.layout.groups, func(group []int) bool { return slices.Contains(group, column) }) {
			cells = append(cells, e.row.cells[column])
		}
	}
	return cells
}

func pupilsAmong(entries []*entry) []*entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return !e.isPupil() })
}
