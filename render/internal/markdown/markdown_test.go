package markdown

import (
	"strings"
	"testing"

	"printkit/internal/doc"
	"printkit/internal/testtool/cases"
	"printkit/internal/testtool/doctext"
)

func TestCases(t *testing.T) {
	cases.Run(t, func(t *testing.T, input string) (string, error) {
		folder := doc.Memory{}
		files, err := Write(t.Context(), folder, doctext.Document(t, input))
		var out strings.Builder
		for _, file := range folder.Filled(files) {
			out.WriteString("==> " + file.Name + "\n" + strings.TrimSuffix(string(file.Data), "\n") + "\n")
		}
		return cases.WithoutFontData(out.String()), err
	})
}
