package coins

import "printkit/internal/chance"

// DrawBoard scatters about the given number of heads so that the board has the given state.
func DrawBoard(source chance.Source, shape Shape, heads int, state Square) Board {
	board := NewBoard(shape)
	for _, q := range source.Order(shape.Squares())[:heads] {
		board = board.Flipped(Square(q))
	}
	return board.Flipped(board.NimSum() ^ state)
}
