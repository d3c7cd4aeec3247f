// Package dice holds the mathematics of the chessboard puzzle with a die on every square.
package dice

import (
	"slices"

	"printkit/internal/chance"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/puzzle/coins"
)

// MaxSides is enough for a die to win any board.
const MaxSides = coins.MaxSquares

// OrdinarySides is what a die has unless the user says otherwise.
const OrdinarySides = 6

// Game is the puzzle with a die on every square. A move advances one die by one pip.
type Game struct {
	Shape coins.Shape
	Sides int
}

// Primes lists the different prime factors of n.
func Primes(n int) []int {
	var primes []int
	for p := 2; n > 1; p++ {
		if n%p == 0 {
			primes = append(primes, p)
		}
		for n%p == 0 {
			n /= p
		}
	}
	return primes
}

// FewestSides is the smallest die that wins a board. So do its multiples, and no others.
func FewestSides(squares int) int {
	sides := 1
	for _, p := range Primes(squares) {
		sides *= p
	}
	return sides
}

// CanWin reports whether every prime factor of the squares divides the sides. A coin has two.
func CanWin(squares, sides int) bool { return sides%FewestSides(squares) == 0 }

// NewGame refuses a board that cannot be won.
func NewGame(squares, sides int) (Game, error) {
	if err := coins.CheckSize(squares); err != nil {
		return Game{}, err
	}
	for _, p := range Primes(squares) {
		if sides%p != 0 {
			return Game{}, fault.New(
				"board.dice-cannot-win",
				message.Number("squares", squares),
				message.Number("sides", sides),
				message.Number("prime", p),
				message.Number("nearest", nearestWinnable(squares, sides)),
				message.Number("fewest", FewestSides(squares)),
			)
		}
	}
	return Game{coins.ShapeOf(squares), sides}, nil
}

func nearestWinnable(squares, sides int) int {
	for step := 1; ; step++ {
		for _, near := range []int{squares - step, squares + step} {
			if coins.CheckSize(near) == nil && CanWin(near, sides) {
				return near
			}
		}
	}
}

// Dial is one digit of a square's number, written in mixed radix. It does for dice what a region does for coins.
type Dial struct {
	Place coins.Square
	Size  int // its digits run from 0 to Size-1
}

// Digit is the square's digit on this dial.
func (d Dial) Digit(q coins.Square) int { return int(q/d.Place) % d.Size }

// Strip lists a dial's digit for each file, or else for each rank, from the top left.
func (d Dial) Strip(s coins.Shape) (digits []int, byFiles bool) {
	lines, step := s.Rows, s.Columns
	byFiles = s.ByFiles(coins.Place(d.Place))
	if byFiles {
		lines, step = s.Columns, 1
	}
	for line := range lines {
		digits = append(digits, d.Digit(coins.Square(line*step)))
	}
	return digits, byFiles
}

// DialName is the letter of the dial at an index of Dials.
func DialName(index int) string { return string(rune('A' + index)) }

// Dials lists the digits of the row and then of the column, highest first.
func (g Game) Dials() []Dial {
	var dials []Dial
	place := coins.Square(1)
	for _, left := range []int{g.Shape.Columns, g.Shape.Rows} {
		for left > 1 {
			size := gcd(g.Sides, left)
			dials, place, left = append(dials, Dial{place, size}), place*coins.Square(size), left/size
		}
	}
	slices.Reverse(dials)
	return dials
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// Digits lists a square's digit on each dial.
func (g Game) Digits(q coins.Square) []int {
	var digits []int
	for _, dial := range g.Dials() {
		digits = append(digits, dial.Digit(q))
	}
	return digits
}

// Between is the square whose die takes the state to the key: key minus state, on each dial.
func (g Game) Between(state, key coins.Square) coins.Square {
	var q coins.Square
	for _, dial := range g.Dials() {
		q += dial.Place * coins.Square((dial.Digit(key)-dial.Digit(state)+dial.Size)%dial.Size)
	}
	return q
}

// Board is a die on every square. Like a board of coins, it is a value that == compares.
type Board struct {
	Game
	pips string // a byte for each square: its face, less one
}

// Lay puts down dice that show the given faces, from 1.
func (g Game) Lay(faces []int) Board {
	pips := make([]byte, len(faces))
	for q, face := range faces {
		pips[q] = byte(face - 1)
	}
	return Board{g, string(pips)}
}

// Roll throws dice that show at most about the given face, so that the board has the given state.
func (g Game) Roll(source chance.Source, highest int, state coins.Square) Board {
	faces := make([]int, g.Shape.Squares())
	for q := range faces {
		faces[q] = 1 + source.Below(highest)
	}
	board := g.Lay(faces)
	return board.Advanced(board.Move(state))
}

// Face is what a square's die shows.
func (b Board) Face(q coins.Square) int { return int(b.pips[q]) + 1 }

// Advanced is the board with one die moved on by one pip; its highest face goes to 1.
func (b Board) Advanced(q coins.Square) Board {
	pips := []byte(b.pips)
	pips[q] = byte(b.Face(q) % b.Sides)
	return Board{b.Game, string(pips)}
}

// Sums adds up the faces of the squares that have each digit of a dial.
func (b Board) Sums(dial Dial) []int {
	sums := make([]int, dial.Size)
	for q := range coins.Square(b.Shape.Squares()) {
		sums[dial.Digit(q)] += b.Face(q)
	}
	return sums
}

// Total is the sum of face times digit, over all squares.
func (b Board) Total(dial Dial) int {
	total := 0
	for digit, sum := range b.Sums(dial) {
		total += digit * sum
	}
	return total
}

// State is the square that the dice name: on each dial, the remainder of its total.
func (b Board) State() coins.Square {
	var state coins.Square
	for _, dial := range b.Dials() {
		state += dial.Place * coins.Square(b.Total(dial)%dial.Size)
	}
	return state
}

// Move is the square whose die to advance so that the dice name the key.
func (b Board) Move(key coins.Square) coins.Square { return b.Between(b.State(), key) }
