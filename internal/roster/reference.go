package roster

import (
	"slices"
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

func letters(columns []int, between string) string {
	names := make([]string, len(columns))
	for i, column := range columns {
		names[i] = letter(column)
	}
	return strings.Join(names, between)
}

// columnChoice is the value of --name-column. Commas part the columns of one name, and slashes part lists that stand side by side.
type columnChoice struct{ text string }

func (c columnChoice) references() []string {
	return strings.FieldsFunc(c.text, func(r rune) bool { return r == ',' || r == '/' })
}

// headerWords lists what the header row must hold, folded. Numbers and letters within the table's width ask for no header.
func (c columnChoice) headerWords(width int) []string {
	var words []string
	for _, reference := range c.references() {
		if number := placeOf(reference); number == 0 || number > width && hasLetter(reference) {
			words = append(words, Fold(reference), Fold(c.text))
		}
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "" })
}

// wantsColumns reports whether the choice makes sense only in a table.
func (c columnChoice) wantsColumns() bool {
	return slices.ContainsFunc(c.references(), func(reference string) bool {
		return placeOf(reference) > 1 && meaningOf(reference) == unknown
	})
}

// placeOf is the column that a number or letters name, from 1. It is 0 for a header.
func placeOf(reference string) int {
	reference = strings.TrimSpace(reference)
	if number, err := strconv.Atoi(reference); err == nil {
		return number
	}
	return letterNumber(reference)
}

// find gives the chosen columns of a section, in groups.
func (c columnChoice) find(s section) ([][]int, error) {
	var groups [][]int
	for _, list := range splitUnlessHeader(c.text, "/", s.header) {
		var group []int
		for _, reference := range splitUnlessHeader(list, ",", s.header) {
			column, err := findColumn(reference, s.header.cells, widthOf(s.body))
			if err != nil {
				return nil, fault.Blame(err, NameColumnOption)
			}
			if s.meaning(column) == password {
				return nil, fault.New("roster.private-column", message.Text("column", letter(column))).
					Hint("roster.choose-columns").At("", s.header.number).For(NameColumnOption)
			}
			group = append(group, column)
		}
		groups = append(groups, group)
	}
	return groups, nil
}

// splitUnlessHeader leaves whole a header such as "Last, First" or "Alumno/a".
func splitUnlessHeader(text, separator string, header row) []string {
	isSpelled := func(cell string) bool {
		return strings.Contains(cell, separator) && strings.Contains(Fold(text), Fold(cell))
	}
	if len(columnsHeaded(text, header.cells)) == 1 || separator == "/" && slices.ContainsFunc(header.cells, isSpelled) {
		return []string{text}
	}
	return strings.Split(text, separator)
}

// rowSet is the value of --skip-rows or --keep-rows: ranges of row numbers, both ends included.
type rowSet [][2]int

func parseRows(text, option string) (rowSet, error) {
	var set rowSet
	for _, part := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' }) {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, _ := strconv.Atoi(from) // anything else gives 0, which is no row
		last, _ := strconv.Atoi(to)
		if first < 1 || last < first {
			return nil, fault.New("roster.bad-rows", message.Quote("text", part)).For(option)
		}
		set = append(set, [2]int{first, last})
	}
	return set, nil
}

func (s rowSet) has(number int) bool {
	return slices.ContainsFunc(s, func(ends [2]int) bool { return ends[0] <= number && number <= ends[1] })
}

// ranges writes ascending numbers as "2", "4-7".
func ranges(numbers []int, name func(int) string) []string {
	var parts []string
	for len(numbers) > 0 {
		length := 1
		for length < len(numbers) && numbers[length] == numbers[0]+length {
			length++
		}
		if length < 3 {
			length = 1
			parts = append(parts, name(numbers[0]))
		} else {
			parts = append(parts, name(numbers[0])+"-"+name(numbers[length-1]))
		}
		numbers = numbers[length:]
	}
	return parts
}
