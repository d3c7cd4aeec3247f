package handout

import (
	"strings"

	"printkit/content/internal/figure"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/words"
)

// change shows a board before and after its move, in one figure.
func (a *author) change(given *settings) []doc.Block {
	board := a.needCoins(given)
	key := a.needKey(given)
	if given.err != nil {
		return nil
	}
	flip := board.Move(key)
	say := func(message words.Key) string {
		return a.Book.Plain(message, phrase.Values{"state": phrase.Num(board.State()), "key": phrase.Num(key), "flip": phrase.Num(flip)})
	}
	style := figure.BoardStyle{Shape: board.Shape}
	before := a.Coins(style, board, figure.Marks{Key: &key})
	after := a.Coins(style, board.Flipped(flip), figure.Marks{Key: &key, Flip: &flip})
	c := figure.Change{
		Before: figure.Stage{Board: before.Drawing, Name: say("handout.before"), Story: say("handout.before-story")},
		After:  figure.Stage{Board: after.Drawing, Name: say("handout.after"), Story: say("handout.after-story")},
		Move:   say("handout.flip"), Legend: say("handout.frame"),
	}
	drawing, err := c.Draw(a.Book.Fonts)
	given.check("", err)
	alt := []string{c.Before.Name, before.Alt, c.Before.Story, c.After.Name, after.Alt, c.After.Story}
	return []doc.Block{&doc.Figure{Drawing: drawing, Alt: strings.Join(alt, " "), Fill: given.yes("side")}}
}
