package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"printkit/internal/fault"
	"printkit/internal/sheet"
	"printkit/internal/solver"
)

func newMark() *cobra.Command {
	return &cobra.Command{
		Use: "mark CODE ANSWER...", Short: "Mark one sheet, and find the miscounted regions", GroupID: toolGroup, Args: takes(2, -1),
		Long: "Give the sheet's code and the pupil's answers in order: numbers or chess names, a list\n" +
			"with commas where a problem asks for several, and - for one left blank.",
		Example:           indented("printkit mark 1M221-PXT47 12 e3 - 26"),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, arguments []string) error {
			spec, err := sheet.ParseCode(arguments[0])
			if err != nil {
				return err
			}
			answers := arguments[1:]
			if len(answers) > spec.Problems {
				return fault.New("the sheet has %d problems, but there are %d answers", spec.Problems, len(answers)).
					Hint("give one answer for each problem; write a list without spaces, as 8,4,1")
			}
			var lines []string
			score := 0
			for i, problem := range spec.Draw() {
				given := "-"
				if i < len(answers) {
					given = answers[i]
				}
				verdict, right := judge(spec, problem, given)
				if lines = append(lines, fmt.Sprintf("%d. %s", i+1, verdict)); right {
					score++
				}
			}
			return say(command, append(lines, fmt.Sprintf("%d of %d right.", score, spec.Problems))...)
		},
	}
}

func judge(spec sheet.Spec, p sheet.Problem, given string) (verdict string, right bool) {
	shape, wanted := spec.Shape(), spec.Answers(p)
	answer := listText(wanted)
	if spec.HasBoards() {
		answer = squareText(shape, p.Answer)
	}
	if given = strings.TrimSpace(given); given == "-" || given == "?" || given == "" {
		return "blank: the answer is " + answer, false
	}
	numbers := parseList(given)
	square, err := shape.ParseSquare(strings.TrimSuffix(given, ","))
	if spec.HasBoards() {
		if numbers = []int{int(square)}; err != nil {
			return fmt.Sprintf("wrong: there is no square %q; the answer is %s", given, answer), false
		}
	}
	if slices.Equal(slices.Sorted(slices.Values(numbers)), slices.Sorted(slices.Values(wanted))) {
		return "right: " + answer, true
	}
	verdict = fmt.Sprintf("wrong: %s should be %s", given, answer)
	// A wrong answer XOR the right one has a 1 in each column that went wrong.
	switch places := listText(shape.PlacesOf(square ^ p.Answer)); {
	case err != nil || len(numbers) != 1:
	case spec.Topic == sheet.Dice:
		for i, dial := range spec.Game().Dials() {
			if dial.Digit(square) != dial.Digit(p.Answer) {
				verdict += "; look again at dial " + solver.DialName(i)
			}
		}
	case spec.Topic == sheet.Board && strings.Contains(places, ","):
		verdict += "; recount regions " + places
	case spec.Topic == sheet.Board:
		verdict += "; recount region " + places
	case spec.Topic == sheet.XOR, p.Task == sheet.Find:
		verdict += "; look again under " + places
	}
	return verdict, false
}

// parseList is nil unless the text is nothing but numbers and separators.
func parseList(text string) []int {
	var numbers []int
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",+;", r) }) {
		n, err := strconv.Atoi(word)
		if err != nil {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}

func listText[N ~int](numbers []N) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(int(n))
	}
	return strings.Join(words, ", ")
}
