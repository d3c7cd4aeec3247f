package app

import (
	"fmt"
	"strconv"
	"strings"

	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/sheet"
)

// Marks is one sheet, marked.
type Marks struct {
	Verdicts []sheet.Verdict // one for each problem
	Score    int
}

// Mark judges a pupil's answers to the sheet with a code. Problems past the last answer are blank.
func Mark(code string, answers []string) (Marks, error) {
	spec, err := sheet.ParseCode(code)
	if err != nil {
		return Marks{}, err
	}
	if len(answers) > spec.Problems {
		return Marks{}, fault.New("marking.too-many-answers", message.Number("problems", spec.Problems), message.Number("answers", len(answers)))
	}
	var marks Marks
	for i, problem := range spec.Draw() {
		given := ""
		if i < len(answers) {
			given = answers[i]
		}
		verdict := sheet.Mark(problem, given)
		marks.Verdicts = append(marks.Verdicts, verdict)
		if verdict.Outcome == sheet.Right {
			marks.Score++
		}
	}
	return marks, nil
}

// Lines words the marks: a line for each problem, and then the score.
func (m Marks) Lines(voice message.Voice) []string {
	var lines []string
	for i, verdict := range m.Verdicts {
		parts := []string{voice.Say(outcomeOf(verdict))}
		for _, advice := range adviceOn(verdict.Mistakes) {
			parts = append(parts, voice.Say(advice))
		}
		lines = append(lines, fmt.Sprintf("%d. %s", i+1, strings.Join(parts, "; ")))
	}
	return append(lines, voice.Say(message.New("marking.score", message.Number("score", m.Score), message.Number("of", len(m.Verdicts)))))
}

func outcomeOf(verdict sheet.Verdict) message.Message {
	answer := numbers("answer", verdict.Answer.Numbers)
	q, isSquare := verdict.Answer.Square()
	if isSquare {
		answer = message.Text("answer", fmt.Sprintf("%d (%s)", q, verdict.Answer.Board.Name(q)))
	}
	switch verdict.Outcome {
	case sheet.Blank:
		return message.New("marking.blank", answer)
	case sheet.Right:
		return message.New("marking.right", answer)
	case sheet.Unreadable:
		if isSquare {
			return message.New("marking.no-such-square", message.Quote("given", verdict.Given), answer)
		}
	case sheet.Wrong:
	}
	return message.New("marking.wrong", message.Text("given", verdict.Given), answer)
}

func adviceOn(wrong sheet.Mistakes) (advice []message.Message) {
	if len(wrong.Regions) > 0 {
		advice = append(advice, message.New("marking.recount", message.Number("count", len(wrong.Regions)), numbers("regions", wrong.Regions)))
	}
	if len(wrong.Digits) > 0 {
		advice = append(advice, message.New("marking.digits", numbers("places", wrong.Digits)))
	}
	for _, dial := range wrong.Dials {
		advice = append(advice, message.New("marking.dial", message.Text("dial", dial)))
	}
	return advice
}

func numbers[N ~int](name string, all []N) message.Arg {
	texts := make([]string, len(all))
	for i, n := range all {
		texts[i] = strconv.Itoa(int(n))
	}
	return message.List(name, texts)
}
