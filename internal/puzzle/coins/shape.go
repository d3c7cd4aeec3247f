// Package coins holds the mathematics of the prisoners' chessboard: squares, regions, boards and strategies.
package coins

import (
	"math/bits"
	"strconv"
	"strings"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// MaxSquares is the size of the largest board.
const MaxSquares = 256

// Square counts from 0 at the top left, row by row.
type Square int

// Shape is a board's rows and columns.
type Shape struct{ Rows, Columns int }

// ShapeOf lays squares out as nearly square as can be, and wider than tall.
func ShapeOf(squares int) Shape {
	rows := 1
	for r := 2; r*r <= squares; r++ {
		if squares%r == 0 {
			rows = r
		}
	}
	return Shape{rows, squares / rows}
}

// NewShape is ShapeOf for a board that can be won with coins.
func NewShape(squares int) (Shape, error) {
	if err := CheckSize(squares); err != nil {
		return Shape{}, err
	}
	if bits.OnesCount(uint(squares)) != 1 {
		below := 1 << (bits.Len(uint(squares)) - 1)
		return Shape{}, fault.New(
			"board.coins-cannot-win",
			message.Number("squares", squares),
			message.Number("below", below),
			message.Number("above", 2*below),
		)
	}
	return ShapeOf(squares), nil
}

// CheckSize refuses a board with too few squares, or too many.
func CheckSize(squares int) error {
	if squares < 2 || squares > MaxSquares {
		return fault.New("board.size-out-of-range", message.Number("most", MaxSquares), message.Number("squares", squares))
	}
	return nil
}

// Squares counts the squares.
func (s Shape) Squares() int { return s.Rows * s.Columns }

func (s Shape) where(wanted func(Square) bool) []Square {
	var squares []Square
	for q := range Square(s.Squares()) {
		if wanted(q) {
			squares = append(squares, q)
		}
	}
	return squares
}

// Row counts from 0 at the top.
func (s Shape) Row(q Square) int { return int(q) / s.Columns }

// Column counts from 0 at the left.
func (s Shape) Column(q Square) int { return int(q) % s.Columns }

// At is the square in a row and column.
func (s Shape) At(row, column int) Square { return Square(row*s.Columns + column) }

// File is a column's letter; after z come aa, ab and so on.
func (s Shape) File(column int) string {
	const letters = 26
	last := string(rune('a' + column%letters))
	if column < letters {
		return last
	}
	return s.File(column/letters-1) + last
}

// Rank is a row's number, from 1 at the bottom as in chess.
func (s Shape) Rank(row int) int { return s.Rows - row }

// Name is a square's chess name.
func (s Shape) Name(q Square) string { return s.File(s.Column(q)) + strconv.Itoa(s.Rank(s.Row(q))) }

// Names lists the chess names of squares.
func (s Shape) Names(squares []Square) []string {
	names := make([]string, len(squares))
	for i, q := range squares {
		names[i] = s.Name(q)
	}
	return names
}

// ParseSquare reads a number or a chess name.
func (s Shape) ParseSquare(text string) (Square, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	last := Square(s.Squares() - 1)
	if number, err := strconv.Atoi(name); err == nil && number >= 0 && Square(number) <= last {
		return Square(number), nil
	}
	if digits := strings.IndexAny(name, "123456789"); digits > 0 {
		rank, _ := strconv.Atoi(name[digits:]) // 0, which is no rank, if it is no number
		for column := 0; column < s.Columns && 1 <= rank && rank <= s.Rows; column++ {
			if s.File(column) == name[:digits] {
				return s.At(s.Rows-rank, column), nil
			}
		}
	}
	return 0, fault.New(
		"board.no-such-square",
		message.Quote("text", text),
		message.Number("squares", s.Squares()),
		message.Number("last", last),
		message.Text("name", s.Name(Square(s.Columns-1))),
	)
}
