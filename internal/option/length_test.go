package option

import (
	"fmt"
	"math"
	"testing"

	"printkit/internal/doc"
	"printkit/internal/testtool"
)

func TestLengthsInEveryUnit(t *testing.T) {
	for text, want := range map[string]doc.Length{"3": 3, "3 MM": 3, "0,3cm": 3, ".125in": 3.175, "72pt": 25.4, "−2": -2} {
		if got, err := ParseLength(text, -30, 30); err != nil || math.Abs(float64(got-want)) > 1e-9 {
			t.Errorf("%q gives %v, %v; want %v mm", text, got, err, want)
		}
	}
}

func FuzzParseLength(f *testing.F) {
	for _, seed := range []string{"3mm", "0,125 in", "NaN", "1e9", "-0", "11cm"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		length, err := ParseLength(text, -10, 100)
		if testtool.Refused(t, err) {
			return
		}
		again, err := ParseLength(fmt.Sprintf("%.6fmm", length), -10, 100)
		if err != nil || math.Abs(float64(again-length)) > 1e-6 {
			t.Errorf("%v mm reads back as %v, %v", length, again, err)
		}
	})
}

func FuzzParsePair(f *testing.F) {
	for _, seed := range [][2]string{{"70", "120mm"}, {"2,5 in", "90"}, {"Inf", "x"}, {"", "20"}} {
		f.Add(seed[0], seed[1])
	}
	f.Fuzz(func(t *testing.T, left, right string) {
		width, height, err := ParsePair(left+"x"+right, "x", "70x120mm", 20, 420)
		if testtool.Refused(t, err) {
			return
		}
		if alone, err := ParseLength(right, 20, 420); err != nil || alone != height || width < 20 || width > 420 {
			t.Errorf("%v by %v, but the second alone gives %v, %v", width, height, alone, err)
		}
	})
}
