package tex

import (
	"strings"
	"testing"
	"unicode/utf8"

	"printkit/internal/doc"
	"printkit/internal/mathfont"
	"printkit/internal/message"
	"printkit/internal/text"
)

var readings = [][2]string{
	{`a*b + c*d`, "a ∗ b + c ∗ d"},
	{`x = \frac{-b \pm \sqrt{b^2-4ac}}{2a}`, "x = (−b ± √(b^2 − 4ac))/(2a)"},
	{`\frac12 3`, "(1/2)3"},
	{`\frac{{a}}{2}`, "a/2"},
	{`2^10`, "2^1 0"},
	{`2^{10}`, "2^10"},
	{`12.5^2`, "12.5^2"},
	{`x_i^2 y`, "x_i^2 y"},
	{`{a+b}^2`, "(a + b)^2"},
	{`f''(x)`, "f′′(x)"},
	{`\sqrt[3]{8}`, "(8^(1/3))"},
	{`\sqrt2 x`, "√2 x"},
	{`\binom nk = {n \choose k}`, "C(n, k) = C(n, k)"},
	{`\sum_{k=1}^n k`, "∑_(k = 1)^n k"},
	{`\sin x + \cos(y)`, "sin x + cos(y)"},
	{`a \equiv -1 \pmod{p}`, "a ≡ −1 (mod p)"},
	{`a \bmod b`, "a mod b"},
	{`a \not\equiv b \not= c \not| d`, "a ≢ b ≠ c ∤ d"},
	{`\mathbb{R} \mathcal B \mathbf{v} \mathrm{cm}`, "ℝℬvcm"},
	{`\left[0, 1\right)`, "[0, 1)"},
	{`\begin{pmatrix} 1 & 2 \\ 3 & 4 \\ \end{pmatrix}`, "(1, 2; 3, 4)"},
	{`\begin{cases} 1, & \text{if $n$ is odd} \\[2mm] [0] \end{cases}`, "{1, if n is odd; [0]"},
	{`a &= b \\ &= c`, "a = b; = c"},
	{`1 + \dots + n, \dots`, "1 + ⋯ + n, …"},
	{`90^\circ`, "90°"},
	{`x \tag{1}`, "x (1)"},
	{`\text{f\"ur 5\,\% <b>}`, "für 5 % <b>"},
	{"50% + x % unseen\n+ y %% private\n too %% + a % b", "50% + x + y + a%b"},
	{`\newcommand{\half}[1]{\frac{#1}{2}} \def\one{1} \half{n+\one}`, "(n + 1)/2"},
	{`\DeclareMathOperator{\ord}{ord} \ord p`, "ord p"},
}

func TestAFormulaReadsAsTeXReadsIt(t *testing.T) {
	for _, c := range readings {
		result := Parse(c[0], true, nil)
		if len(result.Problems) > 0 {
			t.Errorf("%s: %v", c[0], result.Problems[0].Fault)
		} else if got := result.Formula.String(); got != c[1] {
			t.Errorf("%s reads %q, want %q", c[0], got, c[1])
		}
	}
}

var faults = []struct {
	source string
	id     message.ID
	line   int
	reads  string // if the formula survives
}{
	{"a +\n\\foo{b} + c", "math.unknown-command", 1, `a + \foo{b} + c`},
	{`\href{page}{x}`, "math.unknown-command", 0, `\href{page}{x}`},
	{`\input{notes}`, "math.unknown-command", 0, `\input{notes}`},
	{`\begin{tikzcd} a \end{tikzcd}`, "math.unknown-command", 0, `\begin{tikzcd}a\end{tikzcd}`},
	{`\color{"><b} x`, "math.unknown-colour", 0, "x"},
	{`\begin{array}{p{1cm}} a \end{array}`, "math.unknown-columns", 0, "a"},
	{"a\n\\frac{1\n}{2\n", "math.unclosed", 2, ""},
	{`\left( x`, "math.unclosed", 0, ""},
	{`x }`, "math.misplaced", 0, ""},
	{`\begin{matrix} a \end{cases}`, "math.misplaced", 0, ""},
	{`\frac{1}`, "math.no-argument", 0, ""},
	{`\left x \right)`, "math.no-bracket", 0, ""},
	{`\hspace{1e9em}`, "math.no-length", 0, ""},
	{`\hspace{NaNem}`, "math.no-length", 0, ""},
	{`2^3^4`, "math.double-script", 0, ""},
	{strings.Repeat("x", MaxLength+1), "math.too-long", 0, ""},
	{strings.Repeat("{", maxDepth) + strings.Repeat("}", maxDepth), "math.too-deep", 0, ""},
	{strings.Repeat(`\sqrt`, 1000) + "2", "math.too-deep", 0, ""},
	{strings.Repeat(`x\\`, maxRows) + "x", "math.too-large", 0, ""},
	{strings.Repeat(`x&`, maxColumns) + "x", "math.too-large", 0, ""},
	{`\def\a{\a} \a`, "math.macros", 0, ""},
	{`\def\a#1{\a{#1#1}} \a x`, "math.macros", 0, ""},
}

func TestAFaultIsNamedWithItsLine(t *testing.T) {
	for _, c := range faults {
		result, reads := Parse(c.source, false, nil), ""
		if result.Formula != nil {
			reads = result.Formula.String()
		}
		if len(result.Problems) != 1 || result.Problems[0].Fault.Cause.ID != c.id || result.Problems[0].Line != c.line || reads != c.reads {
			t.Errorf("%.40s reads %q, with %v", c.source, reads, result.Problems)
		}
	}
}

func TestMacrosShareOneLimit(t *testing.T) {
	const size = 5000
	var macros Macros
	Parse(`\def\a{`+strings.Repeat("x", size)+"}", false, &macros)
	uses := 0
	for Parse(`\a`, false, &macros).Formula != nil && uses < 1000 {
		uses++
	}
	if uses != maxExpanded/size {
		t.Errorf("a macro of %d signs served %d times", size, uses)
	}
}

func TestEveryCommandHasAGlyph(t *testing.T) {
	var embedded *text.Fonts
	for name, s := range symbols().commands {
		for _, r := range doc.UsualLetters.Spell(s.text) {
			if mathfont.Find(r) == 0 && !embedded.CanDraw(string(r)) {
				t.Errorf(`no font has %U, for \%s`, r, name)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range readings {
		f.Add(c[0])
	}
	for _, c := range faults {
		f.Add(c.source[:min(len(c.source), 100)])
	}
	f.Fuzz(func(t *testing.T, source string) {
		result := Parse(source, true, nil)
		if result.Formula != nil {
			_ = result.Formula.String()
		} else if len(result.Problems) == 0 {
			t.Error("the formula vanished without a word")
		}
		for _, problem := range result.Problems {
			if problem.Line < 0 || problem.Line > strings.Count(source, "\n") {
				t.Errorf("%v is on line %d", problem.Fault, problem.Line)
			}
		}
		if len(source) > MaxLength/20 || !utf8.ValidString(source) {
			return
		}
		if quoted := Parse("{"+Quote(source)+"}", false, nil); len(quoted.Problems) > 0 {
			t.Errorf("quoted text is read as TeX: %v", quoted.Problems[0].Fault)
		}
	})
}
