package workbook

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"printkit/internal/roster"
)

// The size of a worksheet, and the most that one tag or one cell may take up.
const (
	lastRow    = 1 << 20
	lastColumn = 1 << 14
	maxElement = 1 << 20
	maxDepth   = 64
)

// tabReader gathers the filled cells of a worksheet as they stream by. Empty rows and cells cost no memory.
type tabReader struct {
	book   *book
	tab    roster.Tab
	row    roster.Row
	column int // of the last cell, from 1
}

func (b *book) readTab(part string) (roster.Tab, error) {
	t := &tabReader{book: b}
	err := b.withPart(part, func(decoder *xml.Decoder, input *rationed) error {
		for depth := 0; depth < maxDepth; {
			input.left = maxElement
			token, err := decoder.Token()
			if errors.Is(err, io.EOF) {
				return nil
			}
			switch element := token.(type) {
			case xml.StartElement:
				if element.Name.Local == "c" {
					err = t.readCell(decoder, element)
				} else {
					depth++
					err = t.start(element)
				}
			case xml.EndElement:
				depth--
				if element.Name.Local == "row" {
					err = t.endRow()
				}
			}
			if err != nil {
				return err
			}
		}
		return damaged()
	})
	return t.tab, err
}

func (t *tabReader) start(element xml.StartElement) error {
	switch element.Name.Local {
	case "row":
		number := t.row.Number + 1
		if stated := attribute(element, "r"); stated != "" {
			number, _ = strconv.Atoi(stated) // anything else gives 0, which is no row
		}
		if number <= t.row.Number || number > lastRow {
			return damaged()
		}
		t.row, t.column = roster.Row{Number: number, Hidden: isHidden(element)}, 0
	case "col":
		first, _ := strconv.Atoi(attribute(element, "min"))
		last, _ := strconv.Atoi(attribute(element, "max"))
		for column := max(first, 1); isHidden(element) && column <= last && len(t.tab.HiddenColumns) < lastColumn; column++ {
			t.tab.HiddenColumns = append(t.tab.HiddenColumns, column-1)
		}
	case "mergeCell":
		return t.merge(attribute(element, "ref"))
	}
	return nil
}

func (t *tabReader) endRow() error {
	if t.row.Cells != nil {
		t.tab.Rows = append(t.tab.Rows, t.row)
	}
	if len(t.tab.Rows) > roster.MaxRows {
		return roster.TooLarge()
	}
	return nil
}

func (t *tabReader) readCell(decoder *xml.Decoder, element xml.StartElement) error {
	t.column++
	if stated := attribute(element, "r"); stated != "" {
		t.column, _ = position(stated)
	}
	var cell struct {
		Value  string   `xml:"v"`
		Inline richText `xml:"is"`
	}
	if err := decoder.DecodeElement(&cell, &element); err != nil {
		return err
	}
	text := unescaped(cell.Value) + cell.Inline.String()
	switch kind := attribute(element, "t"); {
	case strings.TrimSpace(text) == "":
		return nil
	case kind == "b":
		text = strings.ToUpper(strconv.FormatBool(text != "0"))
	case kind == "s":
		index, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || index < 0 || index >= len(t.book.shared) {
			return damaged()
		}
		text = t.book.shared[index]
	}
	return t.put(&t.row, t.column, text)
}

// put fills a cell, and pays for it and for the empty ones before it.
func (t *tabReader) put(row *roster.Row, column int, text string) error {
	if column < 1 || column > lastColumn {
		return damaged()
	}
	if text == "" {
		return nil
	}
	gap := max(0, column-len(row.Cells))
	t.book.budget -= 1 + gap + len(text)/8 // one long shared text can fill every cell
	if t.book.budget < 0 {
		return roster.TooLarge()
	}
	row.Cells = append(row.Cells, make([]string, gap)...)
	row.Cells[column-1] = text
	return nil
}

// merge carries a merged cell down into the filled rows that it reaches, as a class or a level that several pupils share.
// It is not carried sideways: the roster reads an empty header as part of the one before it.
func (t *tabReader) merge(area string) error {
	from, to, _ := strings.Cut(area, ":")
	column, top := position(from)
	_, bottom := position(to)
	rows := t.tab.Rows
	at, found := slices.BinarySearchFunc(rows, top, func(row roster.Row, number int) int { return row.Number - number })
	if !found || column < 1 || column > len(rows[at].Cells) || rows[at].Cells[column-1] == "" {
		return nil
	}
	for i := at + 1; i < len(rows) && rows[i].Number <= bottom; i++ {
		if err := t.put(&rows[i], column, rows[at].Cells[column-1]); err != nil {
			return err
		}
		rows[i].Carried = append(rows[i].Carried, column-1)
	}
	return nil
}

// position reads a cell's name, such as "C7". Both numbers count from 1, and are 0 where they are missing.
func position(name string) (column, row int) {
	digits := strings.TrimLeft(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	for _, letter := range name[:len(name)-len(digits)] {
		column = min(26*column+int(letter-'A')+1, lastColumn+1)
	}
	row, _ = strconv.Atoi(digits)
	return column, row
}
