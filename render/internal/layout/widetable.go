package layout

import (
	"slices"

	"printkit/internal/doc"
)

// mostTableParts is as many as a reader can still piece together.
const mostTableParts = 4

// tableInParts sets a table that is too wide for the page as several, one below the other.
// A table to write in stays whole, and so does one in a narrow column, which may yet get a wider one.
func (s *setter) tableInParts(b *doc.Table, width doc.Length) []slab {
	slabs := s.table(b, width)
	if b.Ruling == doc.Writing || width < s.style.frame.W*0.8 {
		return slabs
	}
	repeated := 0
	if b.RowHeaders {
		repeated = 1
	}
	shared := len(b.Columns) - repeated
	for parts := 2; parts <= min(mostTableParts, shared) && s.forgiveCramped(); parts++ {
		slabs = nil
		for part := range parts {
			from, to := repeated+part*shared/parts, repeated+(part+1)*shared/parts
			slabs = append(slabs, s.table(tablePart(b, repeated, from, to), width)...)
		}
	}
	return slabs
}

// tablePart has the first so many columns, and those from one to another.
func tablePart(whole *doc.Table, first, from, to int) *doc.Table {
	part := *whole
	part.Columns = slices.Concat(whole.Columns[:first], whole.Columns[from:to])
	if whole.Head != nil {
		part.Head = slices.Concat(whole.Head[:first], whole.Head[from:to])
	}
	part.Rows = slices.Clone(whole.Rows)
	for i, row := range whole.Rows {
		part.Rows[i].Cells = slices.Concat(row.Cells[:first], row.Cells[from:to])
	}
	return &part
}
