package spreadsheet_test

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"printkit/content/internal/spreadsheet"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func written(t *testing.T, name string, header []string, rows ...[]spreadsheet.Cell) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := spreadsheet.Write(&file, name, header, slices.Values(rows)); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func opened(data []byte) *excelize.File { return must(excelize.OpenReader(bytes.NewReader(data))) }

func TestTextStaysTextAndNumbersAreNumbers(t *testing.T) {
	texts := []string{"120 121 122", "007", "1E5", "=1+1", "@x", " Zoë <&> \"王\" ", "a\x01b\x00\uFFFF", "_x0041_", "two\nlines\r"}
	var rows [][]spreadsheet.Cell
	for i, text := range texts {
		rows = append(rows, []spreadsheet.Cell{spreadsheet.Number(i - 1), {}, spreadsheet.Text(text)})
	}
	book := opened(written(t, "Key", []string{"n", "", "text"}, rows...))
	for i, text := range texts {
		row := strconv.Itoa(i + 2)
		got, kind := must(book.GetCellValue("Key", "C"+row)), must(book.GetCellType("Key", "C"+row))
		if got != text || kind != excelize.CellTypeInlineString || must(book.GetCellFormula("Key", "C"+row)) != "" {
			t.Errorf("%q came back as %q, of type %d", text, got, kind)
		}
		got, kind = must(book.GetCellValue("Key", "A"+row)), must(book.GetCellType("Key", "A"+row))
		if got != strconv.Itoa(i-1) || kind != excelize.CellTypeUnset { // a cell without a type is a number
			t.Errorf("%d came back as %q, of type %d", i-1, got, kind)
		}
	}
}

func TestANumberTooLongForASpreadsheetKeepsItsDigits(t *testing.T) {
	book := opened(written(t, "Key", []string{"seed"}, []spreadsheet.Cell{spreadsheet.Number(int64(1234567890123456789))}))
	if got := must(book.GetCellValue("Key", "A2")); got != "1234567890123456789" {
		t.Error(got)
	}
}

func TestTheHeaderIsBoldAndFrozenAndTheColumnsFit(t *testing.T) {
	name := "Maximiliane von Hohenberg"
	book := opened(written(t, "Key", []string{"n", "name"}, []spreadsheet.Cell{spreadsheet.Number(1), spreadsheet.Text(name)}))
	isBold := func(cell string) bool { return must(book.GetStyle(must(book.GetCellStyle("Key", cell)))).Font.Bold }
	if panes := must(book.GetPanes("Key")); !panes.Freeze || panes.YSplit != 1 || !isBold("B1") || isBold("B2") {
		t.Errorf("panes %+v, bold %v and %v", panes, isBold("B1"), isBold("B2"))
	}
	if narrow, wide := must(book.GetColWidth("Key", "A")), must(book.GetColWidth("Key", "B")); narrow > 8 || wide < float64(len(name)) {
		t.Errorf("widths %v and %v", narrow, wide)
	}
}

func TestManyRowsFromOneReusedSlice(t *testing.T) {
	const count, columns = 2100, 28
	var file bytes.Buffer
	err := spreadsheet.Write(&file, "Key", nil, func(yield func([]spreadsheet.Cell) bool) {
		row := make([]spreadsheet.Cell, columns)
		for i := range count {
			row[columns-1] = spreadsheet.Number(i)
			if !yield(row) {
				return
			}
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	rows := must(opened(file.Bytes()).GetRows("Key"))[1:]
	if len(rows) != count {
		t.Fatalf("%d rows", len(rows))
	}
	for i, row := range rows {
		if len(row) != columns || row[columns-1] != strconv.Itoa(i) {
			t.Fatalf("row %d is %q", i, row)
		}
	}
}

func TestSheetNamesKeepToExcelsRules(t *testing.T) {
	for name, want := range map[string]string{
		"Lösungen & <mehr>": "Lösungen & <mehr>", "'7/b [x]'": "7 b  x", "": "Sheet1", strings.Repeat("é", 40): strings.Repeat("é", 31),
	} {
		if got := opened(written(t, name, []string{"a"})).GetSheetName(0); got != want {
			t.Errorf("%q became %q", name, got)
		}
	}
}

func TestTheBytesRepeat(t *testing.T) {
	first := written(t, "Key", []string{"a"})
	const year2000 = "\x00\x00\x21\x28" // the time and date of a zip file's first entry
	if !bytes.Equal(first, written(t, "Key", []string{"a"})) || string(first[10:14]) != year2000 {
		t.Errorf("the file starts with %q", first[:14])
	}
}

func TestFailuresAreReported(t *testing.T) {
	none := slices.Values([][]spreadsheet.Cell{})
	if err := spreadsheet.Write(io.Discard, "Key", make([]string, 1<<14+1), none); !errors.Is(err, spreadsheet.ErrTooLarge) {
		t.Errorf("too many columns: %v", err)
	}
	reader, closed := io.Pipe()
	_ = reader.Close() // which cannot fail
	if err := spreadsheet.Write(closed, "Key", []string{"a"}, none); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a closed writer: %v", err)
	}
}
