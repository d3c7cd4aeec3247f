package coins

// Board is a coin on every square. It is a value: copies are independent, and == compares coins.
type Board struct {
	Shape
	heads [MaxSquares / 64]uint64
}

// NewBoard shows heads on the given squares and tails elsewhere.
func NewBoard(shape Shape, heads ...Square) Board {
	board := Board{Shape: shape}
	for _, q := range heads {
		board.heads[q/64] |= 1 << (q % 64)
	}
	return board
}

// IsHeads reports which way up a square's coin lies.
func (b Board) IsHeads(q Square) bool { return b.heads[q/64]>>(q%64)&1 == 1 }

// Flipped is the board with one coin turned over.
func (b Board) Flipped(q Square) Board {
	b.heads[q/64] ^= 1 << (q % 64)
	return b
}

// Heads lists the squares that show heads.
func (b Board) Heads() []Square { return b.where(b.IsHeads) }

// Count is the number of heads in a place's region.
func (b Board) Count(p Place) int {
	count := 0
	for q := range Square(b.Squares()) {
		if p.Holds(q) && b.IsHeads(q) {
			count++
		}
	}
	return count
}

// State is the square that the board names: each region with an odd number of heads
// adds its place value. It is the second prisoner's answer.
func (b Board) State() Square {
	var state Square
	for _, p := range b.Places() {
		state += Square(b.Count(p) % 2 * int(p))
	}
	return state
}

// NimSum is the state found the other way: the XOR of all squares that show heads.
func (b Board) NimSum() Square {
	var sum Square
	for _, q := range b.Heads() {
		sum ^= q
	}
	return sum
}

// Move is the square to flip so that the board names the key.
func (b Board) Move(key Square) Square { return b.State() ^ key }
