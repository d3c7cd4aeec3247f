package markdown

import (
	"strings"
	"testing"

	"printkit/internal/testtool/cases"
	"printkit/internal/testtool/doctext"
)

func TestCases(t *testing.T) {
	cases.Run(t, func(t *testing.T, input string) (string, error) {
		files, err := Files(t.Context(), doctext.Document(t, input))
		var out strings.Builder
		for _, file := range files {
			out.WriteString("==> " + file.Name + "\n" + strings.TrimSuffix(string(file.Data), "\n") + "\n")
		}
		return out.String(), err
	})
}
