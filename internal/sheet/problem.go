package sheet

import (
	"fmt"

	"printkit/internal/chance"
	"printkit/internal/fault"
	"printkit/internal/solver"
)

// Problem is one question with its answer.
type Problem struct {
	Task  Task
	Board solver.Board // as printed
	Key   solver.Square
	State solver.Square // of the board as printed
	// Answer is the square to flip when encoding, and the key when decoding.
	Answer solver.Square
}

// identity is equal for problems that look the same on the page.
func (p Problem) identity() string { return fmt.Sprint(p.Task, p.Board, p.Key) }

// LongSheet is the number of problems from which a sheet includes the case of square 0.
const LongSheet = 5

// Check refuses a spec whose sheet cannot be made.
func (s Spec) Check() error {
	if _, err := solver.CoinShape(s.Squares); err != nil {
		return fault.Blame(err, "squares")
	}
	if most := min(s.capacity(), MaxProblems); s.Problems < 1 || s.Problems > most {
		return fault.New("at this size a sheet can hold at most %d different problems, not %d", most, s.Problems).
			Hint("ask for fewer problems, or for more squares").For("problems")
	}
	return nil
}

// capacity is how many different problems a sheet can hold.
func (s Spec) capacity() int {
	if s.Squares > 4 {
		return MaxProblems
	}
	boards := 1 << s.Squares
	switch s.Task {
	case Encode:
		return boards * s.Squares
	case Mixed:
		return 2 * boards
	default:
		return boards
	}
}

// Draw gives the problems of a spec that has passed Check.
func (s Spec) Draw() []Problem {
	source := s.source()
	zeroAt := -1
	if s.Problems >= LongSheet {
		// Not among the first, where a guided sheet shows the way; on a mixed sheet, an encoding one.
		if zeroAt = 2 + source.Below(s.Problems-2); s.Task == Mixed {
			zeroAt -= zeroAt % 2
		}
	}
	problems := make([]Problem, s.Problems)
	seen := map[string]bool{}
	used := usage{make([]bool, s.Squares), make([]bool, s.Squares), map[[2]solver.Square]bool{}}
	// The square-0 case is drawn first, before a small board's few such problems are taken.
	for _, index := range drawingOrder(s.Problems, zeroAt) {
		for attempt := 0; ; attempt++ {
			problem, partner := s.drawBoard(source, index, index == zeroAt, attempt)
			first, second := problem.identity(), ""
			if s.Task == Pairs {
				second = partner.identity()
			}
			if seen[first] || seen[second] || index != zeroAt && !s.isGood(problem, used, attempt) {
				continue
			}
			seen[first], seen[second] = true, second != ""
			used.keys[problem.Key], used.answers[problem.Answer], used.moves[[2]solver.Square{problem.State, problem.Key}] = true, true, true
			if problems[index] = problem; s.Decoder {
				problems[index] = partner
			}
			break
		}
	}
	return problems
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

type usage struct {
	keys, answers []bool
	moves         map[[2]solver.Square]bool // from a state to a key
}

// After so many attempts at one problem, it need no longer have a fresh key and answer,
// and after twice as many it need only be new.
const patience = 40

// isGood keeps a sheet varied, and free of problems that can be done without working.
func (s Spec) isGood(p Problem, used usage, attempt int) bool {
	switch {
	case attempt >= 2*patience:
		return true
	case s.Squares <= 4:
		return !used.moves[[2]solver.Square{p.State, p.Key}] && (attempt >= patience || !used.answers[p.Answer])
	case p.State == 0 || p.Key == 0 || p.Answer == 0:
		return false
	}
	return attempt >= patience || !used.keys[p.Key] && !used.answers[p.Answer]
}

// drawBoard gives a problem, and what the partner sees once it is solved.
func (s Spec) drawBoard(source chance.Source, index int, zero bool, attempt int) (problem, partner Problem) {
	shape := solver.ShapeOf(s.Squares)
	state, key := solver.Square(source.Below(s.Squares)), solver.Square(source.Below(s.Squares))
	task := s.taskOf(index)
	if s.Task == Pairs {
		task = Encode
	}
	switch {
	case task == Decode && zero:
		state, key = 0, 0
	case task == Decode, zero:
		key = state
	}
	// Counting is most of the work, so one level has one number of heads, give or take one.
	heads := s.Squares * map[Level]int{Guided: 4, Standard: 6, Challenge: 8}[s.Level] / 16
	if s.Squares <= 4 || attempt >= 2*patience {
		heads = source.Below(s.Squares + 1)
	}
	board := solver.DrawBoard(source, shape, heads, state)
	problem = Problem{Task: task, Board: board, Key: key, State: state, Answer: key}
	if task == Encode {
		problem.Answer = board.Move(key)
	}
	return problem, Problem{Task: Decode, Board: board.Flipped(board.Move(key)), Key: key, State: key, Answer: key}
}
