package html

import (
	"printkit/internal/doc"
	"printkit/render/internal/formula"
)

// inset gives the element for what a span holds.
func inset(span doc.Span) string {
	switch content := span.Inset.Content.(type) {
	case *doc.Image:
		return imageInLine(content)
	case *doc.Formula:
		return formula.MathML(content, colour)
	case *doc.Footnote:
		return footnoteMark(content)
	case *doc.WritingLine:
		return `<span class="blank">` + span.Text + "</span>"
	}
	panic(doc.Unhandled(span.Inset.Content))
}
