package handout

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/testtool/doctext"
	"printkit/internal/words"
)

func buildPage(lang words.Language, page string) (doc.Bundle, error) {
	explainer := explain.New(phrase.PageMaker{Book: phrase.New(words.Open(lang), nil), Tag: string(lang), Setup: doc.Setup{Paper: doc.A4}})
	return Build(explainer, Order{Name: "own", Source: words.Source{Text: page, File: "own.md", Line: 1}})
}

func placed(faults []*fault.Error) []string {
	var all []string
	for _, each := range faults {
		all = append(all, fmt.Sprint(each.Line, " ", each.Cause.ID))
	}
	return all
}

func TestOneRunNamesEveryFault(t *testing.T) {
	_, err := buildPage(words.English, strings.Join([]string{
		"```board\nhaeds: 3\n```",
		"{{state}} only follows from that.\n",
		"{{nope}}\n",
		"<details>\n\n```board\nheads: 99\n```\n\n</details>\n",
		"```exercise\nanswer: 3\n```",
		"```mermaid\ntitle: A\n```",
		"```cube",
	}, "\n"))
	report, is := errors.AsType[*fault.Report](err)
	if !is {
		t.Fatalf("got %v", err)
	}
	var lines []int
	for _, mistake := range report.Errors {
		lines = append(lines, mistake.Line)
	}
	if !slices.Equal(lines, []int{2, 11, 16, 22}) {
		t.Errorf("the errors are %q", placed(report.Errors))
	}
	if got := placed(report.Warnings); !slices.Equal(got, []string{"6 handout.no-such-value", "19 handout.printed-as-code"}) {
		t.Errorf("the warnings are %q", got)
	}
}

func TestTooManyWarningsStopTheRun(t *testing.T) {
	_, err := buildPage(words.English, strings.Repeat("#\n", 2100))
	report, is := errors.AsType[*fault.Report](err)
	if !is || !slices.Equal(placed(report.Errors), []string{"2001 markdown.too-many-warnings"}) {
		t.Errorf("got %.200v", err)
	}
}

func TestFrontMatterAndCalloutsReachThePage(t *testing.T) {
	const front = "---\nauthors:\n- Ada\n- Alan\nlicense: CC BY\nmath: true\ntitel: A\nlang: Deutsch!\n---\n"
	bundle, err := buildPage("de", front+"> [!TIP]\n> b\n")
	if err != nil {
		t.Fatal(err)
	}
	if got := placed(bundle.Cautions); !slices.Equal(got, []string{"7 markdown.no-such-front-setting", "8 markdown.not-a-language"}) {
		t.Errorf("the warnings are %q", got)
	}
	page := doctext.Dump(slices.Collect(bundle.Documents[0].Sections)[0].Blocks)
	if !strings.Contains(page, `Byline: "Ada, Alan · CC BY"`) || !strings.Contains(page, `Label: "Tipp"`) {
		t.Errorf("the page is\n%s", page)
	}
}
