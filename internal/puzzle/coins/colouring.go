package coins

import (
	"math/big"
	"math/bits"
)

// Corner is one board, seen as a corner of the cube of all boards. Its neighbours are one flip away.
type Corner struct {
	Board Board
	Class Square // the square that it names
	Stuck bool   // some class is not one flip away
}

// Colouring gives every board of a few squares a class. Bit q of a corner's index is the coin on square q.
// Where no plan can win, it tries the natural one: the remainder of the sum of the heads' squares.
func Colouring(squares int) []Corner {
	corners := make([]Corner, 1<<squares)
	for index := range corners {
		shape := ShapeOf(squares)
		heads := shape.where(func(q Square) bool { return index>>q&1 == 1 })
		corner := Corner{Board: NewBoard(shape, heads...)}
		for _, q := range heads {
			corner.Class = (corner.Class + q) % Square(squares)
		}
		if bits.OnesCount(uint(squares)) == 1 {
			corner.Class = corner.Board.State()
		}
		corners[index] = corner
	}
	for index := range corners {
		reached := map[Square]bool{}
		for q := range squares {
			reached[corners[index^1<<q].Class] = true
		}
		corners[index].Stuck = len(reached) < squares
	}
	return corners
}

// Share deals all boards out evenly to one class for each square. Its pieces have so many sides: 2 for coins.
func Share(squares, sides int) (boards, each, over *big.Int) {
	boards = new(big.Int).Exp(big.NewInt(int64(sides)), big.NewInt(int64(squares)), nil)
	each, over = new(big.Int).DivMod(boards, big.NewInt(int64(squares)), new(big.Int))
	return boards, each, over
}

// Census counts the squares that lie in no region, in one, in two and so on.
func (s Shape) Census() []int {
	counts := make([]int, len(s.Places())+1)
	for q := range Square(s.Squares()) {
		counts[len(s.PlacesOf(q))]++
	}
	return counts
}
