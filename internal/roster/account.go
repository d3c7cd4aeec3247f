package roster

import (
	"cmp"
	"slices"
	"strconv"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// fill records what became of every row and column.
func (l *List) fill(sections []section, entries []*entry) {
	for _, s := range sections {
		for _, r := range s.headerRows {
			l.headerRows = append(l.headerRows, r.number)
		}
	}
	pupils := pupilsAmong(entries)
	first := pupils[0].layout
	l.Headers = slices.Clone(first.header.cells)
	taken := map[int]bool{}
	for _, e := range pupils {
		taken[e.row.number] = true
		l.Pupils = append(l.Pupils, Pupil{Name: e.name, Row: e.row.number, Cells: l.underHeaders(e, first), columns: e.searched()})
	}
	l.Unused = unusedColumns(pupils)
	seen := map[Omission]bool{}
	for _, e := range entries {
		omission := Omission{e.row.number, e.reason}
		if e.isPupil() || seen[omission] || taken[e.row.number] && e.source == "" {
			continue
		}
		if taken[e.row.number] {
			omission.Reason = "roster.part-of-row"
		}
		if !seen[omission] {
			l.Omitted = append(l.Omitted, omission)
		}
		seen[omission] = true
	}
	slices.SortStableFunc(l.Omitted, func(a, b Omission) int { return cmp.Compare(a.Row, b.Row) })
}

// searched lists the columns that were read for the entry's name.
func (e *entry) searched() []int {
	if len(e.layout.groups) > 1 {
		return e.columns
	}
	return slices.Concat(e.columns, e.layout.groups[0], e.layout.preferred)
}

// underHeaders moves the cells of a later class under the list's headers, which grow by those that the first class lacks.
func (l *List) underHeaders(e *entry, first *layout) []string {
	own := e.layout.header.cells
	if own == nil || l.Headers == nil || slices.Equal(own, first.header.cells) {
		return e.row.cells
	}
	var cells []string
	for column, header := range firstOf(own, headerWidth) {
		at := slices.Index(l.Headers, header)
		if at < 0 {
			at, l.Headers = len(l.Headers), append(l.Headers, header)
		}
		cells = append(cells, make([]string, max(0, at+1-len(cells)))...)
		cells[at] = e.row.cell(column)
	}
	return cells
}

// unusedColumns says why each column that is filled beside some pupil's name is not printed.
func unusedColumns(pupils []*entry) []UnusedColumn {
	reasons := map[int]message.ID{}
	for _, e := range pupils {
		used := slices.Concat(slices.Concat(e.layout.groups...), e.searched())
		for _, column := range e.row.filled() {
			if reasons[column] == "" && !slices.Contains(used, column) {
				reasons[column] = e.layout.reasonToLeave(column)
			}
		}
	}
	var unused []UnusedColumn
	for column, reason := range reasons {
		unused = append(unused, UnusedColumn{column, reason})
	}
	slices.SortFunc(unused, func(a, b UnusedColumn) int { return cmp.Compare(a.Column, b.Column) })
	return unused
}

func (l *layout) reasonToLeave(column int) message.ID {
	switch m := l.meaning(column); {
	case slices.Contains(l.hidden, column):
		return "roster.hidden-column"
	case m == account || m == password:
		return idKind.reason()
	case column >= len(l.profiles):
		return noteKind.reason()
	case m == otherPerson || m != unknown && m.mayHoldNames() && l.profiles[column].holdsNames():
		return "roster.holds-other-names"
	}
	return l.profiles[column].usual().reason()
}

// account checks the finished list against the file: every filled cell is in a name, in a header, or left out for a stated reason.
func (l List) account(rows []row) error {
	explained, nameColumns, unused := map[int]bool{}, map[int][]int{}, map[int]bool{}
	for _, number := range l.headerRows {
		explained[number] = true
	}
	for _, omission := range l.Omitted {
		explained[omission.Row] = omission.Reason != ""
	}
	for _, p := range l.Pupils {
		nameColumns[p.Row] = append(nameColumns[p.Row], p.columns...)
	}
	for _, column := range l.Unused {
		unused[column.Column] = column.Reason != ""
	}
	for _, r := range rows {
		for _, column := range r.filled() {
			named := nameColumns[r.number]
			if !explained[r.number] && (named == nil || !unused[column] && !slices.Contains(named, column)) {
				return fault.New("roster.unaccounted", message.Text("cell", letter(column)+strconv.Itoa(r.number))).At("", r.number)
			}
		}
	}
	return nil
}
