package handout

import (
	"strings"

	"printkit/content/internal/figure"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/solver"
)

// readDice gives the dice that the settings describe, or else the last ones.
func (a *author) readDice(given *settings) solver.Dice {
	source, sides := given.source(), given.number("sides", solver.OrdinarySides, 2, solver.MaxSides)
	var dice solver.Dice
	var err error
	switch source {
	case "rows":
		dice, err = solver.ParseDice("", strings.ReplaceAll(given.word("rows"), "/", "\n"), sides)
	case "state", "seed":
		var game solver.Game
		game, err = solver.NewGame(given.number("squares", 36, 2, solver.MaxSquares), sides)
		if err == nil {
			draws, state := a.draws(given, game.Shape)
			dice = game.Roll(draws, sides, state)
		}
	case "board", "":
		dice, err = a.earlierDice(given.choice("board", "same", "flipped"))
	default:
		err = fault.New("handout.coins-not-dice", message.Text("setting", source))
	}
	if err == nil && (given.number("squares", dice.Shape.Squares(), 2, solver.MaxSquares) != dice.Shape.Squares() || given.has("sides") && sides != dice.Sides) {
		err = fault.New("handout.dice-differ")
	}
	given.check(source, err)
	if given.err != nil {
		return solver.Game{Shape: solver.ShapeOf(2), Sides: 2}.Lay([]int{1, 1})
	}
	if source != "board" && source != "" {
		a.key = nil
	}
	a.shape, a.board, a.dice = dice.Shape, nil, &dice
	return dice
}

func (a *author) earlierDice(which string) (solver.Dice, error) {
	switch {
	case a.dice == nil:
		return solver.Dice{}, fault.New("handout.no-dice")
	case which != "flipped":
		return *a.dice, nil
	case a.key == nil:
		return solver.Dice{}, noKey()
	}
	return a.dice.Advanced(a.dice.Move(*a.key)), nil
}

func (a *author) diceFigure(given *settings) []doc.Block {
	marks := figure.Marks{Flip: a.lastMove(given)}
	dice := a.readDice(given)
	marks.Key = a.readKey(given)
	if given.err != nil {
		return nil
	}
	return []doc.Block{a.Dice(dice, marks)}
}

func (a *author) totals(given *settings) []doc.Block {
	return []doc.Block{a.Totals(a.readDice(given))}
}

func (a *author) dials(given *settings) []doc.Block {
	dice := a.readDice(given)
	if !given.has("key") {
		return []doc.Block{a.DiceTable(dice, nil)}
	}
	return []doc.Block{a.DiceTable(dice, a.readKey(given))}
}
