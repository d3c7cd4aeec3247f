// Package roster reads the pupils' names from class lists as teachers have them.
package roster

import (
	"bytes"

	"printkit/internal/fault"
)

// The limits of a class list.
const (
	MaxBytes  = 8 << 20
	MaxPupils = 5000
)

const (
	maxRows  = 4 * MaxPupils // leaves room for staff and leavers
	maxCells = 1 << 20
	maxName  = 200
	option   = "name-column"
	saveHint = "save or export the list as .xlsx or CSV, or paste the names into a text file"
)

// Pupil is a name, and its line or sheet row from 1.
type Pupil struct {
	Name string
	Row  int
}

// Omission is a row that was left out. Reason is a fixed phrase, never the row's contents.
type Omission struct {
	Row    int
	Reason string
}

// List is what was understood. Notes say what was assumed.
type List struct {
	Pupils  []Pupil
	Omitted []Omission
	Notes   []fault.Sentence
}

// row is a row that is not blank, with clean cells and no empty ones at its end.
type row struct {
	number int
	cells  []string
	hidden bool
}

func (r row) cell(column int) string {
	if column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

// Read reads a typed list, delimited text or a workbook. The file name is for messages.
// nameColumn is empty, or headers and column numbers parted by commas.
func Read(fileName string, data []byte, nameColumn string) (List, error) {
	list, err := readAny(data, clean(nameColumn))
	if err != nil {
		if e, ok := err.(*fault.Error); ok { //nolint:errorlint // faults are never wrapped here
			e.File = fileName
		}
		return List{}, err
	}
	return list, nil
}

func readAny(data []byte, nameColumn string) (List, error) {
	switch {
	case len(data) > MaxBytes:
		return List{}, tooLarge()
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return readWorkbook(data, nameColumn)
	case bytes.HasPrefix(data, []byte("\xD0\xCF\x11\xE0")):
		return List{}, fault.New("this is an old Office file (.xls), or one with a password").Hint(saveHint)
	case bytes.HasPrefix(data, []byte("%PDF")):
		return List{}, fault.New("a PDF cannot be read as a class list").Hint(saveHint)
	}
	rows, err := textRows(data, nameColumn)
	if err != nil {
		return List{}, err
	}
	return readRows(rows, nameColumn)
}

func tooLarge() error {
	return fault.New("this file is too large for a class list").
		Hint("copy the names alone into a new file, at most %d of them", MaxPupils)
}

func noPupils() error {
	return fault.New("no pupils were found").Hint("put one name on each line, or choose the columns with --name-column")
}

func ambiguous(line int, format string, values ...any) error {
	return fault.New(format, values...).At("", line).For(option).
		Hint("choose with --name-column: headers or column numbers, given name first, as in --name-column 2,1")
}
