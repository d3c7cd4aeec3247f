package sheet

import (
	"math/big"
	"slices"
	"strings"
	"unicode"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// Code is a Spec as it is printed: the number of its format, the packed fields and a check character.
type Code string

// alphabet is Crockford's base 32, which has no I, L, O or U to be misread.
const (
	alphabet  = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	digitBits = 5
)

// format is one way of packing a spec.
type format struct {
	number  int
	serials int
	lengths []int // of a whole code: without dice, and with
	groups  int   // of characters, between dashes
	pack    func(Spec, *fields)
	// unpack is not ok for fields that this program cannot draw a sheet from.
	unpack func(*fields) (spec Spec, ok bool)
}

var formats = []format{format1, format2}

// format is the oldest that can describe the spec, so that a sheet keeps its code.
func (s Spec) format() format {
	if fitsFormat1(s) {
		return format1
	}
	return format2
}

// fields is a row of bits. The last field that was put is the first to be taken.
type fields struct {
	bits  big.Int
	width int
}

func (f *fields) put(value, width int) {
	f.bits.Or(f.bits.Lsh(&f.bits, uint(width)), big.NewInt(int64(value)))
	f.width += width
}

func (f *fields) putFlag(set bool) { f.put(map[bool]int{true: 1}[set], 1) }

func (f *fields) take(width int) (value int) {
	for i := range width {
		value |= int(f.bits.Bit(i)) << i
	}
	f.bits.Rsh(&f.bits, uint(width))
	f.width -= width
	return value
}

// Code packs a valid spec.
func (s Spec) Code() Code {
	chosen, packed := s.format(), &fields{}
	packed.put(chosen.number, digitBits)
	chosen.pack(s, packed)
	digits := make([]int, packed.width/digitBits)
	for i := range slices.Backward(digits) {
		digits[i] = packed.take(digitBits)
	}
	digits = append(digits, checkDigit(digits))
	var code strings.Builder
	groupLength := len(digits) / chosen.groups
	for i, digit := range digits {
		if i > 0 && i%groupLength == 0 && i/groupLength < chosen.groups {
			code.WriteByte('-')
		}
		code.WriteByte(alphabet[digit])
	}
	return Code(code.String())
}

// checkDigit weights the characters by powers of x in the field of 32 elements. That catches
// every wrong character, and every swap of two.
func checkDigit(digits []int) int {
	const polynomial = 0b100101 // x^5 + x^2 + 1
	sum := 0
	for _, digit := range digits {
		sum = (sum ^ digit) << 1
		if sum >= len(alphabet) {
			sum ^= polynomial
		}
	}
	return sum
}

var lookAlikes = strings.NewReplacer("O", "0", "I", "1", "L", "1")

func mistyped(id message.ID, args ...message.Arg) error {
	return fault.New(id, args...).Hint("code.copy-again", message.Text("sample", "1ABCD-EFGH2"))
}

// ParseCode unpacks a code, in either case, with or without its dashes.
func ParseCode(typed string) (Spec, error) {
	digits, err := digitsOf(typed)
	if err != nil {
		return Spec{}, err
	}
	quoted, last := message.Quote("text", typed), len(digits)-1
	hasItsLength := func(f format) bool { return slices.Contains(f.lengths, len(digits)) }
	switch {
	case !slices.ContainsFunc(formats, hasItsLength):
		return Spec{}, mistyped("code.wrong-length", quoted, message.Number("length", len(digits)))
	case checkDigit(digits[:last]) != digits[last]:
		return Spec{}, mistyped("code.wrong-character", quoted)
	case digits[0] < 1 || digits[0] > len(formats):
		return Spec{}, fault.New("code.newer", message.Quote("text", typed))
	}
	chosen, packed := formats[digits[0]-1], &fields{}
	for _, digit := range digits[1:last] {
		packed.put(digit, digitBits)
	}
	spec, ok := chosen.unpack(packed)
	switch {
	case !ok && chosen.number == format2.number && hasItsLength(chosen): // it has room for what later releases add
		return Spec{}, fault.New("code.newer", message.Quote("text", typed))
	case !ok || packed.width != 0 || spec.format().number != chosen.number || spec.Decoder && spec.Task != Pairs || spec.Check() != nil:
		return Spec{}, mistyped("code.no-sheet", quoted)
	}
	return spec, nil
}

func digitsOf(typed string) (digits []int, err error) {
	for _, r := range lookAlikes.Replace(strings.ToUpper(typed)) {
		if digit := strings.IndexRune(alphabet, r); digit >= 0 {
			digits = append(digits, digit)
		} else if !unicode.IsSpace(r) && !unicode.Is(unicode.Dash, r) {
			return nil, mistyped("code.no-such-character", message.Quote("text", string(r)))
		}
	}
	return digits, nil
}
