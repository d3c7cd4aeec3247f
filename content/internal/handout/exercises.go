package handout

import (
	"cmp"
	"strconv"

	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/chance"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/puzzle/coins"
	"printkit/internal/sheet"
	"printkit/internal/words"
)

// question is for readers to check themselves: on a screen its answer unfolds, and on paper it stands at the end.
func (a *author) question(given *settings) []doc.Block {
	given.need("ask", "Which coin would you flip?")
	given.need("answer", "The coin on square 3.")
	answer := []doc.Block{&doc.Paragraph{Text: a.text(given, "answer")}}
	a.answers = append(a.answers, answer)
	ask := a.Book.Paragraph("handout.question", phrase.Values{"number": phrase.Num(len(a.answers)), "question": phrase.Rich(a.text(given, "ask"))})
	reveal := &doc.Reveal{Label: a.Book.Plain("handout.reveal", nil), Blocks: answer}
	return []doc.Block{&doc.Note{Label: a.Book.Plain("handout.try-it", nil), Blocks: []doc.Block{ask, reveal}}}
}

// problem has room to work in, and its solution is in the key alone.
func (a *author) problem(given *settings) []doc.Block {
	a.problems++
	support := explain.Support{Number: a.problems}
	if given.has("answer") || given.has("lines") {
		return a.writtenProblem(given, support)
	}
	task := sheet.Task(cmp.Or(given.choice("task", string(sheet.Encode), string(sheet.Decode)), string(sheet.Encode)))
	if task == sheet.Decode && given.has("key") {
		if given.source() != "" && given.source() != "seed" {
			given.check("key", fault.New("handout.key-to-find"))
		}
		given.values["state"] = given.values["key"]
	}
	a.readPosition(given)
	if given.err != nil {
		return nil
	}
	if task == sheet.Decode {
		a.key = new(a.state())
	}
	var story, blocks []doc.Block
	if a.dice != nil {
		if a.toldSides != a.dice.Sides {
			a.toldSides, story = a.dice.Sides, a.Book.Blocks("sheet.dice-story", phrase.Values{"rule": phrase.Rich(a.DiceRule(a.dice.Sides))})
		}
		blocks = a.DiceProblem(sheet.DiceProblem{Task: task, Dice: *a.dice, Key: *a.key}, support)
	} else {
		blocks = a.Problem(sheet.BoardProblem{Task: task, Board: *a.board, Key: *a.key}, support)
	}
	if given.has("ask") {
		blocks = append([]doc.Block{blocks[0], &doc.Paragraph{Text: a.text(given, "ask")}}, blocks[1:]...)
	}
	return append(story, doc.Together(blocks...))
}

func (a *author) writtenProblem(given *settings, support explain.Support) []doc.Block {
	given.need("ask", "Why does square 0 lie in no region?")
	for _, name := range names(given.values) {
		if name != "ask" && name != "answer" && name != "lines" {
			given.check(name, fault.New("handout.lines-and-board"))
		}
	}
	room := &doc.Answer{Lines: given.number("lines", 2, 1, 15), Solution: a.text(given, "answer")}
	return []doc.Block{a.Numbered(support, a.text(given, "ask")), room}
}

// readPosition lays out coins or dice, and hides a key. What the settings leave open is drawn.
func (a *author) readPosition(given *settings) {
	draws := chance.New(a.Seed, "problem", strconv.Itoa(a.problems))
	if given.source() == "" {
		given.values["seed"] = words.Source{Text: strconv.Itoa(draws.Below(largestSeed))}
	}
	if given.has("sides") || given.has("board") && a.dice != nil {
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
	a.readPosition(given)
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
