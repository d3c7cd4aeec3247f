package markdown

import (
	"testing"

	"printkit/internal/doc"
)

func TestAFormulaHoldsNothingThatMarkdownWouldRead(t *testing.T) {
	for tex, want := range map[string]string{
		`\frac{a}{2}`:     `$\frac{a}{2}$`,
		`a*b*c`:           "$`a*b*c`$",
		`\{1\}`:           "$`\\{1\\}`$",
		`\text{<script>}`: "$`\\text{<script>}`$",
		"|x|\n+ \\|y\\|":  `$\vert x\vert + \Vert y\Vert$`,
	} {
		if got := (&writer{}).inlineFormula(&doc.Formula{TeX: tex}); got != want {
			t.Errorf("%s is written %s, want %s", tex, got, want)
		}
	}
}
