package handout

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"printkit/internal/doc"
	"printkit/render"
)

func TestAFormulaThatFitsNowhereIsPrintedAsTyped(t *testing.T) {
	wide := `\frac{` + strings.Repeat("a^4+", 50) + "z}{2}"
	page := "# T\n\n$$" + wide + "$$\n\n| a | b |\n|---|---|\n| $" + wide + "$ | $\\frac12$ |\n\n> $" + wide + "$\n"
	bundle, err := withFormulas(page, doc.Setup{Paper: doc.A4})
	if err != nil {
		t.Fatal(err)
	}
	bundle.HearLayout()
	if err := render.New(nil).Try(t.Context(), &bundle.Documents[0], 9); err != nil {
		t.Fatal(err)
	}
	if got := placed(bundle.Cautions); !slices.Equal(got, []string{"3 math.too-wide", "7 math.too-wide", "9 math.too-wide"}) {
		t.Errorf("the warnings are %v", got)
	}
	bundle.IsStrict = true
	if bundle.Refusal() == nil {
		t.Error("a strict run goes on")
	}
}

func TestATitleKeepsItsExponent(t *testing.T) {
	for _, source := range []string{"# On 2<sup>10</sup>\n\nText.", "---\ntitle: On 2<sup>10</sup>\n---\nText."} {
		page := formulaFile(t, source, doc.Setup{Paper: doc.A4}, doc.HTML)
		for _, want := range []string{"<title>On 2^10</title>", `id="on-210"`, "On 2<sup>10</sup></h1>"} {
			if !bytes.Contains(page, []byte(want)) {
				t.Errorf("the page of %q lacks %s", source, want)
			}
		}
	}
}

func TestAPageHoldsTheMathematicalLettersOfItsProse(t *testing.T) {
	for source, want := range map[string]bool{"The field 𝔽.": true, "The vector x⃗.": true, "The sum a ⊕ b × c.": false} {
		page := formulaFile(t, source, doc.Setup{Paper: doc.A4}, doc.HTML)
		if got := bytes.Contains(page, []byte("@font-face{font-family:Formulas")); got != want {
			t.Errorf("%s has the font of formulas: %t", source, got)
		}
	}
}
