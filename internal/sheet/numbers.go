package sheet

import (
	"printkit/internal/puzzle/cards"
	"printkit/internal/puzzle/coins"
)

// The tasks of problems on the magic cards.
const (
	Find     Task = "find"     // the number, from the cards that hold it
	Which    Task = "which"    // the cards that hold a number
	Complete Task = "complete" // a stretch of a card: Key is the card's, and Terms are shown
	Count    Task = "count"    // the cards needed for 1 to Key
)

// number draws one with about half its digits set, so that all are about as hard.
func (s Spec) number(d draft) int {
	places := s.Shape().Places()
	if d.attempt >= patience {
		return 1 + d.Below(s.Shape().Squares()-1)
	}
	n := 0
	for _, i := range d.Order(len(places))[:len(places)/2+d.Below(2)] {
		n += int(places[i])
	}
	return n
}

// drawXOR asks for Terms ⊕ Key when encoding; decoding shows that result and asks for the Key.
func (s Spec) drawXOR(d draft) (problem, partner Problem) {
	problem = Problem{Task: s.taskOf(d.index), Key: coins.Square(s.number(d))}
	problem.Terms[0] = s.number(d)
	if s.Level == Challenge {
		problem.Terms[1] = s.number(d)
	}
	problem.State = coins.Square(problem.Terms[0] ^ problem.Terms[1])
	if d.zero {
		problem.Key = problem.State
	}
	partner = problem
	partner.Task, partner.Answer = Decode, problem.Key
	if problem.Task == Decode {
		return partner, partner
	}
	problem.Answer = problem.State ^ problem.Key
	return problem, partner
}

// stretch is how many numbers of a card are shown, and how many are then asked for.
const stretch = len(Problem{}.Terms)

func (s Spec) cardCapacity() int {
	size := s.Shape().Squares()
	if s.Task == Decode || s.Task == Pairs {
		return size - 1
	}
	return 4 * min(size-1, len(s.Shape().Places())*(size/2-2*stretch+1))
}

func (s Spec) drawCards(d draft) (problem, partner Problem) {
	task := []Task{Find, Which, Complete, Count}[d.index%4]
	switch s.Task {
	case Decode:
		task = Find
	case Pairs:
		task = Which
	}
	size := s.Shape().Squares()
	switch task {
	case Complete:
		deck := cards.NewBinary(size - 1).Cards
		var card cards.Card
		var numbers []int
		// A stretch that just counts on teaches nothing, so look for one with a jump in its answer.
		for jumps := false; !jumps; jumps = d.desperate() || numbers[2*stretch-1]-numbers[stretch-1] > stretch {
			card = deck[d.Below(len(deck))]
			numbers = card.Numbers[d.Below(len(card.Numbers)-2*stretch+1):]
		}
		return Problem{Task: task, Key: coins.Square(card.Key), Terms: [stretch]int(numbers), Answer: coins.Square(numbers[stretch])}, partner
	case Count:
		// Tens, but never a power of two, where the number on no card would muddle the count.
		highest := 10 * (2 + d.Below([]int{30, 100, 1000}[s.Level.rank()]))
		return Problem{Task: task, Key: coins.Square(highest), Answer: coins.Square(cards.Questions(highest))}, partner
	default:
		n := coins.Square(s.number(d))
		return Problem{Task: task, Key: n, Answer: n}, Problem{Task: Find, Key: n, Answer: n}
	}
}

// Answers is what the pupil writes: one number, or for some tasks a list.
func (s Spec) Answers(p Problem) []int {
	var list []int
	switch p.Task {
	case Which:
		for _, place := range s.Shape().PlacesOf(p.Key) {
			list = append(list, int(place))
		}
	case Complete:
		for n := p.Answer; len(list) < stretch; n++ {
			if coins.Place(p.Key).Holds(n) {
				list = append(list, int(n))
			}
		}
	default:
		list = []int{int(p.Answer)}
	}
	return list
}
