package roster

import (
	"errors"
	"slices"
	"strconv"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// WorkbookReader opens an .xlsx file, and gives its visible tabs. Its errors are faults.
type WorkbookReader func(data []byte) ([]Tab, error)

// Tab is one worksheet, without its empty rows. Columns count from 0.
type Tab struct {
	Name          string
	Rows          []Row
	HiddenColumns []int
}

// Row is a row of a worksheet, numbered from 1.
type Row struct {
	Number  int
	Cells   []string
	Hidden  bool
	Carried []int // the columns whose cells repeat a merged cell that starts in a row above
}

type namedTable struct {
	table
	name string
}

func openWorkbook(data []byte, readWorkbook WorkbookReader) (source, error) {
	if readWorkbook == nil {
		return nil, fault.New("roster.not-a-workbook")
	}
	tabs, err := readWorkbook(data)
	var tables []namedTable
	for _, tab := range tabs {
		t := namedTable{table{hiddenColumns: tab.HiddenColumns}, clean(tab.Name)}
		for _, r := range tab.Rows {
			t.rows = appendRow(t.rows, row{number: r.Number, cells: r.Cells, hidden: r.Hidden, carried: r.Carried})
		}
		tables = append(tables, t)
	}
	return func(options Options) (List, error) { return readTabs(tables, options) }, err
}

// readTabs reads the tab that is asked for, or else the only one that holds a list.
func readTabs(tabs []namedTable, options Options) (List, error) {
	rd, err := newReader(options)
	if err != nil {
		return List{}, err
	}
	at := findTab(tabs, options.Tab)
	if named := tabOfClass(tabs, rd.class); options.Tab == "" && named >= 0 {
		at = named
	}
	switch {
	case at >= 0:
	case options.Tab != "":
		return List{}, askTabs(fault.New("roster.no-such-tab", message.Quote("tab", options.Tab)), tabs)
	default:
		at, err = rd.onlyList(tabs)
		if err != nil {
			return List{}, err
		}
	}
	list, err := rd.read(tabs[at].table)
	if err != nil && tabOfClass(tabs, rd.class) == at {
		rd.class = "" // the tab is the class, and its rows do not repeat that
		list, err = rd.read(tabs[at].table)
	}
	note := message.New("roster.tab", message.Quote("tab", tabs[at].name))
	if len(tabs) > 1 {
		note = message.New("roster.tab-of", message.Quote("tab", tabs[at].name), message.Number("tabs", len(tabs)))
	}
	list.Notes = append([]message.Message{note}, list.Notes...)
	return list, err
}

// findTab takes a tab's name, exactly or in any case, or else its number.
func findTab(tabs []namedTable, wanted string) int {
	if wanted == "" {
		return -1
	}
	if at := slices.IndexFunc(tabs, func(t namedTable) bool { return t.name == clean(wanted) }); at >= 0 {
		return at
	}
	if at := slices.IndexFunc(tabs, func(t namedTable) bool { return keyOf(t.name) == keyOf(wanted) }); at >= 0 {
		return at
	}
	if number, err := strconv.Atoi(wanted); err == nil && number >= 1 && number <= len(tabs) {
		return number - 1
	}
	return -1
}

// tabOfClass finds the one tab that is named after a class.
func tabOfClass(tabs []namedTable, class string) int {
	isNamed := func(t namedTable) bool { return class != "" && mentions(t.name, keyOf(class)) }
	if count(tabs, isNamed) != 1 {
		return -1
	}
	return slices.IndexFunc(tabs, isNamed)
}

// onlyList finds the tab that holds the class. Others may hold notes, or the same pupils again.
func (rd reader) onlyList(tabs []namedTable) (int, error) {
	var filled, lists []int
	var firstNames []string
	for i, t := range tabs {
		if len(t.rows) > 0 {
			filled = append(filled, i)
		}
	}
	if len(filled) == 0 {
		return 0, noPupils()
	}
	if len(filled) == 1 {
		return filled[0], nil
	}
	for _, i := range filled {
		list, err := rd.read(tabs[i].table)
		names := slices.Sorted(slices.Values(list.Names()))
		if !rd.holdsList(tabs[i].table, list, err) || err == nil && slices.Equal(names, firstNames) {
			continue
		}
		if lists == nil {
			firstNames = names
		}
		lists = append(lists, i)
	}
	if len(lists) == 1 {
		return lists[0], nil
	}
	var offered []namedTable
	for _, i := range firstFound(lists, filled) {
		offered = append(offered, tabs[i])
	}
	cause := fault.New("roster.two-tabs", message.Quote("first", offered[0].name), message.Quote("second", offered[1].name))
	return 0, askTabs(cause, offered)
}

// holdsList reports whether a tab has a header for names, or else several whole names.
func (rd reader) holdsList(t table, list List, err error) bool {
	question, asks := errors.AsType[*Question](err)
	if err != nil && (!asks || question.Fault.Option == ClassOption) {
		return false
	}
	if at := findHeader(t.rows, rd.columns); at >= 0 && (headsNames(t.rows, at) || rd.columns.headerWords(widthOf(t.rows)) != nil) {
		return true
	}
	named := count(firstOf(t.rows, sampleRows), func(r row) bool {
		return count(firstOf(r.cells, headerWidth), namesAPupil) > 1 || slices.ContainsFunc(r.cells, isPupilsName)
	})
	return named > 1 && 2*named > min(len(t.rows), sampleRows) || len(list.Pupils) > 7 && most(list.Names(), namesAPupil)
}

func askTabs(cause *fault.Error, tabs []namedTable) error {
	var names []string
	var rows []row
	for _, t := range tabs {
		names = append(names, t.name)
		if rows == nil {
			rows = t.rows
		}
	}
	return ask(cause, rows, answersFor(TabOption, names...))
}
