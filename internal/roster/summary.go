package roster

import (
	"slices"
	"strconv"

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

// Reading says how many pupils were read, which rows were left out, and what was assumed.
func (l List) Reading(fileName string) message.Reading {
	reading := message.Reading{Summary: message.New("roster.read", message.Text("file", fileName), message.Number("count", len(l.Pupils)))}
	for _, left := range l.LeftOut() {
		reading.Details = append(reading.Details, message.New("roster.left-out",
			message.Number("count", len(left.Rows)), message.List("rows", left.Rows), message.Part("reason", message.New(left.Reason))))
	}
	reading.Details = append(reading.Details, l.Notes...)
	return reading
}

// Omissions are the rows that were left out for one reason.
type Omissions struct {
	Reason message.ID
	Rows   []string
}

// LeftOut sorts the omitted rows by their reasons.
func (l List) LeftOut() []Omissions {
	var all []Omissions
	for _, omission := range l.Omitted {
		at := slices.IndexFunc(all, func(o Omissions) bool { return o.Reason == omission.Reason })
		if at < 0 {
			at, all = len(all), append(all, Omissions{Reason: omission.Reason})
		}
		all[at].Rows = append(all[at].Rows, strconv.Itoa(omission.Row))
	}
	return all
}
