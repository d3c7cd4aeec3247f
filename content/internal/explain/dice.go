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
	alt := e.rowsAlt(rolled.Shape, func(q coins.Square) string { return strconv.Itoa(rolled.Face(q)) })
	for i, dial := range rolled.Dials() {
		key := words.Key("dice.alt-ranks")
		digits, byFiles := dial.Strip(rolled.Shape)
		if byFiles {
			key = "dice.alt-files"
		}
		alt += " " + e.Book.Plain(key, phrase.Values{"dial": phrase.Str(dice.DialName(i)), "digits": phrase.Str(phrase.Commas(digits))})
	}
	return &doc.Figure{Drawing: e.Artist.Dice(rolled, marks), Alt: alt + e.marksAlt(rolled.Shape, marks)}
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
	for i := range names {
		table.Columns[i+1].Ems = max(table.Columns[i+1].Ems, 8/float64(len(names)))
	}
	table.row(e.Book.Text("dice.size", nil), func(dial dice.Dial) int { return dial.Size }, 0, doc.Plain("–"))
	table.row(e.Book.Text("dice.total", nil), rolled.Total, totals, doc.Plain("–"))
	return table
}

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
	table.digits(e.Book.Text("board.state", nil), rolled.State(), support.StyleOfStep(1), support.StyleOfStep(1))
	table.digits(e.Book.Text("board.key", nil), key, support.StyleOfStep(0.5), 0)
	table.digits(e.Book.Text("dice.advance", nil).With(doc.Bold), rolled.Move(key), support.StyleOfAnswer(), support.StyleOfAnswer())
	table.Rows[len(table.Rows)-1].Ruled = true
}

// DiceProblem is a board of dice with a table to work in, filled in.
func (e Explainer) DiceProblem(p sheet.DiceProblem, support Support) []doc.Block {
	table, marks := e.dialTable(doc.Writing, p.Dice, support.StyleOfStep(0.3)), figure.Marks{Key: &p.Key, AsSolution: !support.Worked}
	question := e.Book.Text("sheet.decode-problem", nil)
	if p.Task == sheet.Encode {
		question, marks.Flip = e.Book.Text("dice.encode-problem", phrase.Values{"key": phrase.Str(Square(p.Dice.Shape, p.Key))}), new(p.Answer())
		e.addMove(table, p.Dice, p.Key, support)
	} else {
		table.digits(e.Book.Text("board.key", nil).With(doc.Bold), p.Key, support.StyleOfAnswer(), support.StyleOfAnswer())
	}
	return []doc.Block{e.Numbered(support, question), e.Dice(p.Dice, marks), table.Table}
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
		"rule": phrase.Rich(e.DiceRule(rolled.Sides)), "key": phrase.Str(Square(rolled.Shape, key)), "move": phrase.Str(Square(rolled.Shape, move)),
		"digits": phrase.Str(phrase.Commas(rolled.Digits(move))), "from": phrase.Num(rolled.Face(move)), "to": phrase.Num(after.Face(move)),
	}
	result := e.Book.Blocks("dice.move", values)
	if move == 0 {
		result = e.Book.Blocks("dice.move-zero", values)
	}
	values["problem"] = phrase.Slot(beside(e.Book.Blocks("dice.problem", values), e.Dice(rolled, figure.Marks{Key: &key})))
	values["totals"] = phrase.Slot(e.Totals(rolled))
	values["table"] = phrase.Slot(e.DiceTable(rolled, &key))
	values["result"] = phrase.Slot(beside(result, e.Dice(after, figure.Marks{Key: &key, Flip: &move})))
	values["check-table"] = phrase.Slot(e.DiceTable(after, nil))
	return e.Book.Fill("example-dice", values)
}
