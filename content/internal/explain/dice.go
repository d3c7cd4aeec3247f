package explain

import (
	"fmt"
	"strconv"
	"strings"

	"printkit/content/internal/figure"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
	"printkit/internal/puzzle/dice"
	"printkit/internal/sheet"
	"printkit/internal/words"
)

// Dice is a board with its dice and dials.
func (e Explainer) Dice(rolled dice.Board, marks figure.Marks) *doc.Figure {
	return e.dice(rolled, false, marks)
}

func (e Explainer) dice(rolled dice.Board, boxes bool, marks figure.Marks) *doc.Figure {
	alt := e.rowsAlt(rolled.Shape, func(q coins.Square) string { return strconv.Itoa(rolled.Face(q)) })
	for i, dial := range rolled.Dials() {
		key := words.Key("dice.alt-ranks")
		digits, byFiles := dial.Strip(rolled.Shape)
		if byFiles {
			key = "dice.alt-files"
		}
		alt += " " + e.Book.Plain(key, phrase.Values{"dial": phrase.Str(dice.DialName(i)), "digits": phrase.Str(phrase.Commas(digits))})
	}
	return &doc.Figure{Drawing: e.Artist.Dice(rolled, boxes, marks), Alt: alt + e.marksAlt(marks)}
}

// dialTable has a column for each dial, and a square at the end of each row.
type dialTable struct {
	dials []dice.Dial
	*doc.Table
}

// dialTable starts with the dials' sizes and totals.
func (e Explainer) dialTable(ruling doc.Ruling, rolled dice.Board, totals doc.Style) dialTable {
	var names []doc.Text
	for i := range rolled.Dials() {
		names = append(names, doc.Plain(dice.DialName(i)))
	}
	table := dialTable{rolled.Dials(), e.digitTable(ruling, names, "dice.dial", "board.square")}
	for i, thread := range figure.Threads(rolled.Shape, rolled.Sides) {
		table.Columns[i+1].Ems = max(table.Columns[i+1].Ems, 8/float64(len(names)))
		table.Columns[i+1].Ink, _ = figure.Inks(thread.DownColumns)
	}
	var none doc.Text
	if ruling == doc.Reading {
		none = doc.Plain("–")
	}
	table.row(e.Book.Text("dice.total", nil), rolled.Total, totals, none)
	if ruling == doc.Reading {
		table.row(e.Book.Text("dice.size", nil), func(dial dice.Dial) int { return dial.Size }, 0, none)
		return table
	}
	for i, dial := range table.dials { // a row fewer, so that a problem takes no more room than it must
		table.Head[i+1] = doc.Plain(fmt.Sprintf("%s\u00a0÷%d", dice.DialName(i), dial.Size))
	}
	return table
}

func (t dialTable) last() *doc.Row { return &t.Rows[len(t.Rows)-1] }

func (t dialTable) row(name doc.Text, number func(dice.Dial) int, style doc.Style, last doc.Text) {
	cells := []doc.Text{name}
	for _, dial := range t.dials {
		cells = append(cells, Number(number(dial), style))
	}
	t.Rows = append(t.Rows, doc.Row{Cells: append(cells, last)})
}

func (t dialTable) digits(name doc.Text, q coins.Square, digits, value doc.Style) {
	t.row(name, func(dial dice.Dial) int { return dial.Digit(q) }, digits, Number(q, value))
}

// DiceTable goes from the totals to the state, and if there is a key on to the die to advance.
func (e Explainer) DiceTable(rolled dice.Board, key *coins.Square) *doc.Table {
	table := e.dialTable(doc.Reading, rolled, 0)
	if key == nil {
		table.digits(e.Book.Text("board.state", nil), rolled.State(), doc.Bold, doc.Bold)
		return table.Table
	}
	e.addMove(table, rolled, *key, Support{Worked: true})
	return table.Table
}

