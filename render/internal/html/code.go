package html

import (
	"strings"

	"printkit/internal/doc"
)

func (w *writer) code(b *doc.Code) {
	// The line ends stay as they are, so that the code can be copied.
	w.printf("<pre><code>%s</code></pre>\n", strings.ReplaceAll(inline(b.Spans()), "<br>", "\n"))
}
