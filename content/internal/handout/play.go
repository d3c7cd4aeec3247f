package handout

import (
	"cmp"
	"encoding/json"
	"slices"

	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/puzzle/cards"
	"printkit/internal/puzzle/coins"
	"printkit/internal/words"
)

// playSettings is what the script of a web page needs for a game.
type playSettings struct {
	Squares   int               `json:"squares,omitempty"`
	Role      string            `json:"role,omitempty"`
	Start     *playStart        `json:"start,omitempty"`
	Max       int               `json:"max,omitempty"`
	Unprinted int               `json:"unprinted"`
	Cards     []playCard        `json:"cards,omitempty"`
	Words     map[string]string `json:"words"`
}

// playStart is what the author gave of the first board. The script draws the rest.
type playStart struct {
	Heads []coins.Square `json:"heads,omitzero"` // empty for all tails, and nil if not given
	Key   *coins.Square  `json:"key,omitempty"`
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

// gameSettings lists what each game takes.
var gameSettings = map[string][]string{"board": slices.Concat(coinSettings, []string{"key", "role"}), "cards": {"max"}}

func (a *author) play(given *settings) []doc.Block {
	given.need("game", "board")
	game, play := given.choice("game", "board", "cards"), playSettings{Words: a.Book.Patterns("play")}
	for name, key := range borrowed {
		play.Words[name] = a.Book.Plain(key, nil)
	}
	for _, name := range names(given.values) {
		if name != "game" && !slices.Contains(gameSettings[game], name) {
			given.check(name, fault.New("handout.other-game"))
		}
	}
	if game == "cards" {
		d := cards.NewBinary(given.number("max", 128, 2, 256))
		play.Max, play.Unprinted = d.Max, d.Unprinted()
		for _, card := range d.Cards {
			play.Cards = append(play.Cards, playCard(card))
		}
	} else {
		play.Role = cmp.Or(given.choice("role", "explore", "first", "second"), "explore")
		play.Squares, play.Start = a.firstBoard(given)
	}
	data, err := json.Marshal(play)
	given.check("game", err)
	return []doc.Block{&doc.Game{Name: game, Settings: string(data)}}
}

// firstBoard reads what the board game starts from. Paper has no game, so its board does not become the handout's last one.
func (a *author) firstBoard(given *settings) (squares int, start *playStart) {
	const mostSquares = 64
	given.choice("squares", "2", "4", "8", "16", "32", "64")
	defer func(was author) {
		a.shape, a.board, a.dice, a.key, a.secret = was.shape, was.board, was.dice, was.key, was.secret
	}(*a)
	start = &playStart{}
	if board := a.readCoins(given); board != nil {
		start.Heads = append([]coins.Square{}, board.Heads()...)
	}
	if a.shape.Squares() > mostSquares {
		given.check(given.source(), fault.New("handout.game-too-large", message.Number("most", mostSquares)))
	}
	if given.has("key") || given.has("board") {
		start.Key = a.readKey(given)
	}
	if given.has("key") && given.word("role") == "second" {
		given.check("key", fault.New("handout.key-of-second"))
	}
	return a.shape.Squares(), start
}
