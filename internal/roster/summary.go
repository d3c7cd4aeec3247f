package roster

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"printkit/internal/fault"
)

// Names lists the pupils' names.
func (l List) Names() []string {
	names := make([]string, len(l.Pupils))
	for i, pupil := range l.Pupils {
		names[i] = pupil.Name
	}
	return names
}

// Summary says how many pupils were read, which rows were left out, and what was assumed.
func (l List) Summary(fileName string) []string {
	lines := []string{fmt.Sprintf("%s: read %d %s", fileName, len(l.Pupils), plural(len(l.Pupils), "pupil"))}
	for _, left := range l.LeftOut() {
		lines = append(lines, fmt.Sprintf("  left out %s %s: %s", plural(len(left.Rows), "row"), strings.Join(left.Rows, ", "), left.Reason))
	}
	for _, note := range l.Notes {
		lines = append(lines, "  "+note.String())
	}
	return lines
}

// Omissions are the rows that were left out for one reason.
type Omissions struct {
	Reason string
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

func note(format string, values ...any) fault.Sentence {
	return fault.Sentence{Format: format, Values: values}
}

func plural(count int, noun string) string {
	if count == 1 {
		return noun
	}
	return noun + "s"
}
