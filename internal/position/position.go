// Package position declares the options that describe a board and its key, and reads them.
package position

import (
	"printkit/internal/fault"
	"printkit/internal/option"
	"printkit/internal/solver"
)

// Squares is the size of the board.
var Squares = option.NewNumber(option.Spec{
	Name: "squares", Default: "64", Min: 2, Max: solver.MaxSquares, Choices: []string{"2", "4", "8", "16", "32", "64", "128", "256"},
	Help: "squares on the board: 2, 4, 8 ... 256",
})

var (
	boardFile = option.Spec{Name: "board", Kind: option.File, Placeholder: "FILE", MaxBytes: 64 << 10, Help: "a file with rows of H and T, or 1 and 0; - for standard input"}
	heads     = option.NewText(option.Spec{Name: "heads", Placeholder: "LIST", Max: 2000, Help: "the squares that show heads, such as 3,7,e3"})
	state     = option.NewText(option.Spec{Name: "state", Placeholder: "SQUARE", Max: 40, Help: "just the state of the board, such as 43"})
	key       = option.NewText(option.Spec{Name: "key", Placeholder: "SQUARE", Max: 40, Help: "the square that hides the key, such as 7 or h8"})
)

// Options are all that Read reads.
var Options = []option.Spec{Squares.Spec, boardFile, heads.Spec, state.Spec, key.Spec}

// Position is what the user said of a board. What was not said is nil.
type Position struct {
	Shape solver.Shape
	Board *solver.Board
	State *solver.Square // known whenever Board is
	Key   *solver.Square
}

// CoinShape reads the size of a board of coins.
func CoinShape(values option.Values) (solver.Shape, error) {
	shape, err := solver.CoinShape(Squares.In(values))
	return shape, fault.Blame(err, Squares.Name)
}

// Read reads values that have passed their check.
func Read(values option.Values) (Position, error) {
	if err := values.AtMostOne(boardFile, heads.Spec, state.Spec); err != nil {
		return Position{}, err
	}
	p, err := readCoins(values)
	if err != nil {
		return p, err
	}
	if p.Board != nil {
		p.State = new(p.Board.State())
	} else if p.State, err = readSquare(values, state, p.Shape); err != nil {
		return p, err
	}
	p.Key, err = readSquare(values, key, p.Shape)
	return p, err
}

func readCoins(values option.Values) (Position, error) {
	if file, given := boardFile.Input(values); given {
		text, err := file.Decode()
		if err != nil {
			return Position{}, fault.Blame(err, boardFile.Name)
		}
		board, err := solver.ParseBoard(file.Name, text)
		if err == nil {
			err = checkSize(values, file.Name, board.Shape)
		}
		return Position{Shape: board.Shape, Board: &board}, fault.Blame(err, boardFile.Name)
	}
	shape, err := CoinShape(values)
	if err != nil || !heads.Given(values) {
		return Position{Shape: shape}, err
	}
	board, err := solver.ParseHeads(shape, heads.In(values))
	return Position{Shape: shape, Board: &board}, fault.Blame(err, heads.Name)
}

func checkSize(values option.Values, file string, shape solver.Shape) error {
	if Squares.Given(values) && Squares.In(values) != shape.Squares() {
		return fault.New("the board has %d squares, but --squares says %d", shape.Squares(), Squares.In(values)).
			Hint("leave --squares out: the file sets the size").At(file, 0)
	}
	return nil
}

func readSquare(values option.Values, from option.Option[string], shape solver.Shape) (*solver.Square, error) {
	if !from.Given(values) {
		return nil, nil
	}
	q, err := shape.ParseSquare(from.In(values))
	return &q, fault.Blame(err, from.Name)
}
