package pdf

import (
	"strings"
	"testing"

	"printkit/internal/testtool/cases"
	"printkit/internal/testtool/doctext"
	"printkit/render/internal/layout"
)

// The cases show a page's operators with one marked stretch to a line, and the tags with the numbers of their stretches.
func TestCases(t *testing.T) {
	cases.Run(t, func(t *testing.T, input string) (string, error) {
		document := doctext.Document(t, input)
		w := NewWriter(document)
		if err := layout.Pages(t.Context(), document, w.Add); err != nil {
			return "", err
		}
		var file strings.Builder
		if err := w.Finish(&file); err != nil {
			return "", err
		}
		return read(t, file.String()).describe(), nil
	})
}
