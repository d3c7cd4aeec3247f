package handout

import (
	"math"
	"strconv"
	"strings"

	"printkit/content/internal/figure"
	"printkit/content/internal/phrase"
	"printkit/internal/chance"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/solver"
)

func (a *author) readShape(given *settings) solver.Shape {
	shape, err := solver.CoinShape(given.number("squares", 64, 2, solver.MaxSquares))
	if given.check("squares", err); err == nil {
		a.shape = shape
	}
	return a.shape
}

// readCoins gives the board that the settings describe, or nil if they describe no coins.
func (a *author) readCoins(given *settings) *solver.Board {
	source := ""
	for _, name := range []string{"board", "rows", "heads", "state"} {
		if given.has(name) && source != "" {
			given.refuse(name, "the coins are given twice", "keep one of board, rows, heads and state")
		} else if given.has(name) {
			source = name
		}
	}
	if given.has("seed") && source != "" && source != "state" {
		given.refuse("seed", "the coins are given, so a seed has nothing to draw", "remove this line")
	}
	var board solver.Board
	var err error
	switch {
	case source == "board":
		board, err = a.earlierBoard(given.choice("board", "same", "flipped"))
	case source == "rows":
		board, err = solver.ParseBoard("", strings.ReplaceAll(given.word("rows"), "/", "\n"))
	case source == "heads":
		board, err = solver.ParseHeads(a.readShape(given), strings.TrimPrefix(given.word("heads"), "none"))
	case source == "state" || given.has("seed"):
		board = a.drawnBoard(given)
	default:
		a.readShape(given)
		return nil
	}
	if err == nil && given.number("squares", board.Squares(), 2, solver.MaxSquares) != board.Squares() {
		err = fault.New("the board has %d squares, which is not what squares: says", board.Squares()).Hint("remove the line squares:")
	}
	if given.check(source, err); err != nil {
		return nil
	}
	if source != "board" {
		a.key = nil
	}
	a.shape, a.board = board.Shape, &board
	return &board
}

func (a *author) drawnBoard(given *settings) solver.Board {
	shape := a.readShape(given)
	source := chance.New(chance.Seed(given.number("seed", 1, 0, math.MaxInt32)), "handout")
	state := given.square("state", shape)
	if state == nil {
		state = new(solver.Square(source.Below(shape.Squares())))
	}
	return solver.DrawBoard(source, shape, shape.Squares()*3/8, *state)
}

func (a *author) earlierBoard(which string) (solver.Board, error) {
	switch {
	case a.board == nil:
		return solver.Board{}, fault.New("no board with coins comes before this").Hint("give the coins with heads:, rows:, state: or seed:")
	case which != "flipped":
		return *a.board, nil
	case a.key == nil:
		return solver.Board{}, fault.New("no key has been hidden on the last board").Hint("give that board a line such as key: 7")
	}
	return a.board.Flipped(a.board.Move(*a.key)), nil
}

// needCoins is readCoins for a directive that cannot do without: it falls back on the last board.
func (a *author) needCoins(given *settings) solver.Board {
	if board := a.readCoins(given); board != nil {
		return *board
	}
	board, err := a.earlierBoard("same")
	if err == nil && given.has("squares") {
		err = fault.New("the size is given, but not the coins").Hint("give the coins with heads:, rows:, state: or seed:")
	}
	if given.check("squares", err); given.err != nil {
		return solver.NewBoard(a.shape)
	}
	a.shape = board.Shape
	return board
}

func (a *author) readKey(given *settings) *solver.Square {
	if key := given.square("key", a.shape); key != nil {
		a.key = key
	}
	return a.key
}

func (a *author) needKey(given *settings) solver.Square {
	if a.readKey(given) == nil {
		given.need("key", "7")
		return 0
	}
	return *a.key
}

func (a *author) readPlace(given *settings, name string) solver.Place {
	place, _ := strconv.Atoi(given.choice(name, phrase.Strings(a.shape.Places())...)) // 0 if it was not given
	if given.err != nil {
		return 0
	}
	return solver.Place(place)
}

func (a *author) boardFigure(given *settings) []doc.Block {
	var marks figure.Marks
	if given.word("board") == "flipped" && a.board != nil && a.key != nil {
		marks.Flip = new(a.board.Move(*a.key))
	}
	board := a.readCoins(given)
	if given.has("key") || given.has("board") {
		marks.Key = a.readKey(given)
	}
	if given.has("flip") {
		marks.Flip = given.square("flip", a.shape)
	}
	look := figure.Look{Shape: a.shape, Region: a.readPlace(given, "region"), Numbered: board == nil || a.RoomForNumbers(a.shape)}
	if given.has("numbers") {
		look.Numbered = given.yes("numbers")
	}
	if given.yes("bars") {
		look.Edge = figure.Bars
	}
	if board == nil {
		return []doc.Block{a.Empty(look, marks)}
	}
	return []doc.Block{a.Coins(look, *board, marks)}
}

func (a *author) region(given *settings) []doc.Block {
	given.need("place", "4")
	shape := a.readShape(given)
	if place := a.readPlace(given, "place"); place != 0 {
		return []doc.Block{a.Region(shape, place)}
	}
	return nil
}

func (a *author) regions(given *settings) []doc.Block {
	return []doc.Block{a.Regions(a.readShape(given))}
}

func (a *author) counts(given *settings) []doc.Block {
	return []doc.Block{a.Counts(a.needCoins(given))}
}

func (a *author) stateTable(given *settings) []doc.Block {
	return []doc.Block{a.StateTable(a.needCoins(given))}
}

func (a *author) moveTable(given *settings) []doc.Block {
	board := a.needCoins(given)
	return []doc.Block{a.MoveTable(board.Shape, board.State(), a.needKey(given))}
}
