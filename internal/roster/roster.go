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
	MaxRows   = 4 * MaxPupils // leaves room for staff and leavers
	MaxCells  = 1 << 20
)

const (
	maxName = 200
	option  = "name-column"
)

// Pupil is a name, and its line or sheet row from 1.
type Pupil struct {
	Name  string
	Row   int
	Cells []string // her row; see [Pupil.Cell]
}

// Omission is a row that was left out. Reason is a fixed phrase, never the row's contents.
type Omission struct {
	Row    int
	Reason message.ID
}

// List is what was understood. Notes say what was assumed.
type List struct {
	Headers []string // nil without a header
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

// Options answer what a file leaves open. Each may be empty.
type Options struct {
	NameColumn string // headers, numbers or letters, parted by commas
	Tab        string
	Class      string
	Encoding   string
	Workbooks  WorkbookReader
}

// Read reads a typed list, delimited text or a workbook. The file name is for messages.
func Read(fileName string, data []byte, options Options) (List, error) {
	list, err := readAny(data, options)
	if err != nil {
		if e, ok := err.(*fault.Error); ok { //nolint:errorlint // faults are never wrapped here
			e.File = fileName
		}
		return List{}, err
	}
	return list, nil
}

func readAny(data []byte, options Options) (List, error) {
	nameColumn := clean(options.NameColumn)
	switch {
	case len(data) > MaxBytes:
		return List{}, TooLarge()
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return readWorkbook(data, options)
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

// TooLarge refuses a file that is beyond the limits.
func TooLarge() error {
	return fault.New("roster.too-large", message.Number("most", MaxPupils))
}

func noPupils() error {
	return fault.New("roster.no-pupils")
}

func ambiguous(line int, id message.ID, args ...message.Arg) error {
	return fault.New(id, args...).At("", line).For(option).
		Hint("roster.choose-columns")
}
