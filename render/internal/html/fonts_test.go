package html

import (
	"io"
	"strings"
	"testing"

	"printkit/internal/testtool/doctext"
)

func TestAPageStoresEachFontOnce(t *testing.T) {
	var page strings.Builder
	if err := Page(t.Context(), &page, doctext.Document(t, strings.Repeat("- Paragraph: {Text: Łucja}\n", 50))); err != nil {
		t.Fatal(err)
	}
	for part, want := range map[string]int{"unicode-range:U+20-7E,": 4, "unicode-range:U+141;": 4, "font-style:italic;unicode": 0} {
		if got := strings.Count(page.String(), part); got != want {
			t.Errorf("%q stands %d times, not %d", part, got, want)
		}
	}
}

func TestFontsAreNoticedAcrossWrites(t *testing.T) {
	watcher := fontWatcher{to: io.Discard, others: map[rune]bool{}}
	for _, b := range []byte("<p>a long way in: <em>é ⊕</em>") {
		_, _ = watcher.Write([]byte{b})
	}
	rules := watcher.rules()
	for _, want := range []string{"font-weight:400;font-style:italic;", "font-weight:900;unicode-range:U+C9,U+E9;", "unicode-range:U+2295;"} {
		if !strings.Contains(rules, want) {
			t.Errorf("no rule has %q", want)
		}
	}
}
