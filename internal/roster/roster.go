// Package roster reads the pupils' names from class lists as teachers have them.
package roster

import (
	"bytes"

	"printkit/internal/fault"
	"printkit/internal/message"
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
)

// Pupil is a name, and its line or sheet row from 1.
type Pupil struct {
	Name string
	Row  int
}

// Omission is a row that was left out. Reason is a fixed phrase, never the row's contents.
type Omission struct {
	Row    int
	Reason message.ID
}

// List is what was understood. Notes say what was assumed.
type List struct {
	Pupils  []Pupil
	Omitted []Omission
	Notes   []message.Message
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
		return List{}, fault.New("roster.old-office")
	case bytes.HasPrefix(data, []byte("%PDF")):
		return List{}, fault.New("roster.pdf")
	}
	rows, err := textRows(data, nameColumn)
	if err != nil {
		return List{}, err
	}
	return readRows(rows, nameColumn)
}

func tooLarge() error {
	return fault.New("roster.too-large", message.Number("most", MaxPupils))
}

func noPupils() error {
	return fault.New("roster.no-pupils")
}

func ambiguous(line int, id message.ID, args ...message.Arg) error {
	return fault.New(id, args...).At("", line).For(option).
		Hint("roster.choose-columns")
}
