package handout

import (
	"fmt"
	"math/big"
	"strconv"

	"printkit/content/internal/explain"
	"printkit/content/internal/markup"
	"printkit/content/internal/phrase"
	"printkit/internal/deck"
	"printkit/internal/fault"
	"printkit/internal/solver"
)

// formula is a {{value}} that the solver works out.
type formula struct {
	sample      string // shows its arguments
	least, most int    // arguments
	work        func(a *author, n []int) (string, error)
}

const largestArgument = 1 << 20

func plain(work func(n []int) string) func(*author, []int) (string, error) {
	return func(_ *author, n []int) (string, error) { return work(n), nil }
}

func placesOf(n int) []solver.Place {
	return solver.Shape{Rows: 1, Columns: 2 * largestArgument}.PlacesOf(solver.Square(n))
}

var formulas = map[string]formula{
	"state": {"state", 0, 0, func(a *author, _ []int) (string, error) { return shown(a.fact("state")) }},
	"key":   {"key", 0, 0, func(a *author, _ []int) (string, error) { return shown(a.fact("key")) }},
	"flip":  {"flip", 0, 0, func(a *author, _ []int) (string, error) { return shown(a.fact("flip")) }},
	"heads": {"heads", 0, 0, func(a *author, _ []int) (string, error) { return a.Artist.Heads, nil }},
	"tails": {"tails", 0, 0, func(a *author, _ []int) (string, error) { return a.Artist.Tails, nil }},
	"nim-sum": {"nim-sum", 0, 0, func(a *author, _ []int) (string, error) {
		board, err := a.earlierBoard("same")
		return explain.NimSum(board), err
	}},
	"count": {"count 4", 1, 1, func(a *author, n []int) (string, error) {
		board, err := a.earlierBoard("same")
		if err == nil {
			err = checkPlace(board.Shape, n[0])
		}
		return shown(board.Count(solver.Place(n[0])), err)
	}},
	"lines": {"lines 4", 1, 1, func(a *author, n []int) (string, error) {
		return a.Lines(a.shape, solver.Place(n[0])), checkPlace(a.shape, n[0])
	}},
	"square": {"square 44", 1, 1, func(a *author, n []int) (string, error) {
		q, err := a.shape.ParseSquare(strconv.Itoa(n[0]))
		return explain.Square(a.shape, q), err
	}},
	"places": {"places 44", 1, 1, func(a *author, n []int) (string, error) { return a.And(phrase.Strings(placesOf(n[0]))), nil }},
	"sum":    {"sum 44", 1, 1, plain(func(n []int) string { return phrase.Sum(placesOf(n[0])) })},
	"binary": {"binary 44 6", 1, 2, plain(func(n []int) string { return fmt.Sprintf("%0*b", min(append(n, 1)[1], 64), n[0]) })},
	"xor": {"xor 43 7", 2, 64, plain(func(n []int) string {
		sum := 0
		for _, term := range n {
			sum ^= term
		}
		return strconv.Itoa(sum)
	})},
	"power": {"power 64", 1, 1, func(a *author, n []int) (string, error) {
		_, err := parseNumber(strconv.Itoa(n[0]), 0, solver.MaxSquares)
		return a.Grouped(new(big.Int).Lsh(big.NewInt(1), uint(min(n[0], solver.MaxSquares)))), err
	}},
	"cards":   {"cards 100", 1, 1, plain(func(n []int) string { return strconv.Itoa(deck.Questions(max(n[0], 1))) })},
	"halving": {"halving 100", 1, 1, plain(func(n []int) string { return phrase.Commas(deck.Halvings(n[0])) })},
}

func shown(n int, err error) (string, error) { return strconv.Itoa(n), err }

func checkPlace(shape solver.Shape, place int) error {
	for _, known := range shape.Places() {
		if int(known) == place {
			return nil
		}
	}
	return fault.New("the last board has no region %d", place).Hint("the choices are %s", phrase.Commas(shape.Places()))
}

// fact gives the state, key or flip of the last board.
func (a *author) fact(name string) (int, error) {
	board, err := a.earlierBoard("same")
	if name == "state" || err != nil {
		return int(board.State()), err
	}
	if _, err := a.earlierBoard("flipped"); err != nil {
		return 0, err
	}
	if name == "key" {
		return int(*a.key), nil
	}
	return int(board.Move(*a.key)), nil
}

func (a *author) value(name string, arguments []string) (markup.Value, error) {
	f, known := formulas[name]
	if !known {
		return markup.Value{}, fault.New("there is no value {{%s}}", fault.Clip(name)).Choose(name, names(formulas))
	}
	if len(arguments) < f.least || len(arguments) > f.most {
		return markup.Value{}, fault.New("{{%s}} has the wrong number of arguments", name).Hint("write it like {{%s}}", f.sample)
	}
	numbers := make([]int, len(arguments))
	for i, argument := range arguments {
		var err error
		if argument == "state" || argument == "key" || argument == "flip" {
			numbers[i], err = a.fact(argument)
		} else {
			numbers[i], err = parseNumber(argument, 0, largestArgument)
		}
		if err != nil {
			return markup.Value{}, err
		}
	}
	text, err := f.work(a, numbers)
	return phrase.Str(text), err
}
