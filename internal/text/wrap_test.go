package text

import (
	"slices"
	"strings"
	"testing"

	"printkit/internal/doc"
)

var embedded *Fonts

func TestWrapLosesNothingAndKeepsToItsWidth(t *testing.T) {
	text := doc.Text{
		{Text: "Łucja and Ζωή see "}, {Text: "43 ⊕ 7", Style: doc.Bold},
		{Text: " in a well-known " + strings.Repeat("long", 9) + " word."},
	}
	for width := Em(1.5); width < 40; width += 0.7 {
		lines, err := embedded.Wrap(text, width)
		if err != nil {
			t.Fatal(err)
		}
		joined := ""
		for _, line := range lines {
			var measured Em
			for i, span := range line.Text {
				if i == len(line.Text)-1 {
					span.Text = strings.TrimRight(span.Text, " ")
				}
				part, _ := embedded.Measure(span.Text, span.Style)
				measured += part
			}
			joined += line.Text.String()
			if measured > width+0.001 {
				t.Errorf("%q is %.2f wide in %.2f", line.Text, measured, width)
			}
		}
		if joined != text.String() {
			t.Errorf("at %.1f the text became %q", width, joined)
		}
	}
}

func TestForcedBreaks(t *testing.T) {
	lines, err := embedded.Wrap(doc.Plain("a\n\n  b"), 20)
	var got []string
	for _, line := range lines {
		got = append(got, line.Text.String())
	}
	if err != nil || !slices.Equal(got, []string{"a", "", "  b"}) {
		t.Errorf("%q, %v", got, err)
	}
}

func TestACharacterWithoutAGlyphIsAnError(t *testing.T) {
	for _, text := range []string{"a\U0010FFFD", "a\xFF", "a\x01"} {
		if _, err := embedded.Runs(text, 0); err == nil {
			t.Errorf("%q would be drawn", text)
		}
	}
}
