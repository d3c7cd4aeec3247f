package markup

import (
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/txtar"

	"printkit/internal/fault"
	"printkit/internal/testtool"
	"printkit/internal/testtool/doctext"
	"printkit/internal/words"
)

func addCases(f *testing.F) {
	f.Helper()
	cases, err := os.ReadFile("testdata/authors.txtar")
	if err != nil {
		f.Fatal(err)
	}
	for _, file := range txtar.Parse(cases).Files {
		if file.Name != "want" {
			f.Add(string(file.Data))
		}
	}
}

// isDecoded reports whether package textfile could have given a text.
func isDecoded(page string) bool {
	return utf8.ValidString(page) && !strings.ContainsAny(page, "\r\x00")
}

// FuzzAuthorsMarkdown reads front matter, callouts, lettered lists and HTML. Every fault must lie on a line of the page.
func FuzzAuthorsMarkdown(f *testing.F) {
	addCases(f)
	f.Fuzz(func(t *testing.T, page string) {
		if !isDecoded(page) {
			return
		}
		scope := echo
		scope.Report = &fault.Report{}
		_, body, frontErr := SplitFront(words.Source{Text: page, File: "page.md", Line: 1})
		_, err := Parse(body).Blocks(scope)
		for _, err := range []error{frontErr, err} {
			if err := scope.Report.Fail(err); err != nil {
				t.Fatal(err)
			}
		}
		for _, each := range append(scope.Report.Errors, scope.Report.Warnings...) {
			if testtool.Refused(t, each) && (each.Line < 1 || each.Line > 1+strings.Count(page, "\n")) {
				t.Errorf("%q has no line for %v", page, each)
			}
		}
	})
}

// FuzzPrivateComments wants a comment to stay unprinted, whatever it holds, and the line after it to keep its number.
func FuzzPrivateComments(f *testing.F) {
	addCases(f)
	f.Fuzz(func(t *testing.T, remark string) {
		if !isDecoded(remark) || strings.Contains(remark, "%") {
			return
		}
		scope := echo
		scope.Report = &fault.Report{}
		page := "Before %%\n" + remark + "\n%% after.\n\n#\n"
		blocks, err := Parse(words.Source{Text: page, File: "page.md", Line: 1}).Blocks(scope)
		if testtool.Refused(t, err) { // past a limit
			return
		}
		if got := strings.TrimSpace(doctext.Dump(blocks)); got != `- Paragraph: {Text: "Before after."}` {
			t.Errorf("%q gives %s", page, got)
		}
		if warnings := scope.Report.Warnings; len(warnings) != 1 || warnings[0].Line != strings.Count(page, "\n") {
			t.Errorf("%q warns %v, want only the empty heading on its last line", page, warnings)
		}
	})
}
