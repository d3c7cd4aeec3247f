package explain

import (
	"fmt"
	"strconv"
	"strings"

	"printkit/content/internal/figure"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/sheet"
	"printkit/internal/solver"
	"printkit/internal/words"
)

// Dice is a board with its dice and dials.
func (e Explainer) Dice(dice solver.Dice, marks figure.Marks) *doc.Figure {
	alt := e.rowsAlt(dice.Shape, func(q solver.Square) string { return strconv.Itoa(dice.Face(q)) })
	for i, dial := range dice.Dials() {
		key := words.Key("dice.alt-ranks")
		digits, byFiles := dice.Shape.Strip(dial)
		if byFiles {
			key = "dice.alt-files"
		}
		alt += " " + e.Book.Plain(key, phrase.Values{"dial": phrase.Str(solver.DialName(i)), "digits": phrase.Str(phrase.Commas(digits))})
	}
	return &doc.Figure{Drawing: e.Artist.Dice(dice, marks), Alt: alt + e.marksAlt(dice.Shape, marks)}
}

// dialTable has a column for each dial, and a square at the end of each row.
type dialTable struct {
	dials []solver.Dial
	*doc.Table
}

// dialTable starts with the dials' sizes and totals.
func (e Explainer) dialTable(ruling doc.Ruling, dice solver.Dice, totals doc.Style) dialTable {
	var names []doc.Text
	for i := range dice.Dials() {
		names = append(names, doc.Plain(solver.DialName(i)))
	}
	table := dialTable{dice.Dials(), e.digitTable(ruling, names, "dice.dial", "board.square")}
	for i := range names {
		table.Columns[i+1].Ems = max(table.Columns[i+1].Ems, 8/float64(len(names)))
	}
	table.row(e.Book.Text("dice.size", nil), func(dial solver.Dial) int { return dial.Size }, 0, doc.Plain("–"))
	table.row(e.Book.Text("dice.total", nil), dice.Total, totals, doc.Plain("–"))
	return table
}

func (t dialTable) row(name doc.Text, number func(solver.Dial) int, style doc.Style, last doc.Text) {
	cells := []doc.Text{name}
	for _, dial := range t.dials {
		cells = append(cells, Number(number(dial), style))
	}
	t.Rows = append(t.Rows, doc.Row{Cells: append(cells, last)})
}

func (t dialTable) digits(name doc.Text, q solver.Square, digits, value doc.Style) {
	t.row(name, func(dial solver.Dial) int { return dial.Digit(q) }, digits, Number(q, value))
}

// DiceTable goes from the totals to the state, and if there is a key on to the die to advance.
func (e Explainer) DiceTable(dice solver.Dice, key *solver.Square) *doc.Table {
	table := e.dialTable(doc.Reading, dice, 0)
	if key == nil {
		table.digits(e.Book.Text("board.state", nil), dice.State(), doc.Bold, doc.Bold)
		return table.Table
	}
	e.addMove(table, dice, *key, Support{Worked: true})
	return table.Table
}

func (e Explainer) addMove(table dialTable, dice solver.Dice, key solver.Square, support Support) {
	table.digits(e.Book.Text("board.state", nil), dice.State(), support.StyleOfStep(1), support.StyleOfStep(1))
	table.digits(e.Book.Text("board.key", nil), key, support.StyleOfStep(0.5), 0)
	table.digits(e.Book.Text("dice.advance", nil).With(doc.Bold), dice.Move(key), support.StyleOfAnswer(), support.StyleOfAnswer())
	table.Rows[len(table.Rows)-1].Ruled = true
}

// DiceProblem is a board of dice with a table to work in, filled in.
func (e Explainer) DiceProblem(p sheet.Problem, support Support) []doc.Block {
	table, marks := e.dialTable(doc.Writing, p.Dice, support.StyleOfStep(0.3)), figure.Marks{Key: &p.Key, AsSolution: !support.Worked}
	question := e.Book.Text("sheet.decode-problem", nil)
	if p.Task == sheet.Encode {
		question, marks.Flip = e.Book.Text("dice.encode-problem", phrase.Values{"key": phrase.Str(Square(p.Dice.Shape, p.Key))}), &p.Answer
		e.addMove(table, p.Dice, p.Key, support)
	} else {
		table.digits(e.Book.Text("board.key", nil).With(doc.Bold), p.Key, support.StyleOfAnswer(), support.StyleOfAnswer())
	}
	return []doc.Block{e.Numbered(support, question), e.Dice(p.Dice, marks), table.Table}
}

// Total works out a dial's total: "Dial A: 0 × 21 + 1 × 18 = 18".
func (e Explainer) Total(dice solver.Dice, index int) doc.Text {
	dial := dice.Dials()[index]
	var terms []string
	for digit, sum := range dice.Sums(dial) {
		terms = append(terms, fmt.Sprintf("%d\u00a0×\u00a0%d", digit, sum))
	}
	return e.Book.Text("dice.working", phrase.Values{
		"dial": phrase.Str(solver.DialName(index)), "sum": phrase.Str(strings.Join(terms, " + ")), "total": phrase.Num(dice.Total(dial)),
	})
}

// Totals lists the working of every dial.
func (e Explainer) Totals(dice solver.Dice) *doc.List {
	list := &doc.List{}
	for i := range dice.Dials() {
		list.Items = append(list.Items, []doc.Block{&doc.Paragraph{Text: e.Total(dice, i)}})
	}
	return list
}

// DiceRule states the rule, which every page about dice must.
func (e Explainer) DiceRule(sides int) doc.Text {
	return e.Book.Text("dice.rule", phrase.Values{"sides": phrase.Num(sides)})
}

// DiceExample works one problem from the dice to the partner's check.
func (e Explainer) DiceExample(dice solver.Dice, key solver.Square) (phrase.Page, error) {
	move := dice.Move(key)
	after := dice.Advanced(move)
	values := phrase.Values{
		"rule": phrase.Rich(e.DiceRule(dice.Sides)), "key": phrase.Str(Square(dice.Shape, key)), "move": phrase.Str(Square(dice.Shape, move)),
		"digits": phrase.Str(phrase.Commas(dice.Digits(move))), "from": phrase.Num(dice.Face(move)), "to": phrase.Num(after.Face(move)),
	}
	result := e.Book.Blocks("dice.move", values)
	if move == 0 {
		result = e.Book.Blocks("dice.move-zero", values)
	}
	values["problem"] = phrase.Slot(beside(e.Book.Blocks("dice.problem", values), e.Dice(dice, figure.Marks{Key: &key})))
	values["totals"] = phrase.Slot(e.Totals(dice))
	values["table"] = phrase.Slot(e.DiceTable(dice, &key))
	values["result"] = phrase.Slot(beside(result, e.Dice(after, figure.Marks{Key: &key, Flip: &move})))
	values["check-table"] = phrase.Slot(e.DiceTable(after, nil))
	return e.Book.Fill("example-dice", values)
}
