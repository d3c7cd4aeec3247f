package content

import (
	"printkit/internal/boardoption"
	"printkit/internal/chance"
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
)

var example = Printable{
	Name:    "example",
	Summary: "Make a worked example, from the coins to the flip",
	About: "Works one problem step by step: count the heads, read the state, XOR it with the key, flip, and check.\n" +
		"With no options the board is in state 43 and the key is on square 7, so the coin to flip is on 44.",
	Example: "printkit example\nprintkit example --board board.txt --key e3\nprintkit example --heads 3,5,12,14,57 --key 61\n" +
		"printkit example --sides 6 --squares 36",
	Options: boardoption.Options,
	build:   buildExample,
}

// The classic example; other board sizes keep as many of its low digits as they can.
const classicState, classicKey coins.Square = 43, 7

func buildExample(r *request) (doc.Bundle, error) {
	given, err := boardoption.Read(r.Values, r.decoder, boardoption.LettersOf(r.Artist.Heads, r.Artist.Tails))
	if err != nil {
		return doc.Bundle{}, err
	}
	if given.Caution != nil {
		r.cautions = append(r.cautions, given.Caution)
	}
	size := coins.Square(given.Shape.Squares())
	state, key := classicState%size, classicKey%size
	if state == key { // on some sizes, which would start with the odd case
		key = (key + 1) % size
	}
	if given.State != nil {
		state = *given.State
	}
	if given.Key != nil {
		key = *given.Key
	}
	if given.Sides > 0 {
		if given.Dice == nil {
			given.Dice = new(given.Roll(chance.New(r.seed(), "example"), given.Sides, state))
		}
		page, err := r.DiceExample(*given.Dice, key)
		return bundleOf(r.Pages.Document("example", doc.EachGroup, page)), err
	}
	if given.Board == nil {
		given.Board = new(coins.DrawBoard(chance.New(r.seed(), "example"), given.Shape, int(size)*5/16, state))
	}
	page, err := r.Example(*given.Board, key)
	return bundleOf(r.Pages.Document("example", doc.EachGroup, page)), err
}
