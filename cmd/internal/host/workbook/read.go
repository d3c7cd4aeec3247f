// Package workbook reads and writes .xlsx files. It alone knows excelize, which is large and touches the disk.
package workbook

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"printkit/internal/fault"
	"printkit/internal/roster"
)

const (
	maxUnpacked = 64 << 20
	maxTags     = 1 << 20
	maxSheets   = 100
)

func damagedWorkbook() error { return fault.New("roster.damaged-workbook") }

// Read gives the visible tabs of a workbook. It is a [roster.WorkbookReader].
func Read(data []byte) (tabs []roster.Tab, err error) {
	defer func() {
		if recover() != nil { // excelize trusts indexes in the file
			tabs, err = nil, damagedWorkbook()
		}
	}()
	if err := inspect(data); err != nil {
		return nil, err
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return nil, damagedWorkbook()
	}
	defer func() { _ = book.Close() }()
	sheets := book.GetSheetList()
	if len(sheets) > maxSheets {
		return nil, roster.TooLarge()
	}
	budget := 2 * roster.MaxCells
	for _, sheet := range sheets {
		if visible, _ := book.GetSheetVisible(sheet); !visible {
			continue
		}
		rows, err := sheetRows(book, sheet, &budget)
		if err != nil {
			return nil, err
		}
		tabs = append(tabs, roster.Tab{Name: sheet, Rows: rows})
	}
	return tabs, nil
}

// inspect measures a workbook before excelize holds it in memory.
// It also checks the XML, because excelize ends a broken sheet early in silence.
func inspect(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return damagedWorkbook()
	}
	size, isWorkbook := uint64(0), false
	for _, part := range archive.File {
		// archive/zip refuses a part that outgrows its stated size.
		if size += min(part.UncompressedSize64, maxUnpacked+1); size > maxUnpacked {
			return roster.TooLarge()
		}
		isWorkbook = isWorkbook || strings.HasSuffix(strings.ToLower(part.Name), "workbook.xml")
	}
	if !isWorkbook {
		return fault.New("roster.not-a-workbook")
	}
	budget := maxTags
	for _, part := range archive.File {
		if strings.HasSuffix(strings.ToLower(part.Name), ".xml") {
			if err := inspectPart(part, &budget); err != nil {
				return err
			}
		}
	}
	return nil
}

func inspectPart(part *zip.File, budget *int) error {
	const largestPart = 16 << 20
	if part.UncompressedSize64 > largestPart {
		return roster.TooLarge()
	}
	reader, err := part.Open()
	if err != nil {
		return damagedWorkbook()
	}
	defer func() { _ = reader.Close() }()
	rows, decoder := 0, xml.NewDecoder(reader)
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return damagedWorkbook()
		}
		start, ok := token.(xml.StartElement)
		if !ok {
			continue
		}
		if start.Name.Local == "row" {
			rows++
		}
		if *budget--; *budget < 0 || rows > 2*roster.MaxRows {
			return roster.TooLarge()
		}
		for _, attr := range start.Attr {
			if start.Name.Local == "row" && attr.Name.Local == "r" {
				if n, err := strconv.Atoi(attr.Value); err != nil || n < 1 || n > excelize.TotalRows {
					return damagedWorkbook()
				}
			}
		}
	}
}

// sheetRows streams a sheet. Every row and cell, even an empty one, is paid for from the budget.
func sheetRows(book *excelize.File, sheet string, budget *int) ([]roster.Row, error) {
	stream, err := book.Rows(sheet)
	if err != nil {
		return nil, damagedWorkbook()
	}
	defer func() { _ = stream.Close() }()
	var rows []roster.Row
	for number := 1; stream.Next(); number++ {
		hidden := stream.GetRowOpts().Hidden
		cells, err := stream.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, damagedWorkbook()
		}
		*budget -= 1 + len(cells)
		for _, cell := range cells {
			*budget -= len(cell) / 8 // one long shared string can fill every cell
		}
		if *budget < 0 || len(rows) > roster.MaxRows {
			return nil, roster.TooLarge()
		}
		if len(cells) > 0 {
			rows = append(rows, roster.Row{Number: number, Cells: cells, Hidden: hidden})
		}
	}
	if stream.Error() != nil {
		return nil, damagedWorkbook()
	}
	return rows, nil
}
