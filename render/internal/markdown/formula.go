package markdown

import (
	"strings"

	"printkit/internal/doc"
)

func oneLine(tex string) string { return strings.Join(strings.Fields(tex), " ") }

// inlineFormula puts a formula between dollar signs. If Markdown could read anything into it, it is code as well, as GitHub allows.
// A bar is spelt out, since it would end a table's cell.
// Not so in an author's source, which her own tools read.
func (w *writer) inlineFormula(formula *doc.Formula) string {
	tex := strings.NewReplacer(`\\`, `\\`, `\|`, `\Vert `, "|", `\vert `).Replace(formula.TeX)
	if formula.Display {
		tex = `\displaystyle ` + tex
	}
	tex = oneLine(tex)
	isPlain := !strings.ContainsAny(tex, "`*_[]<>&~#$%@:")
	for _, after := range strings.Split(tex, `\`)[1:] {
		isPlain = isPlain && after != "" && 'a' <= after[0]|' ' && after[0]|' ' <= 'z'
	}
	if isPlain || w.inSource {
		return "$" + tex + "$"
	}
	return "$" + codeSpan(tex) + "$"
}

// displayedFormula gives the fenced block for a paragraph that is one displayed formula.
func displayedFormula(text doc.Text) (block string, is bool) {
	if len(text) != 1 || text[0].Formula() == nil || !text[0].Formula().Display {
		return "", false
	}
	tex := oneLine(text[0].Formula().TeX)
	fence := "``" + fenceFor(tex)
	return fence + "math\n" + tex + "\n" + fence, true
}
