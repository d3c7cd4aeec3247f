package roster

import (
	"printkit/internal/fault"
	"printkit/internal/message"
)

// WorkbookReader opens an .xlsx file, and gives its visible tabs. Its errors are faults.
type WorkbookReader func(data []byte) ([]Tab, error)

// Tab is one worksheet, without its empty rows.
type Tab struct {
	Name string
	Rows []Row
}

// Row is a row of a worksheet, numbered from 1.
type Row struct {
	Number int
	Cells  []string
	Hidden bool
}

// readWorkbook reads the tab that is asked for, or else the only one that holds a list.
func readWorkbook(data []byte, options Options) (List, error) {
	if options.Workbooks == nil {
		return List{}, fault.New("roster.not-a-workbook")
	}
	tabs, err := options.Workbooks(data)
	if err != nil {
		return List{}, err
	}
	type sheet struct {
		name string
		rows []row
	}
	var headed, bare []sheet
	for _, tab := range tabs {
		s := sheet{name: clean(tab.Name)}
		for _, r := range tab.Rows {
			s.rows = appendRow(s.rows, row{r.Number, r.Cells, r.Hidden})
		}
		switch {
		case len(s.rows) == 0, options.Tab != "" && Fold(options.Tab) != Fold(tab.Name):
		case findHeader(s.rows, options.NameColumn) >= 0:
			headed = append(headed, s)
		default:
			bare = append(bare, s)
		}
	}
	if len(headed) == 0 {
		headed = bare
	}
	switch len(headed) {
	case 0:
		return List{}, noPupils()
	case 1:
		list, err := readRows(headed[0].rows, options.NameColumn)
		source := message.New("roster.tab", message.Quote("tab", headed[0].name))
		if len(tabs) > 1 {
			source = message.New("roster.tab-of", message.Quote("tab", headed[0].name), message.Number("tabs", len(tabs)))
		}
		list.Notes = append([]message.Message{source}, list.Notes...)
		return list, err
	}
	return List{}, fault.New("roster.two-tabs", message.Quote("first", headed[0].name), message.Quote("second", headed[1].name)).For("tab")
}
