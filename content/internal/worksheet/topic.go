package worksheet

import (
	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/sheet"
)

// topic is what differs between the kinds of sheet. Its messages start with its name.
type topic struct {
	// intro is the same for the whole class, and holds no solution.
	intro   func(*writer, sheet.Spec) []doc.Block
	problem func(*writer, sheet.Spec, sheet.Problem, explain.Support) []doc.Block
	// facts fill the commentary on a worked example.
	facts func(*writer, sheet.Spec, sheet.Problem) phrase.Values
	// working is the second line of a problem's cell in a class's key.
	working func(sheet.Spec, sheet.Problem) string
}

var topics = map[sheet.Topic]topic{
	sheet.Board: {boardIntro, boardProblem, binaryFacts, boardWorking},
	sheet.XOR:   {xorIntro, xorProblem, binaryFacts, digitsWorking},
	sheet.Dice:  {diceIntro, diceProblem, diceFacts, diceWorking},
	sheet.Cards: {cardsIntro, cardsProblem, binaryFacts, digitsWorking},
}

func binaryFacts(_ *writer, spec sheet.Spec, p sheet.Problem) phrase.Values {
	shape := spec.Shape()
	return phrase.Values{
		"state": phrase.Str(shape.Binary(p.State)), "key": phrase.Str(shape.Binary(p.Key)), "answer": phrase.Str(shape.Binary(p.Answer)),
		"key-sum":    phrase.Str(phrase.Total(shape.PlacesOf(p.Key), int(p.Key))),
		"answer-sum": phrase.Str(phrase.Total(shape.PlacesOf(p.Answer), int(p.Answer))),
	}
}
