package worksheet

import (
	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/chance"
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
	"printkit/internal/sheet"
)

// diceView is a board of dice, with a table to work in.
type diceView sheet.DiceProblem

func (p diceView) classic() sheet.Problem {
	state, key := classicEnds(p.Dice.Shape.Squares(), p.Task)
	return sheet.DiceProblem{Task: p.Task, Dice: p.Dice.Roll(chance.New(0, "plan"), min(p.Dice.Sides, 3), state), Key: key}
}

func (p diceView) intro(w *writer, spec sheet.Spec) ([]doc.Block, error) {
	before := p.Dice
	if p.Task == sheet.Decode { // the story starts with a die still to be advanced
		before = before.Advanced(coins.Square(spec.Squares / 3))
	}
	story, err := w.Studio.DiceStory(before, p.Key, w.speech(p.Key))
	values := phrase.Values{"rule": phrase.Rich(w.DiceRule(spec.Sides)), "sides": phrase.Num(spec.Sides), "squares": phrase.Num(spec.Squares)}
	return w.teach(lesson{
		spec: spec, example: sheet.DiceProblem(p), story: story, values: values, steps: w.DiceSteps(sheet.DiceProblem(p)),
	}), err
}

func (p diceView) problem(w *writer, _ sheet.Spec, support explain.Support) []doc.Block {
	return w.DiceProblem(sheet.DiceProblem(p), support)
}

func (p diceView) facts(w *writer) phrase.Values {
	answer := sheet.DiceProblem(p).Answer()
	return phrase.Values{
		"working": phrase.Rich(w.Total(p.Dice, 0)), "state": phrase.Str(p.working()), "key": phrase.Str(phrase.Commas(p.Dice.Digits(p.Key))),
		"answer": phrase.Str(phrase.Commas(p.Dice.Digits(answer))), "square": phrase.Str(explain.Square(p.Dice.Shape, answer)),
	}
}

func (p diceView) working() string { return phrase.Commas(p.Dice.Digits(p.Dice.State())) }
