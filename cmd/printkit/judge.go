package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"printkit/internal/puzzle/dice"
	"printkit/internal/sheet"
)

// judge says whether one answer is right, and if not, where to look again.
func judge(spec sheet.Spec, p sheet.Problem, given string) (verdict string, right bool) {
	shape, wanted := spec.Shape(), spec.Answers(p)
	answer := listText(wanted)
	if spec.HasBoards() {
		answer = squareText(shape, p.Answer)
	}
	given = strings.TrimSpace(given)
	if given == "-" || given == "?" || given == "" {
		return "blank: the answer is " + answer, false
	}
	numbers := parseList(given)
	square, err := shape.ParseSquare(strings.TrimSuffix(given, ","))
	if spec.HasBoards() {
		numbers = []int{int(square)}
		if err != nil {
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
				verdict += "; look again at dial " + dice.DialName(i)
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
