package roster

import (
	"fmt"
	"strconv"
	"strings"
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
	var reasons []string
	rows := map[string][]string{}
	for _, omission := range l.Omitted {
		if rows[omission.Reason] == nil {
			reasons = append(reasons, omission.Reason)
		}
		rows[omission.Reason] = append(rows[omission.Reason], strconv.Itoa(omission.Row))
	}
	for _, reason := range reasons {
		lines = append(lines, fmt.Sprintf("  left out %s %s: %s", plural(len(rows[reason]), "row"), strings.Join(rows[reason], ", "), reason))
	}
	for _, note := range l.Notes {
		lines = append(lines, "  "+note)
	}
	return lines
}

func plural(count int, noun string) string {
	if count == 1 {
		return noun
	}
	return noun + "s"
}
