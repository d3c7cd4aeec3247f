package roster

import (
	"slices"
	"strconv"
	"strings"

	"printkit/internal/message"
)

// Names lists the pupils' names.
func (l List) Names() []string {
	names := make([]string, len(l.Pupils))
	for i, pupil := range l.Pupils {
		names[i] = pupil.Name
	}
	return names
}

// Using gives the list as it is to someone who reads these columns too, so that they do not count as left out.
func (l List) Using(columns []int) List {
	l.Unused = slices.DeleteFunc(slices.Clone(l.Unused), func(u UnusedColumn) bool { return slices.Contains(columns, u.Column) })
	return l
}

// Reading says how many pupils were read, what was left out, and what was assumed.
func (l List) Reading(fileName string) message.Reading {
	var details []message.Message
	for _, group := range byReason(l.Omitted, func(o Omission) (int, message.ID) { return o.Row, o.Reason }) {
		details = append(details, message.New("roster.left-out", message.Number("count", len(group.places)),
			message.List("rows", ranges(group.places, strconv.Itoa)), message.Part("reason", message.New(group.reason))))
	}
	for _, group := range byReason(l.Unused, func(u UnusedColumn) (int, message.ID) { return u.Column, u.Reason }) {
		details = append(details, message.New("roster.left-out-columns", message.Number("count", len(group.places)),
			message.List("columns", ranges(group.places, letter)), message.Part("reason", message.New(group.reason))))
	}
	return message.Reading{
		Summary: message.New("roster.read", message.Text("file", fileName), message.Number("count", len(l.Pupils))),
		Details: append(details, l.Notes...),
	}
}

// leftOut is the rows, or the columns, that share a reason.
type leftOut struct {
	reason message.ID
	places []int
}

func byReason[T any](items []T, open func(T) (int, message.ID)) []leftOut {
	var groups []leftOut
	for _, item := range items {
		place, reason := open(item)
		at := slices.IndexFunc(groups, func(group leftOut) bool { return group.reason == reason })
		if at < 0 {
			at, groups = len(groups), append(groups, leftOut{reason: reason})
		}
		groups[at].places = append(groups[at].places, place)
	}
	return groups
}

// sourceNotes say where the names are from, once for each different layout.
func sourceNotes(pupils []*entry) []message.Message {
	var notes []message.Message
	said := map[string]bool{}
	for i, e := range pupils {
		l := e.layout
		if i > 0 && pupils[i-1].layout == l {
			continue
		}
		var groups []string
		for _, group := range l.groups {
			groups = append(groups, letters(group, " + "))
		}
		columns := strings.Join(groups, ", ")
		if said[columns] {
			continue
		}
		said[columns] = true
		if l.header.cells == nil {
			notes = append(notes, message.New("roster.from-bare", message.Text("columns", columns)))
		} else {
			note := message.New("roster.from-headed", message.Text("columns", columns), message.Number("row", l.header.number))
			notes = append(notes, note)
		}
		if len(e.columns) == 1 && l.meaning(e.columns[0]) == givenName {
			notes = append(notes, message.New("roster.given-only"))
		}
		if len(l.preferred) > 0 {
			notes = append(notes, message.New("roster.preferred", message.Text("column", letter(l.preferred[0]))))
		}
	}
	return notes
}

// nameNotes point out the rows whose names are not printed as they were written, or deserve a look.
func nameNotes(pupils []*entry) []message.Message {
	return slices.Concat(
		noteOnRows("roster.several-names", rowsWhere(pupils, func(e *entry) bool { return e.isListed })),
		noteOnRows("roster.remark", rowsWhere(pupils, func(e *entry) bool { return e.remark != "" })),
		noteOnRows("roster.long-name", loneLongNames(pupils)),
		noteOnRows("roster.digits", rowsWhere(pupils, func(e *entry) bool { return strings.ContainsFunc(e.name, isForeignToNames) })),
	)
}
