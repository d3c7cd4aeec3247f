package markup

import (
	"testing"

	"printkit/internal/fault"
	"printkit/internal/words"
)

func TestFlatTextKeepsItsMeaning(t *testing.T) {
	for source, want := range map[string]string{
		"2<sup>10</sup>, a<sub>i+1</sub>, x<sup>2</sup>y": "2^10, a_(i+1), x^(2)y",
		"2<sup>*n*+1</sup> and 2<sup>1<b>,</b>5</sup>":    "2^(n+1) and 2^(1,5)",
		"~~3~~ 4, ~~2<sup>3</sup>~~, 5~10 or 20~30":       "~~3~~ 4, ~~2^3~~, 5~10 or 20~30",
		`$\frac{a}{b}c$, $\frac{a}{b}$c, 2$\frac12$`:      "(a/b)c, (a/b)c, 2 1/2",
		`$x \div \frac{a}{b} + \frac12.$ $\binom{n}{2}$`:  "x ÷ (a/b) + 1/2 . C(n, 2)",
		"2<sup>$n+1$</sup>":                               "2^(n + 1)",
		"2<sup>2<sup>n</sup>+1</sup>3":                    "2^(2^(n)+1)3",
		"a<sub>i<sub>j</sub></sub> b":                     "a_(i_j) b",
	} {
		text, err := ParseLine(words.Source{Text: source}).Text(Scope{Report: &fault.Report{}})
		if got := text.Words(); err != nil || got != want {
			t.Errorf("%s gives %q (%v), not %q", source, got, err, want)
		}
	}
}

func TestMathematicsKeepsItsMeaningOrWarns(t *testing.T) {
	for source, want := range map[string]string{
		`$ \{a\} $ and $a*b*c $ and $ x+y$, $ n $.`: "‹{a}› and ‹a ∗ b ∗ c› and ‹x + y›, ‹n›.",
		`$ f(x) $ or $\alpha $ or $ rate*time*2 $`:  "‹f(x)› or ‹α› or ‹rate ∗ time ∗ 2›",
		"| $|x|$ | $P(A | B)$ |\n|---|---|":         "| ‹|x|›",
		"| $|x| \\|v\\|$ |\n|---|":                  "| ‹|x|‖v‖›",
		"| $P(A\\|B)$ |\n|---|":                     "| ‹P(A|B)› !math.bar-in-table:1",
		"|$HOME|$PATH|\n|---|---|":                  "| $HOME",
		"| $ | x $ |\n|---|---|":                    "| $",
		"a\n\n2<sup>2<sup>n</sup></sup>":            "a ¶ 22^n !math.nested-script:3",
		"<p>a<sub>i<sup>2</sup></sub> b</p>":        "ai^2 b !math.nested-script:1",
	} {
		if got := readMath(source); got != want {
			t.Errorf("%q\n gives %s\n  want %s", source, got, want)
		}
	}
	for _, text := range []string{
		"$ 5 and $ 9", "5 $ + 3 $ = 8 $", "$ 5 + $ 3", "5 $ - 10 $", "$a + $b = $c", "de 5 $ a 10 $", "in $ or $ signs", "$5 or more, in $ only",
	} {
		if got := readMath(text); got != text {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func TestBackslashesInFrontMatter(t *testing.T) {
	for matter, want := range map[string]string{
		"---\n" + `title: "$a \\ge \\frac{1}{2}$"` + "\n---":   `$a \ge \frac{1}{2}$`,
		"---\n" + `title: "$a \times \frac{1}{2}$"` + "\n---":  `$a \times \frac{1}{2}$`,
		"---\n" + `title: "\"$a \neq b \\ c$\""` + "\n---":     `"$a \neq b \\ c$"`,
		"---\n" + `title: "Caf\u00e9"` + "\n---":               "Café",
		"---\n" + `title: '$a \\ b$'` + "\n---":                `$a \\ b$`,
		"+++\n" + `title = "$a \times b \neq \\pi$"` + "\n+++": `$a \times b \neq \pi$`,
	} {
		front, _, err := SplitFront(words.Source{Text: matter})
		if err != nil || len(front) != 1 || front[0].Value.Text != want {
			t.Errorf("%s gives %+v (%v), not %s", matter, front, err, want)
		}
	}
}
