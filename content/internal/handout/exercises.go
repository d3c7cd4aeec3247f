package handout

import (
	"printkit/content/internal/phrase"
	"printkit/internal/chance"
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
)

// question is for readers to check themselves: on a screen its answer unfolds, and on paper it stands at the end.
func (a *author) question(given *settings) []doc.Block {
	given.need("ask", "Which coin would you flip?")
	given.need("answer", "The coin on square 3.")
	answer := []doc.Block{&doc.Paragraph{Text: a.text(given, "answer")}}
	a.answers = append(a.answers, answer)
	ask := a.Book.Paragraph("handout.question", phrase.Values{"number": phrase.Num(len(a.answers)),
		"question": phrase.Rich(a.text(given, "ask"))})
	reveal := &doc.Reveal{Label: a.Book.Plain("handout.reveal", nil), Blocks: answer}
	return []doc.Block{&doc.Note{Label: a.Book.Plain("handout.try-it", nil), Blocks: []doc.Block{ask, reveal}}}
}

// meansDice reports whether a problem or an example that names no topic is one with dice.
func (a *author) meansDice(given *settings) bool {
	return given.has("sides") || given.has("board") && a.dice != nil
}

// readPosition lays out coins or dice, and hides a key. What the settings leave open is drawn.
func (a *author) readPosition(given *settings, draws chance.Source, withDice bool) {
	if given.source() == "" {
		given.setNumber("seed", draws.Below(largestSeed))
	}
	if withDice {
		a.readDice(given)
	} else {
		a.readCoins(given)
	}
	if a.readKey(given) == nil && given.err == nil {
		size := a.shape.Squares()
		a.key = new((a.state() + coins.Square(1+draws.Below(size-1))) % coins.Square(size))
	}
}

// example is the worked example, with its steps as minor headings.
func (a *author) example(given *settings) []doc.Block {
	a.readPosition(given, a.problemDraws(), a.meansDice(given)) // the same for a whole class
	if given.err != nil {
		return nil
	}
	var page phrase.Page
	var err error
	if a.dice != nil {
		page, err = a.DiceExample(*a.dice, *a.key)
	} else {
		page, err = a.Example(*a.board, *a.key)
	}
	given.check("", err)
	for i, block := range page.Blocks {
		if heading, is := block.(*doc.Heading); is {
			page.Blocks[i] = &doc.Heading{Level: min(heading.Level+1, 6), Text: heading.Text}
		}
	}
	return page.Blocks
}
