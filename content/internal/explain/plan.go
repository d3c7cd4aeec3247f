package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"printkit/content/internal/figure"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
	"printkit/internal/sheet"
	"printkit/internal/words"
)

// Step is one step of a method: its name, a drawing of it on an example, and what to do.
type Step struct {
	Name    doc.Text
	Drawing *doc.Figure
	Text    doc.Text
}

// step takes its words from plan.NAME and plan.NAME-text.
func (e Explainer) step(name string, drawing doc.Drawing, alt string) Step {
	return Step{
		Name:    e.Book.Text(words.Key("plan."+name), nil),
		Drawing: &doc.Figure{Drawing: drawing, Alt: e.Book.Plain("plan.alt", phrase.Values{"working": phrase.Str(alt)}), FlushLeft: true},
		Text:    e.Book.Text(words.Key("plan."+name+"-text"), phrase.Values{"heads": phrase.Str(e.Artist.Heads)}),
	}
}

// CoinSteps draws the method in four steps, on one problem.
func (e Explainer) CoinSteps(p sheet.BoardProblem) []Step {
	shape, sample := p.Board.Shape, figure.CoinSample(p.Board)
	digits := func(q coins.Square) (all []int) {
		for _, place := range shape.Places() {
			all = append(all, place.Digit(q))
		}
		return all
	}
	counting := "count"
	if shape.Rows == 1 {
		counting = "count-columns"
	}
	thread := shownThread(sample)
	var terms []string
	total := 0
	for column, count := range sample.ColumnCounts() {
		if thread.Weights[column] > 0 {
			terms, total = append(terms, strconv.Itoa(count)), total+count
		}
	}
	sum := strings.Join(terms, "+")
	if len(terms) > 1 {
		sum += " = " + strconv.Itoa(total)
	}
	sum = e.Book.Plain([...]words.Key{"plan.even", "plan.odd"}[total%2], phrase.Values{"sum": phrase.Str(sum)})
	steps := []Step{
		e.step(counting, e.Artist.CountStep(sample), e.countsAlt(sample)),
		e.step("add-"+string(p.Task), e.Artist.AddStep(sample, thread, sum, strconv.Itoa(total%2)), sum+" → "+strconv.Itoa(total%2)),
	}
	rows := []figure.DigitRow{{Name: e.Book.Plain("board.key", nil), Digits: digits(p.Key)}}
	third, fourth := "read", "find"
	if p.Task == sheet.Encode {
		third, fourth = "compare", "flip"
		rows = []figure.DigitRow{
			{Name: e.Book.Plain("board.state", nil), Digits: digits(p.Board.State())}, rows[0],
			{Name: e.Book.Plain("board.flip", nil), Digits: digits(p.Answer())},
		}
	}
	return append(steps, e.tableStep(third, sample, rows), e.findStep(fourth, sample, p.Task, p.Answer(), digits(p.Answer())))
}

// DiceSteps is CoinSteps for dice.
func (e Explainer) DiceSteps(p sheet.DiceProblem) []Step {
	sample := figure.DiceSample(p.Dice)
	thread := shownThread(sample)
	dial := p.Dice.Dials()[slices.IndexFunc(sample.Threads(), func(t figure.Thread) bool { return t.Name == thread.Name })]
	var products []string
	for column, sum := range sample.ColumnCounts() {
		if thread.Weights[column] > 0 {
			products = append(products, fmt.Sprintf("%d×%d", sum, thread.Weights[column]))
		}
	}
	sum, total := strings.Join(products, " + "), strconv.Itoa(p.Dice.Total(dial))
	if len(products) > 3 {
		sum = strings.Join(products[:2], " + ") + " + …"
	}
	rows := []figure.DigitRow{{Name: e.Book.Plain("board.key", nil), Digits: p.Dice.Digits(p.Key)}}
	third, fourth := "dice-divide", "dice-frame"
	if p.Task == sheet.Encode {
		third, fourth = "dice-compare", "dice-advance"
		rows = []figure.DigitRow{
			{Name: e.Book.Plain("board.state", nil), Digits: p.Dice.Digits(p.Dice.State())}, rows[0],
			{Name: e.Book.Plain("dice.advance", nil), Digits: p.Dice.Digits(p.Answer())},
		}
	} else {
		totals, sizes := figure.DigitRow{Name: e.Book.Plain("dice.total", nil)}, figure.DigitRow{Name: e.Book.Plain("dice.size", nil)}
		for _, each := range p.Dice.Dials() {
			totals.Digits, sizes.Digits = append(totals.Digits, p.Dice.Total(each)), append(sizes.Digits, each.Size)
		}
		rows = []figure.DigitRow{totals, sizes, rows[0]}
	}
	return []Step{
		e.step("dice-add", e.Artist.CountStep(sample), e.countsAlt(sample)),
		e.step("dice-multiply-"+string(p.Task), e.Artist.AddStep(sample, thread, sum, total), sum+" → "+total),
		e.tableStep(third, sample, rows),
		e.findStep(fourth, sample, p.Task, p.Answer(), p.Dice.Digits(p.Answer())),
	}
}

// shownThread runs down columns. The lowest but one is the best example: its dots are neither every other one, nor all in one half.
func shownThread(sample figure.Sample) figure.Thread {
	threads := slices.DeleteFunc(sample.Threads(), func(t figure.Thread) bool { return !t.DownColumns })
	return threads[max(0, len(threads)-2)]
}

func (e Explainer) countsAlt(sample figure.Sample) string {
	return e.Book.Plain("plan.alt-counts", phrase.Values{"counts": phrase.Str(phrase.Commas(sample.ColumnCounts()))})
}

func (e Explainer) tableStep(name string, sample figure.Sample, rows []figure.DigitRow) Step {
	var read []string
	for _, row := range rows {
		read = append(read, row.Name+" "+phrase.Commas(row.Digits))
	}
	return e.step(name, e.Artist.TableStep(sample.Threads(), rows...), strings.Join(read, "; "))
}

func (e Explainer) findStep(name string, sample figure.Sample, task sheet.Task, q coins.Square, digits []int) Step {
	shape := sample.Shape
	found := figure.Finding{Square: q, Digits: digits, IsKey: task == sheet.Decode}
	found.Column = e.lines(true, []string{figure.ColumnLabel(shape, shape.Column(q))})
	if shape.Rows > 1 {
		found.Row = e.lines(false, []string{figure.RowLabel(shape, shape.Row(q))})
	}
	alt := strings.Trim(e.Book.Plain("board.square", nil)+" "+strconv.Itoa(int(q))+", "+found.Row, ", ") + ", " + found.Column
	return e.step(name, e.Artist.FindStep(sample, found), alt)
}

// XORPicture draws the XOR of two numbers below 8, in columns.
func (e Explainer) XORPicture(a, b coins.Square) *doc.Figure {
	row := func(name string, n coins.Square) figure.DigitRow {
		return figure.DigitRow{Name: name, Digits: []int{coins.Place(4).Digit(n), coins.Place(2).Digit(n), coins.Place(1).Digit(n)}}
	}
	places := []figure.Thread{{Name: "4"}, {Name: "2"}, {Name: "1"}}
	table := e.Artist.TableStep(places, row(strconv.Itoa(int(a)), a), row(strconv.Itoa(int(b)), b), row(e.Book.Plain("board.xor", nil), a^b))
	sum := fmt.Sprintf("%d ⊕ %d = %d", a, b, a^b)
	return &doc.Figure{Drawing: table, Fill: true, Alt: fmt.Sprintf("%s: %03b ⊕ %03b = %03b", sum, a, b, a^b), Caption: doc.Plain(sum)}
}
