// Package sheet chooses the problems of a worksheet, and packs the choice into a code.
//
// Codes are on paper, so what a Spec draws may never change. A better way of choosing
// needs a new format version, beside this one.
package sheet

import (
	"slices"

	"printkit/internal/chance"
	"printkit/internal/puzzle/coins"
	"printkit/internal/puzzle/dice"
)

// Topic is what a sheet practises.
type Topic string

// The topics.
const (
	Board Topic = "board"
	XOR   Topic = "xor"
	Cards Topic = "cards"
	Dice  Topic = "dice"
)

// Task is what a sheet, or one problem, asks for.
type Task string

// The tasks of a sheet. A problem on a board is Encode or Decode.
const (
	Encode Task = "encode"
	Decode Task = "decode"
	Mixed  Task = "mixed"
	Pairs  Task = "pairs"
)

// Level is how much help a sheet gives.
type Level string

// The levels.
const (
	Guided    Level = "guided"
	Standard  Level = "standard"
	Challenge Level = "challenge"
)

// MaxProblems is the most that one sheet, and so one code, can hold.
const MaxProblems = 100

// Spec is all that decides one sheet's problems.
type Spec struct {
	Topic    Topic
	Task     Task
	Level    Level
	Squares  int
	Sides    int // of a die; 0 for other topics
	Problems int
	Decoder  bool // the second sheet of a pair
	Serial   int  // tells apart sheets that are otherwise alike
}

// source is the stream that a sheet draws from. Partners share theirs.
func (s Spec) source() chance.Source {
	s.Decoder = false
	return chance.New(0, "sheet", string(s.Code()))
}

// HasBoards reports whether the problems are set on boards, so that answers are squares.
func (s Spec) HasBoards() bool { return s.Topic == Board || s.Topic == Dice }

// Shape is the board. A topic without boards uses its squares as numbers, of at least four digits.
func (s Spec) Shape() coins.Shape {
	if s.HasBoards() {
		return coins.ShapeOf(s.Squares)
	}
	return coins.ShapeOf(max(s.Squares, 16))
}

// Game is the board and the dice, for that topic.
func (s Spec) Game() dice.Game { return dice.Game{Shape: s.Shape(), Sides: s.Sides} }

// rank counts from 0 for the easiest.
func (l Level) rank() int { return slices.Index(levels, l) }

// taskOf is the task of the problem at an index; for a pair, that of the first sheet.
func (s Spec) taskOf(index int) Task {
	switch {
	case s.Task == Decode, s.Task == Mixed && index%2 == 1:
		return Decode
	default:
		return Encode
	}
}
