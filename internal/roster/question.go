package roster

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// Question is the error for a list that can be read in several ways. It wraps the fault that words it.
type Question struct {
	Fault   *fault.Error
	Columns []string // the letters above the rows
	Rows    []Row    // the first rows and those in doubt, cut short and without passwords
	Answers []Answer // each has been tried, and gives names or leads on to another question

	doubted []int
}

// Answer is a value for an option that settles a question.
type Answer struct {
	Option string   // one of the constants that end in Option
	Value  string   // the option's whole value, with what it held before
	Names  []string // the first that it gives, from the rows in doubt on; none if another question follows
	Count  int      // of all the pupils that it gives
}

func answersFor(option string, values ...string) []Answer {
	answers := make([]Answer, len(values))
	for i, value := range values {
		answers[i] = Answer{Option: option, Value: value}
	}
	return answers
}

// ask makes a question of a fault. It shows the first rows, and the first of those in doubt.
func ask(cause *fault.Error, rows []row, answers []Answer, doubted ...int) error {
	const shownRows, shownColumns, longest = 5, 10, 28
	if len(answers) == 0 {
		return noPupils()
	}
	q := &Question{Fault: cause.For(answers[0].Option), Answers: answers, doubted: doubted}
	secret := secretColumns(rows)
	for i, r := range rows {
		if i >= shownRows && !slices.Contains(firstOf(doubted, shownRows), r.number) {
			continue
		}
		shown := Row{Number: r.number}
		for column, cell := range firstOf(r.cells, shownColumns) {
			letters := []rune(cell)
			switch {
			case cell != "" && meaningOf(cell) != password && (secret[column] || mayBeSecret(r, column)):
				cell = "•••"
			case len(letters) > longest && len(r.cells) > 1 || len(letters) > 2*longest:
				cell = string(letters[:longest-1]) + "…"
			}
			shown.Cells = append(shown.Cells, cell)
		}
		for len(q.Columns) < len(shown.Cells) {
			q.Columns = append(q.Columns, letter(len(q.Columns)))
		}
		q.Rows = append(q.Rows, shown)
	}
	return q
}

func secretColumns(rows []row) map[int]bool {
	secret := map[int]bool{}
	for _, r := range firstOf(rows, headerDepth) {
		for column, cell := range firstOf(r.cells, headerWidth) {
			secret[column] = secret[column] || meaningOf(cell) == password
		}
	}
	return secret
}

// mayBeSecret spots a password under no header, or under one that we do not know: a jumble, or any word after a login.
func mayBeSecret(r row, column int) bool {
	const shortest = 5
	cell := r.cells[column]
	if column == 0 || len(cell) < shortest || wordCount(cell) > 1 || kindOf(cell) == emailKind || kindOf(cell) == dateKind {
		return false
	}
	before := kindOf(r.cells[column-1])
	return hasLetter(cell) && strings.ContainsFunc(cell, isForeignToNames) ||
		(before == loginKind || before == emailKind || before == lowerKind) && kindOf(cell) != nameKind
}

// try reads the list with each answer, notes what it gives, and drops those that lead nowhere or to the same names.
func (q *Question) try(options Options, read func(Options) (List, error)) {
	const shownNames = 3
	var working []Answer
	var given [][]string
	for _, answer := range q.Answers {
		if earlier := *options.field(answer.Option); earlier != "" && strings.HasSuffix(answer.Option, "-rows") {
			answer.Value = earlier + "," + answer.Value
		}
		list, err := read(options.With(answer))
		next, asksAgain := errors.AsType[*Question](err)
		isKnown := slices.ContainsFunc(given, func(names []string) bool { return slices.Equal(names, list.Names()) })
		if asksAgain && next.Fault.Error() != q.Fault.Error() {
			working = append(working, answer)
		} else if err == nil && !isKnown {
			from := max(0, slices.IndexFunc(list.Pupils, func(p Pupil) bool { return q.doubted != nil && p.Row >= q.doubted[0] }))
			answer.Names, answer.Count = firstOf(list.Names()[from:], shownNames), len(list.Pupils)
			working, given = append(working, answer), append(given, list.Names())
		}
	}
	q.Answers = working
}

// Result words what an answer gives.
func (a Answer) Result() message.Message {
	if a.Count == 0 {
		return message.New("roster.answer-leads-on")
	}
	names := strings.Join(a.Names, "; ")
	if a.Count > len(a.Names) {
		names += "; …"
	}
	return message.New("roster.answer-gives", message.Number("count", a.Count), message.Text("names", names))
}

func (q *Question) Unwrap() error { return q.Fault }

// Error words the question for the terminal: the fault, the table, and each flag with what it gives.
func (q *Question) Error() string {
	table := [][]string{append([]string{""}, q.Columns...)}
	for _, r := range q.Rows {
		table = append(table, append([]string{strconv.Itoa(r.Number)}, r.Cells...))
	}
	var answers [][]string
	for _, answer := range q.Answers {
		value := answer.Value
		if strings.ContainsFunc(value, needsQuotes) {
			value = strconv.Quote(value)
		}
		answers = append(answers, []string{"--" + answer.Option + " " + value, answer.Result().String()})
	}
	return q.Fault.Error() + "\n" + aligned(table) + "\n" + aligned(answers)
}

func needsQuotes(r rune) bool {
	return !unicode.In(r, unicode.Letter, unicode.Number) && !strings.ContainsRune(",/-", r)
}

// aligned sets cells in columns, each line after a line break. text/tabwriter takes a Chinese character for one column, not two.
func aligned(rows [][]string) string {
	var widths []int
	for _, cells := range rows {
		widths = append(widths, make([]int, max(0, len(cells)-len(widths)))...)
		for i, cell := range cells {
			widths[i] = max(widths[i], displayWidth(cell))
		}
	}
	var text strings.Builder
	for _, cells := range rows {
		line := ""
		for i, cell := range cells {
			line += "  " + cell + strings.Repeat(" ", widths[i]-displayWidth(cell))
		}
		text.WriteString("\n" + strings.TrimRight(line, " "))
	}
	return text.String()
}

func displayWidth(text string) int {
	columns := 0
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			columns += 2
		case !unicode.Is(unicode.Mn, r):
			columns++
		}
	}
	return columns
}
