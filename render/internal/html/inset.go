package html

import (
	"fmt"
	"strings"

	"printkit/internal/doc"
	"printkit/render/internal/svg"
)

// inset gives the element for what a span holds.
func inset(span doc.Span) string {
	switch content := span.Inset.Content.(type) {
	case *doc.Image:
		var address strings.Builder
		if svg.DataURL(&address, content) != nil {
			return escape(span.Text)
		}
		return fmt.Sprintf(`<img src="%s" alt="%s" style="width:%.1fmm;max-width:100%%">`, &address, escape(content.Alt), content.Size.W)
	}
	panic(doc.Unhandled(span.Inset.Content))
}
