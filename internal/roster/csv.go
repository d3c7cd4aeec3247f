package roster

import (
	"strings"

	"printkit/internal/fault"
)

// split reads CSV leniently. With LazyQuotes, encoding/csv lets a stray quote swallow later pupils.
func split(text, separator string) ([]row, error) {
	if strings.Count(text, separator) > 2*MaxCells {
		return nil, TooLarge()
	}
	var rows []row
	for line := 1; text != ""; line++ {
		start, cells := line, []string(nil)
		for more := true; more; {
			cell, rest, closed := cutCell(text, separator)
			if !closed {
				return rows, fault.New("roster.open-quote").At("", line)
			}
			line += strings.Count(cell, "\n")
			cells = append(cells, cell)
			more = rest != "" && rest[0] != '\n'
			text = strings.TrimPrefix(rest, "\n")
			if more {
				text = rest[len(separator):]
			}
		}
		rows = appendRow(rows, row{number: start, cells: cells})
		if len(rows) > MaxRows {
			return rows, TooLarge()
		}
	}
	return rows, nil
}

// cutCell takes one cell. The rest is empty, or starts with the separator or a line end.
func cutCell(text, separator string) (cell, rest string, closed bool) {
	if body, quoted := strings.CutPrefix(strings.TrimLeft(text, " "), `"`); quoted {
		end := 0
		for {
			next := strings.IndexByte(body[end:], '"')
			if next < 0 {
				return "", "", false
			}
			end += next
			if !strings.HasPrefix(body[end:], `""`) {
				break
			}
			end += 2
		}
		rest = strings.TrimLeft(body[end+1:], " ")
		if rest == "" || rest[0] == '\n' || strings.HasPrefix(rest, separator) {
			return strings.ReplaceAll(body[:end], `""`, `"`), rest, true
		}
		if strings.Contains(body[:end], "\n") {
			return "", "", false
		}
	}
	if end := strings.IndexAny(text, separator+"\n"); end >= 0 {
		return text[:end], text[end:], true
	}
	return text, "", true
}
