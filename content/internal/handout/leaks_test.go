package handout

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"printkit/internal/fault"
	"printkit/internal/testtool/doctext"
	"printkit/internal/words"
)

// pupilsView gives the pupil's blocks and her Markdown, and the line and name of each warning.
func pupilsView(t *testing.T, page string) (blocks, markdown, warnings string) {
	t.Helper()
	bundle, err := buildPage(words.English, page)
	if err != nil {
		t.Fatalf("%q: %v", page, err)
	}
	texts, err := markdownOf(t, page)
	if err != nil {
		t.Fatalf("%q: %v", page, err)
	}
	return doctext.Dump(slices.Collect(bundle.Documents[0].Sections)[0].Blocks), texts[0], named(bundle.Cautions)
}

func named(faults []*fault.Error) string {
	return strings.ReplaceAll(strings.Join(placed(faults), ", "), "markdown.", "")
}

func TestNothingPrivateReachesAPupil(t *testing.T) {
	const problem = "~~~problem\nask: Q\nanswer: See [it][s].[^n]\n~~~\n\n"
	for _, c := range []struct{ page, markdown, warnings string }{
		{"page 12%%SECRET one%% for\n\nKept.\n\n%%SECRET at 3%%\n\nEnd.", "page 12 for\n\nKept.\n\n\nEnd.", ""},
		{"a %% SECRET %%\nb. %% SECRET %% c %%SECRET%% d", "a \nb. c d", ""},
		{"a \\%\\% b, ´c %% d´", "a \\%\\% b, ´c %% d´", ""},
		{"type “%%” or '%%' %%SECRET%% here", "type “%%” or '%%' here", ""},
		{"x\na %% b and c %% d", "x\na d", "2 doubtful-private"},
		{"a%%b and c%%d", "ad", "1 doubtful-private"},
		{"12%% SECRET %% a", "12 a", "1 doubtful-private"},
		{"50%% of them", "50%% of them", "1 private-as-percent"},
		{"50%% of %%SECRET%% them", "50 them", "1 doubtful-private"},
		{"a %% b\n\n%%\nSECRET\n%%\nc", "a \nc", "1 doubtful-private"},
		{"a %%SECRET\n\nb %%SECRET%% c", "a c", "1 doubtful-private"},
		{"a %% b.\nc. %% SECRET %% d", "a ", "1 stray-private, 2 open-private"},
		{"a %%SECRET%% b %%SECRET\n\nSECRET", "a b ", "1 open-private"},
		{"a\n\n[//]: # (SECRET)\n[comment]: <> (SECRET\nSECRET)\nb", "a\n\n<!-- -->\n<!-- -->\nb", ""},
		{"[a]\n\n[A]: https://a.org\n[a]: SECRET\n> [b]:\n> SECRET", "[a]\n\n[A]: https://a.org\n<!-- -->\n> <!-- -->",
			"4 definition-unused, 5 definition-unused"},
		{"a[^1]\n\n[^1]: b\n\n[^1]: SECRET\n\n[^2]: SECRET", "a[^1]\n\n[^1]: b\n\n\n\n", "5 footnote-twice, 7 footnote-unused"},
		{problem + "[^n]: [SECRET]\n\n[s]: https://a.org/SECRET 'SECRET'\n[secret]: https://a.org/SECRET", "", ""},
	} {
		blocks, markdown, warnings := pupilsView(t, fenced(c.page))
		if strings.Contains(blocks+markdown, "SECRET") || c.markdown != "" && markdown != fenced(c.markdown) || warnings != c.warnings {
			t.Errorf("%q gives %q, warns %q and prints\n%s", c.page, markdown, warnings, blocks)
		}
	}
}

func TestAnAnswersLinkIsDefinedOnThePage(t *testing.T) {
	texts, err := markdownOf(t, fenced("~~~problem\nask: Q\nanswer: See [it][s].\n~~~\n\n[s]: https://a.org/b\n"))
	if err != nil || !regexp.MustCompile(`\[\**it\**\]\(<?https://a.org/b`).MatchString(texts[1]) {
		t.Errorf("got %q, %v", texts, err)
	}
}

func TestSlipsThatWouldPrintAnAnswerAreNamed(t *testing.T) {
	for page, want := range map[string]string{
		"~~~problem\nask: Q\n  answer: 42\nlines: 2\n~~~":              "3 answer-indented",
		"::: problem\nask: Q\nanswer: 42\n:::":                         "3 problem-as-text",
		"::: {.problem}\nQ\n\nanswer: 42\n:::":                         "4 problem-as-text",
		"a\n\n    ~~~problem\n    ask: Q\n    answer: 42\n    ~~~":     "5 problem-as-text",
		"a\n    ~~~problem\n    ask: Q\n    answer: 42\n    ~~~":       "4 problem-as-text",
		"´´problem\nask: Q\nanswer: 42\n´´":                            "3 problem-as-text",
		"<div>\n~~~problem\nask: Q\nanswer: 42\n~~~\n</div>":           "4 problem-as-text",
		"~~~python\nnot closed\n\n~~~problem\nask: Q\nanswer: 42\n~~~": "6 problem-as-text",
	} {
		if _, _, warnings := pupilsView(t, fenced(page)); !strings.Contains(warnings, want) {
			t.Errorf("%q warns %q, want %s", page, warnings, want)
		}
	}
}

func TestWhatMayBeASlipGetsAWarning(t *testing.T) {
	for page, want := range map[string]string{
		"~~~problem\nask: Q\n  Answer: 42\nlines: 1\n~~~":         "3 answer-as-text",
		"~~~problem\nask: Q? answer: 42\nlines: 1\n~~~":           "2 answer-as-text",
		"~~~problem\nask: Q\nanswer = 42\nlines: 1\n~~~":          "3 answer-as-text",
		"~~~problem\nask: Q\nanswer: 42\n  lines: 1\n~~~":         "4 setting-indented",
		"~~~\nask: Q\nanswer: 42\n~~~":                            "3 answer-as-text",
		"~~~problem\nask: Q\n  Answer: ____\nlines: 1\n~~~":       "",
		"~~~problem\nask: Your\n  answer\\: yes?\nlines: 1\n~~~":  "",
		"´~~~markdown\n~~~problem\nask: Q\nanswer: 42\n~~~\n~~~´": "",
		"Why?\nAnswer: because.\n\n::: problem\nFind $x$.\n:::":   "",
		`By \eqref{e}.`:                  "1 shortcode",
		"a\n@thm-a and [@knuth84, p. 3]": "2 shortcode, 2 shortcode",
		"$$ x=1 $$ {#eq-a}":              "1 shortcode",
		"![[Another note]]":              "1 shortcode",
		"me@sec-uni.org @ada [@ada](https://a.org) ´\\ref{a}´ {#A}": "",
		"a[[1]] a[[name]] [[1, 2], [3, 4]] [[1, n]] \\[[Note]]":     "",
	} {
		if _, _, warnings := pupilsView(t, fenced(page)); warnings != want {
			t.Errorf("%q warns %q, want %q", page, warnings, want)
		}
	}
}

func TestAnEmbedLeadsToItsCopy(t *testing.T) {
	texts, err := markdownOf(t, "![[a dot.svg|a dot|30]]")
	if err != nil || texts[0] != "![[own-figures/01.svg|a dot|30]]" {
		t.Errorf("got %q, %v", texts, err)
	}
}
