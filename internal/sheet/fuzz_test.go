package sheet

import (
	"regexp"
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

// FuzzCodeFields gets past the check character, to the fields and the problems that they draw.
func FuzzCodeFields(f *testing.F) {
	f.Add(uint64(0xA0841B7744), false)
	f.Add(uint64(0x0148F208000001), true)
	f.Add(uint64(0), true)
	f.Fuzz(func(t *testing.T, fields uint64, isLong bool) {
		values, typed := []int{version}, ""
		for i := map[bool]int{false: shortDigits, true: diceDigits}[isLong] - 1; i >= 0; i-- {
			values = append(values, int(fields>>(5*i)&31))
		}
		for _, value := range append(values, checkValue(values)) {
			typed += alphabet[value : value+1]
		}
		spec, err := ParseCode(typed)
		if testtool.Refused(t, err) {
			return
		}
		problems := spec.Draw()
		if strings.ReplaceAll(string(spec.Code()), "-", "") != typed || len(problems) != spec.Problems {
			t.Fatalf("%s reads as %+v, with %d problems", typed, spec, len(problems))
		}
		for _, p := range problems {
			if spec.Topic == Board && p.Task == Encode && p.Board.Flipped(p.Answer).NimSum() != p.Key ||
				spec.Topic == Dice && p.Task == Encode && p.Dice.Advanced(p.Answer).State() != p.Key {
				t.Errorf("%s: the move %d misses the key %d", typed, p.Answer, p.Key)
			}
		}
	})
}
