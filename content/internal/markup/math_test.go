package markup

import (
	"fmt"
	"strings"
	"testing"

	"printkit/content/internal/tex"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/words"
)

// readMath spells a page with ‹› round each formula, «» round each displayed one, and its warnings at the end.
func readMath(source string) string {
	var report fault.Report
	scope := Scope{Report: &report, Macros: &tex.Macros{}, Value: func(name string, _ []string) (Value, error) {
		value, known := map[string]string{"state": "37", "count": "1,024", "name": `\frac{Al}%`}[name]
		if !known {
			return Value{}, fault.New("templates.no-such-value", message.Text("name", name)).Choose(name, []string{"state"})
		}
		return Value{Text: doc.Plain(value)}, nil
	}}
	blocks, err := Parse(words.Source{Text: source, File: "page.md", Line: 1}).Blocks(scope)
	if err != nil {
		return err.Error()
	}
	spelt := spellMathBlocks(blocks)
	for _, warning := range report.Warnings {
		spelt += fmt.Sprintf(" !%s:%d", warning.Cause.ID, warning.Line)
	}
	return spelt
}

func spellMathBlocks(blocks []doc.Block) string {
	var parts []string
	for _, block := range blocks {
		part := fmt.Sprintf("%T", block)
		if paragraph, is := block.(*doc.Paragraph); is {
			part = strings.TrimSpace(spellMathText(paragraph.Text))
		}
		if list, is := block.(*doc.List); is {
			part = "• " + spellMathBlocks(list.Items[0])
		}
		if note, is := block.(*doc.Note); is {
			part = "> " + spellMathBlocks(note.Blocks)
		}
		if table, is := block.(*doc.Table); is {
			part = "| " + spellMathText(table.Head[0])
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " ¶ ")
}

func spellMathText(text doc.Text) (spelt string) {
	for _, span := range text {
		switch formula := span.Formula(); {
		case formula == nil:
			spelt += span.Text
		case formula.Display:
			spelt += "«" + span.Text + "»"
		default:
			spelt += "‹" + span.Text + "›"
		}
	}
	return spelt
}

var mathCases = [][2]string{
	{`$p^*(q) = r^*$`, "‹p^∗(q) = r^∗›"},
	{`the $n$th, \(x\), $ a_1 $ and $` + "`b_2`" + `$.`, "the ‹n›th, ‹x›, ‹a_1› and ‹b_2›."},
	{"$a +\nb$ and $\\text{if $x$}$", "‹a + b› and ‹if x›"},
	{`\[x = 1\] $$y$$`, "«x = 1» ¶ «y»"},
	{"So $$x$$, and so on.", "So ¶ «x,» ¶ and so on."},
	{"```math\na*b\n```", "«a ∗ b»"},
	{"$$\nx = a\n+ b\n- c\n$$\n\n$$\ny\n=\n3\n$$\n\n$$\na \\\\\nb\n$$", "«x = a + b − c» ¶ «y = 3» ¶ «a; b»"},
	{"So $$a\n+ b$$ and $$c\n- d$$\n- item", "So ¶ «a + b» ¶ and ¶ «c − d» ¶ • item"},
	{"\\[\n1\n\\]", "«1»"},
	{"$$\na\n\n+ b\n$$\n\nnext", "«a + b» ¶ next"},
	{"\\begin{align*}\na &= b \\\\\n- c &= d\n\\end{align*}", "«a = b; −c = d»"},
	{"- $$\n  a\n  + b\n  $$", "• «a + b»"},
	{"> $$\n> a\n> - b\n> $$", "> «a − b»"},
	{"| $\\|x\\|$ |\n|---|", "| ‹‖x‖› !math.bar-in-table:1"},
	{"$\\def\\n{7}$\n\n$\\n$", "‹7›"},

	{"$5 and $9", "$5 and $9"},
	{"$5-$9, or 5$, 9$", "$5-$9, or 5$, 9$"},
	{"It costs $5, so $x = 5$.", "It costs $5, so ‹x = 5›."},
	{"$HOME/$USER", "$HOME/$USER"},
	{"$5 in **$**", "$5 in $"},
	{"$a `b$` \\$x\\$", "$a b$ $x$"},
	{"rated $$ or so", "rated $$ or so"},
	{`see \[1\], \[2, 3\], \[sic\], \[my_file\] and \(see below\)`, "see [1], [2, 3], [sic], [my_file] and (see below)"},
	{"`$$`\n- a\n\n`$$`", "$$ ¶ • a ¶ $$"},

	{`$2^{{state}} + \frac{{state}}{{{count}}} + \frac{{a}}{{ab}}$`, "‹2^37 + 37/(1,024) + a/(ab)›"},
	{`${{name}} \text{ is {{state}}}$`, `‹\frac{Al}% is 37›`},
	{"$$\n1 +\n{{sate}}\n$$", "«1 + sate» !templates.no-such-value:3"},
	{"one\n\n$$\na\n\\foo\n$$", `one ¶ «a\foo» !math.unknown-command:5`},
	{"```math\n\n\\frac{1\n```", `\frac{1 !math.unclosed:3`},
	{"$$\na\n\nwords\n\n$$\nb\n$$", "$$ a ¶ words ¶ «b» !math.open:1"},
}

func TestMathematicsIsToldFromText(t *testing.T) {
	for _, c := range mathCases {
		if got := readMath(c[0]); got != c[1] {
			t.Errorf("%q\n gives %s\n  want %s", c[0], got, c[1])
		}
	}
}

func FuzzMathDelimiters(f *testing.F) {
	for _, c := range mathCases {
		f.Add(c[0])
	}
	f.Fuzz(func(t *testing.T, source string) {
		if got := readMath("before\n\n" + source); strings.Contains(got, "Math") && !strings.Contains(source, "Math") {
			t.Errorf("a node of ours was left in the tree: %s", got)
		}
	})
}
