package handout

import (
	"encoding/json"

	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/puzzle/cards"
	"printkit/internal/words"
)

// playSettings is what the script of a web page needs for a game.
type playSettings struct {
	Squares   int               `json:"squares,omitempty"`
	Max       int               `json:"max,omitempty"`
	Unprinted int               `json:"unprinted"`
	Cards     []playCard        `json:"cards,omitempty"`
	Words     map[string]string `json:"words"`
}

type playCard struct {
	Key     int   `json:"key"`
	Numbers []int `json:"numbers"`
}

// borrowed are the words that games share with the printed pages.
var borrowed = map[string]words.Key{
	"heads-letter": "board.heads-letter", "tails-letter": "board.tails-letter", "region": "board.region", "square": "board.square",
	"heads": "board.heads", "state": "board.state", "key": "board.key", "xor": "board.xor", "yes": "cards.yes", "no": "cards.no",
}

func (a *author) play(given *settings) []doc.Block {
	given.need("game", "board")
	game, play := given.choice("game", "board", "cards"), playSettings{Words: a.Book.Patterns("play")}
	for name, key := range borrowed {
		play.Words[name] = a.Book.Plain(key, nil)
	}
	if other := map[string]string{"board": "max", "cards": "squares"}[game]; given.has(other) {
		given.check(other, fault.New("handout.other-game"))
	}
	if game == "cards" {
		d := cards.NewBinary(given.number("max", 128, 2, 256))
		play.Max, play.Unprinted = d.Max, d.Unprinted()
		for _, card := range d.Cards {
			play.Cards = append(play.Cards, playCard(card))
		}
	} else {
		given.choice("squares", "2", "4", "8", "16", "32", "64")
		play.Squares = given.number("squares", 64, 2, 64)
	}
	data, err := json.Marshal(play)
	given.check("game", err)
	return []doc.Block{&doc.Game{Name: game, Settings: string(data)}}
}
