package worksheet

import (
	"slices"

	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/sheet"
)

func diceIntro(w *writer, spec sheet.Spec) []doc.Block {
	return slices.Concat(w.Book.Blocks("sheet.dice-story", phrase.Values{"rule": phrase.Rich(w.DiceRule(spec.Sides))}), w.instructions(spec))
}

func diceProblem(w *writer, _ sheet.Spec, p sheet.Problem, support explain.Support) []doc.Block {
	return w.DiceProblem(p, support)
}

func diceFacts(w *writer, spec sheet.Spec, p sheet.Problem) phrase.Values {
	return phrase.Values{
		"working": phrase.Rich(w.Total(p.Dice, 0)), "state": phrase.Str(diceWorking(spec, p)), "key": phrase.Str(phrase.Commas(p.Dice.Digits(p.Key))),
		"answer": phrase.Str(phrase.Commas(p.Dice.Digits(p.Answer))), "square": phrase.Str(explain.Square(p.Dice.Shape, p.Answer)),
	}
}

func diceWorking(_ sheet.Spec, p sheet.Problem) string { return phrase.Commas(p.Dice.Digits(p.State)) }
