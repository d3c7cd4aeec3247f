package sheet

import "printkit/internal/puzzle/coins"

// XOR practises binary numbers and their XOR, with no board.
var XOR = &Topic{
	Name: "xor", checkSize: powerOfTwo, draw: drawXOR, fewestNumbers: 16, hasZeroCase: true,
	pageful:  map[Level]int{Guided: 6, Standard: 8, Challenge: 4},
	capacity: func(Spec) int { return MaxProblems },
}

// XORProblem is First ⊕ Second ⊕ Last. It asks for the result (Encode), or shows that and asks for Last (Decode).
type XORProblem struct {
	Task                Task
	Range               coins.Shape  // its places are the digits to use
	First, Second, Last coins.Square // Second is 0 in a problem of two terms
}

// Result is the XOR of all the terms.
func (p XORProblem) Result() coins.Square { return p.First ^ p.Second ^ p.Last }

// Answer is the result, or else the last term.
func (p XORProblem) Answer() coins.Square {
	if p.Task == Encode {
		return p.Result()
	}
	return p.Last
}

// Summary implements Problem.
func (p XORProblem) Summary() Summary {
	return Summary{p.Task, int(p.Last), int(p.First ^ p.Second), true, oneNumber(p.Answer())}
}

func (p XORProblem) diagnose(given int) Mistakes { return wrongDigits(p.Range, given, p.Answer()) }

func drawXOR(s Spec, d draft) (problem, partner Problem) {
	p := XORProblem{Task: s.taskOf(d.index), Range: s.Shape()}
	p.Last = d.number(p.Range)
	p.First = d.number(p.Range)
	if s.Level == Challenge {
		p.Second = d.number(p.Range)
	}
	if d.zero {
		p.Last = p.First ^ p.Second
	}
	check := p
	check.Task = Decode
	return p, check
}
