package worksheet

import (
	"slices"

	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/sheet"
)

// diceView is a board of dice, with a table to work in.
type diceView sheet.DiceProblem

func (diceView) intro(w *writer, spec sheet.Spec) []doc.Block {
	return slices.Concat(w.Book.Blocks("sheet.dice-story", phrase.Values{"rule": phrase.Rich(w.DiceRule(spec.Sides))}), w.instructions(spec))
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