func (e Explainer) addMove(table dialTable, rolled dice.Board, key coins.Square, support Support) {
	table.digits(e.Book.Text("board.state", nil), rolled.State(), support.StyleOfStep(0.9), 0)
	table.digits(e.Book.Text("board.key", nil), key, support.StyleOfStep(0.5), 0)
	table.digits(e.Book.Text("dice.advance", nil).With(doc.Bold), rolled.Move(key), support.StyleOfAnswer(), support.StyleOfAnswer())
	table.last().Ruled, table.last().Asked = true, true
}

// DiceProblem is a board of dice with boxes for its sums and a table to work in, filled in.
func (e Explainer) DiceProblem(p sheet.DiceProblem, support Support) []doc.Block {
	table := e.dialTable(doc.Writing, p.Dice, support.StyleOfStep(0.9))
	result := len(table.Columns) - 1
	if p.Task == sheet.Encode {
		e.addMove(table, p.Dice, p.Key, support)
		table.Rows[1].Cells[result], table.Rows[2].Cells[result] = nil, given(p.Key)
		table.Rows[2].Note, table.Rows[3].Note = e.Book.Text("dice.its-digits", nil), e.Book.Text("dice.difference", nil)
	} else {
		table.digits(e.Book.Text("board.key", nil), p.Key, support.StyleOfAnswer(), support.StyleOfAnswer())
	}
	table.Rows[1].Note = e.Book.Text("dice.remainder", nil)
	table.last().Asked, table.last().Boxed = true, true
	return []doc.Block{
		e.question(p.Task, p.Key, "dice.encode-problem", support),
		e.dice(p.Dice, true, support.marks(p.Task, p.Key, p.Answer())),
		table.Table,
	}
}

// Total works out a dial's total: "Dial A: 0 × 21 + 1 × 18 = 18".
func (e Explainer) Total(rolled dice.Board, index int) doc.Text {
	dial := rolled.Dials()[index]
	var terms []string
	for digit, sum := range rolled.Sums(dial) {
		terms = append(terms, fmt.Sprintf("%d\u00a0×\u00a0%d", digit, sum))
	}
	return e.Book.Text("dice.working", phrase.Values{
		"dial": phrase.Str(dice.DialName(index)), "sum": phrase.Str(strings.Join(terms, " + ")), "total": phrase.Num(rolled.Total(dial)),
	})
}

// Totals lists the working of every dial.
func (e Explainer) Totals(rolled dice.Board) *doc.List {
	list := &doc.List{}
	for i := range rolled.Dials() {
		list.Items = append(list.Items, []doc.Block{&doc.Paragraph{Text: e.Total(rolled, i)}})
	}
	return list
}

// DiceRule states the rule, which every page about dice must.
func (e Explainer) DiceRule(sides int) doc.Text {
	return e.Book.Text("dice.rule", phrase.Values{"sides": phrase.Num(sides)})
}

// DiceExample works one problem from the dice to the partner's check.
func (e Explainer) DiceExample(rolled dice.Board, key coins.Square) (phrase.Page, error) {
	move := rolled.Move(key)
	after := rolled.Advanced(move)
	values := phrase.Values{
		"rule": phrase.Rich(e.DiceRule(rolled.Sides)), "key": phrase.Str(strconv.Itoa(int(key))), "move": phrase.Str(strconv.Itoa(int(move))),
		"digits": phrase.Str(phrase.Commas(rolled.Digits(move))), "from": phrase.Num(rolled.Face(move)), "to": phrase.Num(after.Face(move)),
	}
	result := e.Book.Blocks("dice.move", values)
	if move == 0 {
		result = e.Book.Blocks("dice.move-zero", values)
	}
	summed := figure.Marks{Key: &key, Counts: figure.Counts{Rows: true, Columns: true}}
	values["problem"] = phrase.Slot(beside(e.Book.Blocks("dice.problem", values), e.dice(rolled, true, summed)))
	values["totals"] = phrase.Slot(e.Totals(rolled))
	values["table"] = phrase.Slot(e.DiceTable(rolled, &key))
	values["result"] = phrase.Slot(beside(result, e.Dice(after, figure.Marks{Key: &key, Flip: &move})))
	values["check-table"] = phrase.Slot(e.DiceTable(after, nil))
	return e.Book.Fill("example-dice", values)
}
