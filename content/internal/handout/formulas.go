package handout

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"

	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/deck"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/solver"
)

// formula is a {{value}} that the solver works out.
type formula struct {
	sample      string // shows its arguments
	least, most int    // arguments
	work        work
}

type work func(a *author, n []int) (string, error)

var formulas = map[string]formula{
	"state":    {"state", 0, 0, fact("state")},
	"key":      {"key", 0, 0, fact("key")},
	"flip":     {"flip", 0, 0, fact("flip")},
	"heads":    {"heads", 0, 0, func(a *author, _ []int) (string, error) { return a.Artist.Heads, nil }},
	"tails":    {"tails", 0, 0, func(a *author, _ []int) (string, error) { return a.Artist.Tails, nil }},
	"nim-sum":  {"nim-sum", 0, 0, ofCoins(func(_ *author, board solver.Board) string { return explain.NimSum(board) })},
	"heads-on": {"heads-on", 0, 0, ofCoins(func(a *author, board solver.Board) string { return a.Book.And(phrase.Strings(board.Heads())) })},
	"secret": {"secret", 0, 0, func(a *author, _ []int) (string, error) {
		if a.secret == 0 {
			return "", fault.New("handout.no-liar")
		}
		return strconv.Itoa(a.secret), nil
	}},
	"count": {"count 4", 1, 1, func(a *author, n []int) (string, error) {
		board, err := a.earlierBoard("same")
		if err == nil {
			err = checkPlace(board.Shape, n[0])
		}
		return strconv.Itoa(board.Count(solver.Place(n[0]))), err
	}},
	"lines": {"lines 4", 1, 1, func(a *author, n []int) (string, error) {
		return a.Lines(a.shape, solver.Place(n[0])), checkPlace(a.shape, n[0])
	}},
	"square": {"square 44", 1, 1, func(a *author, n []int) (string, error) {
		q, err := a.shape.ParseSquare(strconv.Itoa(n[0]))
		return explain.Square(a.shape, q), err
	}},

	"places": {"places 44", 1, 1, within(0, largestArgument, func(a *author, n int) string { return a.Book.And(phrase.Strings(placesOf(n))) })},
	"sum":    {"sum 44", 1, 1, within(0, largestArgument, func(_ *author, n int) string { return phrase.Sum(placesOf(n)) })},
	"binary": {"binary 44 6", 1, 2, func(_ *author, n []int) (string, error) {
		return fmt.Sprintf("%0*b", min(append(n, 1)[1], 64), n[0]), nil
	}},
	"xor": {"xor 43 7", 2, 64, func(_ *author, n []int) (string, error) {
		sum := 0
		for _, term := range n {
			sum ^= term
		}
		return strconv.Itoa(sum), nil
	}},
	"power": {"power 64", 1, 1, within(0, solver.MaxSquares, func(a *author, n int) string { return a.Book.Grouped(new(big.Int).Lsh(big.NewInt(1), uint(n))) })},

	"cards":   {"cards 100", 1, 1, within(1, largestArgument, func(_ *author, n int) string { return strconv.Itoa(deck.Questions(n)) })},
	"halving": {"halving 100", 1, 1, within(1, largestArgument, func(_ *author, n int) string { return phrase.Commas(deck.Halvings(n)) })},
	"liar-cards": {"liar-cards 15", 1, 1, func(_ *author, n []int) (string, error) {
		d, err := deck.New(deck.Liar, max(n[0], 2))
		return strconv.Itoa(len(d.Cards)), err
	}},

	"subsets": {"subsets 64", 1, 1, ofShape(func(_ *author, shape solver.Shape) string { return phrase.Total(shape.Census()[1:], shape.Squares()-1) })},
	"class-size": {"class-size 64", 1, 1, ofShape(func(a *author, shape solver.Shape) string {
		_, each, _ := solver.Share(shape.Squares())
		return a.Book.Grouped(each)
	})},
	"groups":      {"groups", 0, 0, ofGroups(func(a *author, _ []solver.Square) string { return strconv.Itoa(len(a.plan.Groups())) })},
	"group-size":  {"group-size", 0, 0, ofGroups(func(_ *author, largest []solver.Square) string { return strconv.Itoa(len(largest)) })},
	"look-alikes": {"look-alikes", 0, 0, ofGroups(func(a *author, largest []solver.Square) string { return a.Book.And(a.plan.Names(largest)) })},

	"primes":         {"primes 36", 1, 1, within(2, largestArgument, func(a *author, n int) string { return a.Book.And(phrase.Strings(solver.Primes(n))) })},
	"sides-needed":   {"sides-needed 25", 1, 1, within(2, largestArgument, func(_ *author, n int) string { return strconv.Itoa(solver.FewestSides(n)) })},
	"digits":         {"digits 20", 1, 1, ofDials(func(_ solver.Game, q []solver.Square) solver.Square { return q[0] })},
	"digits-between": {"digits-between 20 7", 2, 2, ofDials(func(game solver.Game, q []solver.Square) solver.Square { return game.Between(q[0], q[1]) })},
}

func placesOf(n int) []solver.Place {
	return solver.Shape{Rows: 1, Columns: 2 * largestArgument}.PlacesOf(solver.Square(n))
}

func checkPlace(shape solver.Shape, place int) error {
	if !slices.Contains(shape.Places(), solver.Place(place)) {
		return fault.New("handout.no-such-region", message.Number("place", place), message.Text("choices", phrase.Commas(shape.Places())))
	}
	return nil
}

func fact(name string) work {
	return func(a *author, _ []int) (string, error) {
		n, err := a.fact(name)
		return strconv.Itoa(n), err
	}
}

func within(least, most int, write func(*author, int) string) work {
	return func(a *author, n []int) (string, error) {
		if _, err := parseNumber(strconv.Itoa(n[0]), least, most); err != nil {
			return "", err
		}
		return write(a, n[0]), nil
	}
}

func ofShape(write func(*author, solver.Shape) string) work {
	return func(a *author, n []int) (string, error) {
		shape, err := solver.CoinShape(n[0])
		if err != nil {
			return "", err
		}
		return write(a, shape), nil
	}
}

func ofCoins(write func(*author, solver.Board) string) work {
	return func(a *author, _ []int) (string, error) {
		board, err := a.earlierBoard("same")
		return write(a, board), err
	}
}

func ofGroups(write func(a *author, largest []solver.Square) string) work {
	return func(a *author, _ []int) (string, error) {
		if a.plan == nil {
			return "", fault.New("handout.no-strategy")
		}
		return write(a, a.plan.LargestGroup()), nil
	}
}

// ofDials writes the digits of the square that pick makes of the arguments.
func ofDials(pick func(solver.Game, []solver.Square) solver.Square) work {
	return func(a *author, n []int) (string, error) {
		dice, err := a.earlierDice("same")
		squares := make([]solver.Square, len(n))
		for i := 0; err == nil && i < len(n); i++ {
			squares[i], err = dice.Shape.ParseSquare(strconv.Itoa(n[i]))
		}
		if err != nil {
			return "", err
		}
		return a.Book.And(phrase.Strings(dice.Digits(pick(dice.Game, squares)))), nil
	}
}
