package sheet

import (
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/puzzle/dice"
)

// Code is a Spec as it is printed: a version, the packed fields and a check character.
type Code string

const (
	// alphabet is Crockford's base 32, which has no I, L, O or U to be misread.
	alphabet    = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	version     = 1
	serials     = 1 << 23
	shortDigits = 8
	diceDigits  = 11
)

// The order of these lists is part of the format.
var (
	topics = []Topic{Board, XOR, Cards, Dice}
	tasks  = []Task{Encode, Decode, Mixed, Pairs}
	levels = []Level{Guided, Standard, Challenge}
)

// Code packs a valid spec.
func (s Spec) Code() Code {
	var packed uint64
	put := func(value, width int) { packed = packed<<width | uint64(value) }
	digits := shortDigits
	if s.Topic == Dice {
		digits = diceDigits
		put(s.Sides-1, 10)
		put(s.Squares-1, 8)
	} else {
		put(bits.Len(uint(s.Squares))-2, 3)
	}
	put(slices.Index(topics, s.Topic), 2)
	put(slices.Index(tasks, s.Task), 2)
	put(s.Level.rank(), 2)
	put(s.Problems, 7)
	put(map[bool]int{true: 1}[s.Decoder], 1)
	put(s.Serial, 23)

	values := []int{version}
	for i := digits - 1; i >= 0; i-- {
		values = append(values, int(packed>>(5*i)&31))
	}
	values = append(values, checkValue(values))
	var code strings.Builder
	for i, value := range values {
		if i == len(values)/2 {
			code.WriteByte('-')
		}
		code.WriteByte(alphabet[value])
	}
	return Code(code.String())
}

// checkValue weights the characters by powers of x in the field of 32 elements. That catches
// every wrong character, and every swap of two.
func checkValue(values []int) int {
	const polynomial = 0b100101 // x^5 + x^2 + 1
	sum := 0
	for _, value := range values {
		sum = (sum ^ value) << 1
		if sum >= len(alphabet) {
			sum ^= polynomial
		}
	}
	return sum
}

var lookAlikes = strings.NewReplacer("O", "0", "I", "1", "L", "1")

// ParseCode unpacks a code, in either case, with or without its dash.
func ParseCode(typed string) (Spec, error) {
	mistyped := func(id message.ID, args ...message.Arg) (Spec, error) {
		return Spec{}, fault.New(id, args...).Hint("code.copy-again", message.Text("sample", "1ABCD-EFGH2"))
	}
	var values []int
	for _, r := range lookAlikes.Replace(strings.ToUpper(typed)) {
		if value := strings.IndexRune(alphabet, r); value >= 0 {
			values = append(values, value)
		} else if !unicode.IsSpace(r) && !unicode.Is(unicode.Dash, r) {
			return mistyped("code.no-such-character", message.Quote("text", string(r)))
		}
	}
	last := len(values) - 1
	switch {
	case last != shortDigits+1 && last != diceDigits+1:
		return mistyped("code.wrong-length", message.Quote("text", typed), message.Number("length", len(values)))
	case checkValue(values[:last]) != values[last]:
		return mistyped("code.wrong-character", message.Quote("text", typed))
	case values[0] != version:
		return Spec{}, fault.New("code.newer", message.Quote("text", typed), message.Number("format", values[0]), message.Number("known", version))
	}
	spec, ok := unpack(values[1:last])
	if !ok || spec.Check() != nil {
		return mistyped("code.no-sheet", message.Quote("text", typed))
	}
	return spec, nil
}

func unpack(values []int) (spec Spec, ok bool) {
	var packed uint64
	for _, value := range values {
		packed = packed<<5 | uint64(value)
	}
	take := func(width int) int {
		value := int(packed & (1<<width - 1))
		packed >>= width
		return value
	}
	spec.Serial = take(23)
	spec.Decoder = take(1) == 1
	spec.Problems = take(7)
	level := take(2)
	if level >= len(levels) {
		return Spec{}, false
	}
	spec.Level = levels[level]
	spec.Task = tasks[take(2)]
	spec.Topic = topics[take(2)]
	if spec.Topic == Dice {
		spec.Squares = take(8) + 1
		spec.Sides = take(10) + 1
	} else {
		spec.Squares = 2 << take(3)
	}
	return spec, (spec.Topic == Dice) == (len(values) == diceDigits) && (!spec.Decoder || spec.Task == Pairs) && spec.Sides != 1 && spec.Sides <= dice.MaxSides
}
