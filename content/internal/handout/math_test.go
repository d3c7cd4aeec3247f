package handout

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/testtool"
	"printkit/internal/words"
	"printkit/render"
)

func thirtyFormulas(t testing.TB) string {
	t.Helper()
	page, err := os.ReadFile("testdata/formulas.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func withFormulas(page string, setup doc.Setup) (doc.Bundle, error) {
	explainer := explain.New(phrase.PageMaker{Book: phrase.New(words.Open(words.English), nil), Tag: "en", Setup: setup})
	return Build(explainer, Order{Name: "own", Source: words.Source{Text: page, File: "own.md", Line: 1}})
}

func formulaFile(t *testing.T, page string, setup doc.Setup, format doc.Format) []byte {
	t.Helper()
	bundle, err := withFormulas(page, setup)
	if err != nil || len(bundle.Cautions) > 0 {
		t.Fatal(err, bundle.Cautions)
	}
	files, err := render.Files(t.Context(), &bundle.Documents[0], format)
	if err != nil {
		t.Fatal(err)
	}
	return files[0].Data
}

func TestFormulasCanBeFoundInAPDF(t *testing.T) {
	const values = "```board\nheads: 3, 5\n```\n\nSo $2^{{state}} = {{power state}}$, as $\\frac{{a}}{2}$ shows.\n\n"
	steps := "$$\\begin{aligned}" + strings.Repeat(`x &= \frac{1}{2} \\`, 40) + "y &= 41\\end{aligned}$$\n"
	path := filepath.Join(t.TempDir(), "own.pdf")
	pdf := formulaFile(t, thirtyFormulas(t)+values+steps, doc.Setup{Paper: doc.A5, LargePrint: true, BlackInk: true}, doc.PDF)
	if err := os.WriteFile(path, pdf, 0o600); err != nil {
		t.Fatal(err)
	}
	found := strings.Join(strings.Fields(string(testtool.Run(t, "pdftotext", path, "-"))), " ")
	wanted := []string{"x = (−b ± √(b^2 − 4ac))/(2a)", "a^(p − 1) ≡ 1 (mod p)", "So 2^6 = 64, as a/2 shows.", "y = 41"}
	for _, want := range wanted {
		if !strings.Contains(found, want) {
			t.Errorf("%q is not in\n%s", want, found)
		}
	}
	if tags := string(testtool.Run(t, "pdfinfo", "-struct", path)); strings.Count(tags, "Formula") != 33 {
		t.Errorf("want 33 formulas, each tagged once:\n%s", tags)
	}
}

func TestAFormulaInATitleIsSet(t *testing.T) {
	page := formulaFile(t, "---\ntitle: On $x^2$\nsubtitle: and $y_1$\n---\nText.", doc.Setup{Paper: doc.A4}, doc.HTML)
	for _, want := range []string{"<title>On x^2</title>", "On <math><msup><mi>x</mi><mn>2</mn></msup></math></h1>", "and <math><msub>"} {
		if !bytes.Contains(page, []byte(want)) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

// mathChildren says how many children each element of ours must have; -1 is any number.
var mathChildren = map[string]int{
	"mi": 0, "mn": 0, "mo": 0, "mtext": 0, "mspace": 0, "mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "munder": 2, "mover": 2,
	"msubsup": 3, "munderover": 3, "mrow": -1, "msqrt": -1, "mstyle": -1, "menclose": -1, "mphantom": -1, "mpadded": -1,
	"mtable": -1, "mtr": -1, "mtd": -1,
}

// checkMathML wants only our own elements, each with the right children, and no attribute that holds an author's text.
func checkMathML(t *testing.T, page []byte) {
	t.Helper()
	root := parsedHTML(t, page)
	checkInert(t, "formula", root)
	ownValue := regexp.MustCompile(`^(color:var\(--[a-z]+\)|[-+a-z0-9.: ]*)$`)
	for math := range root.Descendants() {
		if math.Namespace != "math" || math.Data != "math" {
			continue
		}
		for node := range math.Descendants() {
			if node.Type == html.TextNode {
				continue
			}
			children := 0
			for child := range node.ChildNodes() {
				if child.Namespace != "" {
					children++
				}
			}
			if want, known := mathChildren[node.Data]; !known || want >= 0 && want != children {
				t.Errorf("<%s> has %d children", node.Data, children)
			}
			for _, attribute := range node.Attr {
				if !ownValue.MatchString(attribute.Val) {
					t.Errorf("<%s> has %s=%q", node.Data, attribute.Key, attribute.Val)
				}
			}
		}
	}
}

// FuzzFormula takes a formula all the way to a page and to a web page.
func FuzzFormula(f *testing.F) {
	f.Add(strings.ReplaceAll(thirtyFormulas(f)[len("# Thirty formulas"):], "$$", `\ `))
	f.Add(`\text{</mtext><script>alert(1)</script>} <img src=x onerror=alert(1)> \operatorname{<b>}`)
	f.Add(`\href{javascript:alert(1)}{x} \includegraphics{a.png} \color{red" onclick="x} \style{a}{b} \htmlId{c}{d}`)
	f.Add(`\left. {} \middle. \right. ^{} \xrightarrow{} \sqrt[]{} \hat{} \begin{array}{||} \hline \end{array} \tag{}`)
	f.Fuzz(func(t *testing.T, formula string) {
		bundle, err := withFormulas("```math\n"+formula+"\n```\n\nAnd $`"+formula+"`$.", doc.Setup{Paper: doc.A4})
		if testtool.Refused(t, err) {
			return
		}
		err = render.New(nil).Try(t.Context(), &bundle.Documents[0], 1)
		if _, cramped := errors.AsType[*doc.TooSmallError](err); err != nil && !cramped {
			t.Errorf("it was taken, but cannot be set: %v", err)
		}
		files, err := render.Files(t.Context(), &bundle.Documents[0], doc.HTML)
		if err != nil {
			t.Fatal(err)
		}
		checkMathML(t, files[0].Data)
	})
}
