package doc

// Ruling is the way a table is ruled.
type Ruling uint8

// The rulings.
const (
	Reading Ruling = iota // rules between rows only
	Writing               // a frame of boxes tall enough to write in
	Compact               // small type, for long lists
)

// Table has one cell for each column in every row.
type Table struct {
	Ruling     Ruling
	Columns    []Column
	Head       []Text // may be nil
	Rows       []Row
	RowHeaders bool // the first cell of a row names it
	AnyWidth   bool // an author's own: set in as many parts as it needs, and never refused
}

// Column says how a column is set.
type Column struct {
	Align  Align
	Ems    float64 // least width, in multiples of the type size; in a Writing table, the width that is comfortable
	Grow   bool    // takes a share of any spare width
	Ink    Ink     // of its head: Accent, unless it is Second
	Result bool    // the last of a Writing table, which stands outside the frame after an equals sign
}

// Row is a line of cells.
type Row struct {
	Cells []Text
	Ruled bool // a heavy rule stands above it, as above a total
	Asked bool // it is the one that matters, and is tinted
	Boxed bool // its Result has a box to write in
	Note  Text // small, under the name of a Writing table's row
}
