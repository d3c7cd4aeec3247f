package doc

// Ruling is the way a table is ruled.
type Ruling uint8

// The rulings.
const (
	Reading Ruling = iota // rules between rows only
	Writing               // boxes tall enough to write in
	Compact               // small type, for long lists
)

// Table has one cell for each column in every row.
type Table struct {
	Ruling     Ruling
	Columns    []Column
	Head       []Text // may be nil
	Rows       []Row
	RowHeaders bool // the first cell of a row names it
}

// Column says how a column is set.
type Column struct {
	Align Align
	Ems   float64 // least width, in multiples of the type size
	Grow  bool    // takes a share of any spare width
}

// Row is a line of cells.
type Row struct {
	Cells []Text
	Ruled bool // a heavy rule stands above it, as above a total
}
