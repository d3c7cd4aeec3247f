package explain

import (
	"slices"
	"strconv"

	"printkit/content/internal/figure"
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
	"printkit/internal/words"
)

// Columns is a table of binary digits under their place values, with a number at the end of each row.
type Columns struct {
	places []coins.Place
	*doc.Table
}

// Columns starts a table. The keys name the first column and the last.
func (e Explainer) Columns(ruling doc.Ruling, places []coins.Place, first, last words.Key) Columns {
	heads := make([]doc.Text, len(places))
	for i, place := range places {
		heads[i] = Number(place, 0)
	}
	return Columns{places, e.digitTable(ruling, heads, first, last)}
}

// RegionColumns is Columns for a board's regions, each in the colour of its rows or columns.
func (e Explainer) RegionColumns(ruling doc.Ruling, shape coins.Shape, first words.Key) Columns {
	table := e.Columns(ruling, shape.Places(), first, "board.square")
	for i, place := range table.places {
		table.Columns[i+1].Ink, _ = figure.Inks(shape.ByFiles(place))
	}
	return table
}

// digitTable has a narrow column under each of the heads.
func (e Explainer) digitTable(ruling doc.Ruling, heads []doc.Text, first, last words.Key) *doc.Table {
	digit := doc.Column{Align: doc.Centre, Ems: 2.1}
	if ruling == doc.Writing {
		digit.Ems = max(2.4, min(3.2, 12/float64(len(heads))))
	}
	result := doc.Column{Align: doc.Centre, Result: ruling == doc.Writing}
	return &doc.Table{
		Ruling: ruling, RowHeaders: true,
		Head:    slices.Concat([]doc.Text{e.Book.Text(first, nil)}, heads, []doc.Text{e.Book.Text(last, nil)}),
		Columns: slices.Concat([]doc.Column{{}}, slices.Repeat([]doc.Column{digit}, len(heads)), []doc.Column{result}),
	}
}

// Number is a number as text.
func Number[N ~int](n N, style doc.Style) doc.Text { return doc.Styled(strconv.Itoa(int(n)), style) }

// Last is the row that was added last.
func (c Columns) Last() *doc.Row { return &c.Rows[len(c.Rows)-1] }

// Row adds a row with any cell for each place.
func (c Columns) Row(name doc.Text, cell func(coins.Place) doc.Text, last doc.Text) *doc.Row {
	cells := append(make([]doc.Text, 0, len(c.places)+2), name)
	for _, place := range c.places {
		cells = append(cells, cell(place))
	}
	c.Rows = append(c.Rows, doc.Row{Cells: append(cells, last)})
	return c.Last()
}

// Digits adds a number in binary. Its digits and its value each have a style.
func (c Columns) Digits(name doc.Text, n coins.Square, digits, value doc.Style) *doc.Row {
	return c.Row(name, func(place coins.Place) doc.Text { return Number(place.Digit(n), digits) }, Number(n, value))
}

// Result is Digits under a heavy rule.
func (c Columns) Result(name doc.Text, n coins.Square, digits, value doc.Style) *doc.Row {
	row := c.Digits(name, n, digits, value)
	row.Ruled, row.Asked = true, c.Ruling == doc.Reading
	return row
}

// counts adds the number of heads in each region.
func (c Columns) counts(name doc.Text, board coins.Board, style doc.Style) {
	c.Row(name, func(place coins.Place) doc.Text { return Number(board.Count(place), style) }, doc.Plain("–"))
}

// StateTable goes from the counts to the square that a board names.
func (e Explainer) StateTable(board coins.Board) *doc.Table {
	table := e.RegionColumns(doc.Reading, board.Shape, "board.region")
	table.counts(e.Book.Text("board.heads", nil), board, 0)
	table.Digits(e.Book.Text("board.state", nil), board.State(), doc.Bold, doc.Bold)
	return table.Table
}

// MoveTable is state XOR key, in columns.
func (e Explainer) MoveTable(shape coins.Shape, state, key coins.Square) *doc.Table {
	table := e.RegionColumns(doc.Reading, shape, "board.place-value")
	table.Digits(e.Book.Text("board.state", nil), state, 0, 0)
	table.Digits(e.Book.Text("board.key", nil), key, 0, 0)
	table.Result(e.Book.Text("board.flip", nil).With(doc.Bold), state^key, doc.Bold, doc.Bold)
	return table.Table
}

// XORTable is the XOR of any numbers, in columns.
func (e Explainer) XORTable(places []coins.Place, numbers []coins.Square) *doc.Table {
	table := e.Columns(doc.Reading, places, "board.place-value", "board.number")
	var sum coins.Square
	for _, n := range numbers {
		table.Digits(Number(n, 0), n, 0, 0)
		sum ^= n
	}
	table.Result(e.Book.Text("board.xor", nil).With(doc.Bold), sum, doc.Bold, doc.Bold)
	return table.Table
}
