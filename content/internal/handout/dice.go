package handout

import (
	"strings"

	"printkit/content/internal/figure"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/puzzle/coins"
	"printkit/internal/puzzle/dice"
)

// readDice gives the dice that the settings describe, or else the last ones.
func (a *author) readDice(given *settings) dice.Board {
	source, sides := given.source(), given.number("sides", dice.OrdinarySides, 2, dice.MaxSides)
	var rolled dice.Board
	var err error
	switch source {
	case "rows":
		rolled, err = dice.Parse("", strings.ReplaceAll(given.word("rows"), "/", "\n"), sides)
	case "state", "seed":
		var game dice.Game
		game, err = dice.NewGame(given.number("squares", 36, 2, coins.MaxSquares), sides)
		if err == nil {
			draws, state := a.draws(given, game.Shape)
			rolled = game.Roll(draws, sides, state)
		}
	case "board", "":
		rolled, err = a.earlierDice(given.choice("board", "same", "flipped"))
	default:
		err = fault.New("handout.coins-not-dice", message.Text("setting", source))
	}
	if err == nil && (given.number("squares", rolled.Shape.Squares(), 2, coins.MaxSquares) != rolled.Shape.Squares() ||
		given.has("sides") && sides != rolled.Sides) {
		err = fault.New("handout.dice-differ")
	}
	given.check(source, err)
	if given.err != nil {
		return dice.Game{Shape: coins.ShapeOf(2), Sides: 2}.Lay([]int{1, 1})
	}
	if source != "board" && source != "" {
		a.key = nil
	}
	a.shape, a.board, a.dice = rolled.Shape, nil, &rolled
	return rolled
}

func (a *author) earlierDice(which string) (dice.Board, error) {
	switch {
	case a.dice == nil:
		return dice.Board{}, fault.New("handout.no-dice")
	case which != "flipped":
		return *a.dice, nil
	case a.key == nil:
		return dice.Board{}, noKey()
	}
	return a.dice.Advanced(a.dice.Move(*a.key)), nil
}

func (a *author) diceFigure(given *settings) []doc.Block {
	marks := figure.Marks{Flip: a.lastMove(given)}
	rolled := a.readDice(given)
	marks.Key = a.readKey(given)
	if given.err != nil {
		return nil
	}
	return []doc.Block{a.Dice(rolled, marks)}
}

func (a *author) totals(given *settings) []doc.Block {
	return []doc.Block{a.Totals(a.readDice(given))}
}

func (a *author) dials(given *settings) []doc.Block {
	rolled := a.readDice(given)
	if !given.has("key") {
		return []doc.Block{a.DiceTable(rolled, nil)}
	}
	return []doc.Block{a.DiceTable(rolled, a.readKey(given))}
}
