package text

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"printkit/internal/doc"
)

func TestWhereALineMayBreak(t *testing.T) {
	for _, want := range []string{
		"彼|は|「表」|と|言っ|た。|次", "ラー|メ|ン", "3 + |4 = |7 → |x", "well-|known |-x |3-4 |and/or", "0–63 |a|—|b",
		"Pile\u00a0? |Oui !", "( a )", "김민준 |학생", "👩‍👩‍👧|🇩🇪|🇫🇷", "Sil\u00adbe", "one\u200b|two",
	} {
		got := strings.ReplaceAll(want, "|", "")
		for _, at := range slices.Backward(breaksOf(got)) {
			got = got[:at] + "|" + got[at:]
		}
		if got != want {
			t.Errorf("%q, not %q", got, want)
		}
	}
}

func TestTheFastPathAgreesWithUnicode(t *testing.T) {
	parts := append(strings.Split("aé1 -\n()[]{}\"'.,:;!?/+=$%|\\·×⊕→‘’“”„«»\u00a0", ""), " ·",
		"ab ", "cd", " e", " (", " 1", "-a")
	rapid.Check(t, func(t *rapid.T) {
		for _, some := range rapid.SliceOfN(rapid.SliceOfN(rapid.SampledFrom(parts), 1, 6), 100, 100).Draw(t, "texts") {
			text := strings.Join(some, "")
			if got, plain := plainBreaks(text); plain && !slices.Equal(got, unicodeBreaks(text)) {
				t.Fatalf("%q breaks at %v, not %v", text, got, unicodeBreaks(text))
			}
		}
	})
}

func TestAFlagInCodeStaysWhole(t *testing.T) {
	for longest, style := range map[string]doc.Style{"--large-print": doc.Mono, "large-": 0} {
		narrowest, _, err := embedded.Extent(doc.Styled("use --large-print", style))
		if want, _ := embedded.Measure(longest, style); err != nil || !near(narrowest, want) {
			t.Errorf("the longest word is %v wide, not %v as %q; %v", narrowest, want, longest, err)
		}
	}
}

func TestALongWordBreaksBetweenWholeLetters(t *testing.T) {
	lines, err := embedded.Wrap(doc.Plain(strings.Repeat("x\u0323\u0301", 5)), 0.1)
	if err != nil || len(lines) != 5 {
		t.Errorf("%d lines, %v", len(lines), err)
	}
}

// Bytes allocated stand in for time, which a busy machine would blur.
func TestLongParagraphsCostLinearWork(t *testing.T) {
	for _, unit := range []string{"word ", "unbreakableword ", "x", "אב (c) "} {
		for _, width := range []Em{3, 1e9} {
			cost := func(count int) uint64 {
				return allocated(func() {
					if _, err := embedded.Wrap(doc.Plain(strings.Repeat(unit, count)), width); err != nil {
						t.Fatal(err)
					}
				})
			}
			cost(1) // loads the fonts
			if short, long := cost(250), cost(2000); long > 16*short {
				t.Errorf("%q in %v: eight times the text takes %d times the memory", unit, width, long/short)
			}
		}
	}
}

func allocated(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}
