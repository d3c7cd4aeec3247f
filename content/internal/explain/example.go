package explain

import (
	"strings"

	"printkit/content/internal/figure"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
)

// Example works one problem from the coins to the partner's check.
func (e Explainer) Example(board coins.Board, key coins.Square) (phrase.Page, error) {
	shape, state, flip := board.Shape, board.State(), board.Move(key)
	after := board.Flipped(flip)
	style := figure.BoardStyle{ChessNames: true}

	values := phrase.Values{
		"key": phrase.Str(Square(shape, key)), "state": phrase.Num(state), "flip": phrase.Str(Square(shape, flip)),
		"state-sum": phrase.Str(phrase.Total(shape.PlacesOf(state), int(state))),
		"key-sum":   phrase.Str(phrase.Total(shape.PlacesOf(key), int(key))),
		"regions":   phrase.Str(e.Book.And(phrase.Strings(shape.PlacesOf(flip)))), "count": phrase.Num(len(shape.PlacesOf(flip))),
		"flip-sum": phrase.Str(phrase.Total(shape.PlacesOf(flip), int(flip))),
		"heads":    phrase.Str(e.Artist.Heads), "tails": phrase.Str(e.Artist.Tails), "last": phrase.Num(shape.Squares() - 1),
		"nim-sum": phrase.Str(NimSum(board)),
	}
	move := e.Book.Blocks("board.move", values)
	if flip == 0 {
		move = e.Book.Blocks("board.move-zero", values)
	}
	shortcut := e.Book.Blocks("board.shortcut", values)
	if len(board.Heads()) == 0 {
		shortcut = e.Book.Blocks("board.shortcut-none", nil)
	}
	values["problem"] = phrase.Slot(beside(e.Book.Blocks("board.problem", values), e.Coins(style, board, figure.Marks{Key: &key})))
	values["counts"] = phrase.Slot(e.Counts(board))
	values["quick-count"] = phrase.Slot(e.Book.Blocks("board.quick-count", nil)...)
	values["state-table"] = phrase.Slot(e.StateTable(board))
	values["xor-table"] = phrase.Slot(e.MoveTable(shape, state, key))
	marks := figure.Marks{Key: &key, Flip: &flip, Counts: figure.Counts{Rows: true, Columns: true}}
	values["move"] = phrase.Slot(beside(move, e.Coins(figure.BoardStyle{Boxes: true, Threads: true}, after, marks)))
	values["check-table"] = phrase.Slot(e.StateTable(after))
	values["shortcut"] = phrase.Slot(shortcut...)
	page, err := e.Book.Fill("example", values)
	page.Blocks = tablesBesideText(page.Blocks, len(shape.Places()))
	return page, err
}

// tablesBesideText sets each table next to the paragraph that leads to it, where half a page is room enough.
func tablesBesideText(blocks []doc.Block, digits int) (arranged []doc.Block) {
	if digits > 6 {
		return blocks
	}
	for _, block := range blocks {
		if _, isTable := block.(*doc.Table); isTable && len(arranged) > 0 {
			if text, isText := arranged[len(arranged)-1].(*doc.Paragraph); isText {
				arranged[len(arranged)-1] = beside([]doc.Block{text}, block)
				continue
			}
		}
		arranged = append(arranged, block)
	}
	return arranged
}

// NimSum writes the XOR of all heads with its result: "3 ⊕ 5 = 6".
func NimSum(board coins.Board) string {
	heads, sum := phrase.Strings(board.Heads()), Number(board.NimSum(), doc.Style(0)).String()
	if len(heads) < 2 {
		return sum
	}
	return strings.Join(heads, " ⊕ ") + " =\u00a0" + sum
}

// Membership says which regions a sample square lies in, and why.
func (e Explainer) Membership(shape coins.Shape) doc.Text {
	q := coins.Square(44 * shape.Squares() / 64)
	places := shape.PlacesOf(q)
	return e.Book.Text("board.membership", phrase.Values{
		"square": phrase.Num(q), "binary": phrase.Str(shape.Binary(q)), "sum": phrase.Str(phrase.Sum(places)),
		"regions": phrase.Str(e.Book.And(phrase.Strings(places))), "count": phrase.Num(len(places)),
	})
}

// beside sets text next to a figure, or above it where the page is narrow.
func beside(text []doc.Block, figure doc.Block) *doc.Grid {
	return &doc.Grid{Columns: 2, LeastEms: 14, Cells: [][]doc.Block{text, {figure}}}
}
