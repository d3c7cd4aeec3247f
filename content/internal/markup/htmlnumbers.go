package markup

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// numbering counts the items of an <ol> as a browser does. The markers are nil if they are digits that count up from start.
func numbering(list *element, items []*element) (start int, markers []string) {
	first, step := 1, 1
	if slices.ContainsFunc(list.attributes, func(attribute html.Attribute) bool { return attribute.Key == "reversed" }) {
		first, step = len(items), -1
	}
	number := list.integer("start", first)
	start = items[0].integer("value", number)
	isPlain := start > 0
	for i, item := range items {
		number = item.integer("value", number)
		marker := numeral(number, cmp.Or(item.attribute("type"), list.attribute("type")))
		isPlain = isPlain && marker == strconv.Itoa(start+i)
		markers, number = append(markers, marker+"."), number+step
	}
	if isPlain {
		return start, nil
	}
	return max(start, 1), markers
}

func (t token) integer(name string, fallback int) int {
	number, err := strconv.ParseInt(strings.TrimSpace(t.attribute(name)), 10, 32)
	if err != nil {
		return fallback
	}
	return int(number)
}

// numeral writes a number in the letters or Roman numerals that a list's type asks for, or else in digits.
func numeral(number int, kind string) string {
	const letters, largestRoman = "abcdefghijklmnopqrstuvwxyz", 3999
	var written string
	switch lower := strings.ToLower(kind); {
	case number > 0 && lower == "a":
		for ; number > 0; number = (number - 1) / len(letters) {
			written = string(letters[(number-1)%len(letters)]) + written
		}
	case number > 0 && number <= largestRoman && lower == "i":
		signs := strings.Fields("m cm d cd c xc l xl x ix v iv i")
		for i, worth := range []int{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1} {
			written, number = written+strings.Repeat(signs[i], number/worth), number%worth
		}
	default:
		return strconv.Itoa(number)
	}
	if kind != strings.ToLower(kind) {
		return strings.ToUpper(written)
	}
	return written
}
