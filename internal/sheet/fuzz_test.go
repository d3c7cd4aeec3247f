package sheet

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"printkit/internal/testtool"
)

func FuzzParseCode(f *testing.F) {
	for _, seed := range []string{"1M221-PXT47", "lm221 pxt47", "1M221–PXT48", "IOO3O-OOOO4", "U"} {
		f.Add(seed)
	}
	unprinted := regexp.MustCompile(`[^0-9A-Z]`)
	f.Fuzz(func(t *testing.T, typed string) {
		spec, err := ParseCode(typed)
		plain := func(code string) string {
			return unprinted.ReplaceAllString(lookAlikes.Replace(strings.ToUpper(code)), "")
		}
		if !testtool.Refused(t, err) && plain(string(spec.Code())) != plain(typed) {
			t.Errorf("read as %s", spec.Code())
		}
	})
}

// codeOf writes the lowest of some bits as a code of a format and a length, with the right check character.
func codeOf(format, length int, low uint64) string {
	packed := &fields{}
	packed.bits.SetUint64(low)
	digits := make([]int, length-1)
	for i := range slices.Backward(digits) {
		digits[i] = packed.take(digitBits)
	}
	digits[0] = format
	code := ""
	for _, digit := range append(digits, checkDigit(digits)) {
		code += alphabet[digit : digit+1]
	}
	return code
}

// FuzzCodeFields gets past the check character, to the fields and the problems that they draw.
func FuzzCodeFields(f *testing.F) {
	f.Add(uint64(0xA0841B7744), uint8(0))
	f.Add(uint64(0x0148F208000001), uint8(4))
	f.Add(uint64(0), uint8(4))
	f.Add(uint64(0x5001<<35|4<<19), uint8(3))
	f.Fuzz(func(t *testing.T, bits uint64, kind uint8) {
		code := codeOf(1+int(kind%2), []int{10, 12, 13, 15}[kind/2%4], bits)
		spec, err := ParseCode(code)
		if testtool.Refused(t, err) {
			return
		}
		problems := spec.Draw()
		if strings.ReplaceAll(string(spec.Code()), "-", "") != code || len(problems) != spec.Problems {
			t.Fatalf("%s reads as %+v, with %d problems", code, spec, len(problems))
		}
		for _, problem := range problems {
			if p, is := problem.(BoardProblem); is && p.Task == Encode && p.Board.Flipped(p.Answer()).NimSum() != p.Key {
				t.Errorf("%s: the flip %d misses the key %d", code, p.Answer(), p.Key)
			}
			if p, is := problem.(DiceProblem); is && p.Task == Encode && p.Dice.Advanced(p.Answer()).State() != p.Key {
				t.Errorf("%s: the move %d misses the key %d", code, p.Answer(), p.Key)
			}
		}
	})
}
