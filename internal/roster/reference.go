package roster

import (
	"strconv"
	"strings"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// Column finds a column by its header, in any case and with any accents, or else by its number or its letters.
// The result counts from 0, as [Pupil.Cell] does.
func (l List) Column(reference string) (int, error) {
	width := len(l.Headers)
	for _, pupil := range l.Pupils {
		width = max(width, len(pupil.Cells))
	}
	return findColumn(reference, l.Headers, width)
}

// Cell is what the pupil's row holds in a column. It is empty beyond the row's end.
func (p Pupil) Cell(column int) string { return row{cells: p.Cells}.cell(column) }

func findColumn(reference string, headers []string, width int) (int, error) {
	reference = strings.TrimSpace(reference)
	number, err := strconv.Atoi(reference)
	var found []int
	if err != nil {
		found = columnsHeaded(reference, headers)
		number = letterNumber(reference)
	}
	if len(found) == 0 && number >= 1 && number <= width {
		return number - 1, nil
	}
	if len(found) != 1 {
		return 0, fault.New("roster.columns-match", message.Number("count", len(found)), message.Quote("text", reference))
	}
	return found[0], nil
}

func columnsHeaded(text string, headers []string) []int {
	var found []int
	wanted := Fold(text)
	for column, header := range headers {
		if wanted != "" && Fold(header) == wanted {
			found = append(found, column)
		}
	}
	return found
}

// letterNumber is 1 for "A" and 27 for "AA". It is 0 for anything but one or two letters.
func letterNumber(letters string) int {
	number := 0
	for _, letter := range strings.ToUpper(letters) {
		if letter < 'A' || letter > 'Z' || len(letters) > 2 {
			return 0
		}
		number = 26*number + int(letter-'A') + 1
	}
	return number
}

// letter is a spreadsheet's name for a column that counts from 0.
func letter(column int) string {
	last := string(rune('A' + column%26))
	if column < 26 {
		return last
	}
	return letter(column/26-1) + last
}
