package sheet

import (
	"slices"

	"printkit/internal/chance"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/puzzle/coins"
	"printkit/internal/puzzle/dice"
)

// Problem is one question with its answer. Problems that look alike on the page are equal.
type Problem struct {
	Task  Task
	Board coins.Board // as printed
	Dice  dice.Board  // in place of the board, for that topic
	// Terms are the numbers that a problem without a board starts from; unused ones are 0.
	Terms [3]int
	Key   coins.Square
	State coins.Square // of the board as printed; for XOR, that of the terms
	// Answer is the square to flip when encoding, and the key when decoding.
	Answer coins.Square
}

// longSheet is the number of problems from which a sheet includes the case of square 0.
const longSheet = 5

// Check refuses a spec whose sheet cannot be made.
func (s Spec) Check() error {
	_, err := coins.NewShape(s.Squares)
	if s.Topic == Dice {
		_, err = dice.NewGame(s.Squares, s.Sides)
	}
	if err != nil {
		return fault.Blame(err, "squares")
	}
	if most := min(s.capacity(), MaxProblems); s.Problems < 1 || s.Problems > most {
		return fault.New("sheet.too-many-problems", message.Number("most", most), message.Number("problems", s.Problems)).For("problems")
	}
	return nil
}

// capacity is how many different problems a sheet can hold.
func (s Spec) capacity() int {
	switch {
	case s.Topic == Cards:
		return s.cardCapacity()
	case s.Topic == XOR || s.Squares > 4:
		return MaxProblems
	}
	boards := 1
	for range s.Squares {
		boards = min(boards*max(s.Sides, 2), MaxProblems)
	}
	switch s.Task {
	case Encode:
		return boards * s.Squares
	case Mixed:
		return 2 * boards
	default:
		return boards
	}
}

// draft is one attempt at one problem.
type draft struct {
	chance.Source
	index, attempt int
	zero           bool // it is to be the case of square 0
}

// After so many attempts at one problem, it need no longer have a fresh key and answer,
// and after twice as many it need only be new.
const patience = 40

func (d draft) desperate() bool { return d.attempt >= 2*patience }

// Draw gives the problems of a spec that has passed Check.
func (s Spec) Draw() []Problem {
	source, zeroAt := s.source(), -1
	if s.Problems >= longSheet && s.Topic != Cards {
		// Not among the first, where a guided sheet shows the way; on a mixed sheet, an encoding one.
		zeroAt = 2 + source.Below(s.Problems-2)
		if s.Task == Mixed {
			zeroAt -= zeroAt % 2
		}
	}
	problems := make([]Problem, s.Problems)
	seen := make(map[Problem]bool, 2*s.Problems)
	var kept []Problem
	// The square-0 case is drawn first, before a small board's few such problems are taken.
	for _, index := range drawingOrder(s.Problems, zeroAt) {
		for d := (draft{source, index, 0, index == zeroAt}); ; d.attempt++ {
			problem, partner := s.draw(d)
			if seen[problem] || s.Task == Pairs && seen[partner] || !d.zero && !s.isGood(problem, kept, d) {
				continue
			}
			seen[problem], kept = true, append(kept, problem)
			if s.Task == Pairs {
				seen[partner] = true
			}
			problems[index] = problem
			if s.Decoder {
				problems[index] = partner
			}
			break
		}
	}
	return problems
}

// draw gives a problem, and the one that a partner gets to check it.
func (s Spec) draw(d draft) (problem, partner Problem) {
	switch s.Topic {
	case XOR:
		return s.drawXOR(d)
	case Cards:
		return s.drawCards(d)
	case Dice:
		return s.drawDice(d)
	default:
		return s.drawBoard(d)
	}
}

func drawingOrder(count, first int) []int {
	order := make([]int, 0, count)
	if first >= 0 {
		order = append(order, first)
	}
	for i := range count {
		if i != first {
			order = append(order, i)
		}
	}
	return order
}

// isGood keeps a sheet varied, and free of problems that can be done without working.
func (s Spec) isGood(p Problem, kept []Problem, d draft) bool {
	tiny := s.Squares <= 4 && s.Topic != XOR && s.Topic != Cards
	if d.desperate() {
		return true
	}
	if !tiny && (p.Key == 0 || p.Answer == 0 || p.State == 0 && s.Topic != Cards) {
		return false
	}
	for _, other := range kept {
		sameKey, sameAnswer := other.Key == p.Key, other.Answer == p.Answer
		if sameKey && sameAnswer || d.attempt < patience && (sameAnswer || sameKey && !tiny) {
			return false
		}
	}
	return true
}

// ends draws a state and a key that suit the problem's task.
func (s Spec) ends(d draft, size int) (task Task, state, key coins.Square) {
	task, state, key = s.taskOf(d.index), coins.Square(d.Below(size)), coins.Square(d.Below(size))
	switch {
	case task == Decode && d.zero:
		return task, 0, 0
	case task == Decode, d.zero:
		return task, state, state
	}
	return task, state, key
}

func (s Spec) drawBoard(d draft) (problem, partner Problem) {
	task, state, key := s.ends(d, s.Squares)
	// Counting is most of the work, so one level has one number of heads, give or take one.
	heads := s.Squares * (4 + 2*s.Level.rank()) / 16
	if s.Squares <= 4 || d.desperate() {
		heads = d.Below(s.Squares + 1)
	}
	board := coins.DrawBoard(d.Source, coins.ShapeOf(s.Squares), heads, state)
	problem = Problem{Task: task, Board: board, Key: key, State: state, Answer: key}
	if task == Encode {
		problem.Answer = state ^ key
	}
	return problem, Problem{Task: Decode, Board: board.Flipped(state ^ key), Key: key, State: key, Answer: key}
}

func (s Spec) drawDice(d draft) (problem, partner Problem) {
	task, state, key := s.ends(d, s.Squares)
	highest := s.Sides
	if s.Level == Guided && !d.desperate() { // small faces keep the sums short
		highest = min(3, s.Sides)
	}
	rolled := s.Game().Roll(d.Source, highest, state)
	problem = Problem{Task: task, Dice: rolled, Key: key, State: state, Answer: key}
	if task == Encode {
		problem.Answer = rolled.Move(key)
	}
	return problem, Problem{Task: Decode, Dice: rolled.Advanced(rolled.Move(key)), Key: key, State: key, Answer: key}
}

// Example is a problem to show worked. The class shares it, unless it would give away one of a sheet's own.
func (s Spec) Example(own []Problem) Problem {
	s.Problems = 1
	for s.Serial = 0; s.Serial < patience; s.Serial++ {
		if example := s.Draw()[0]; !slices.Contains(own, example) {
			return example
		}
	}
	return s.Draw()[0] // the sheet holds every problem that there is
}
