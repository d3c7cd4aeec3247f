package svg

import (
	"encoding/xml"
	"strings"
	"testing"

	"printkit/internal/testtool/cases"
	"printkit/internal/testtool/doctext"
	"printkit/render/internal/layout"
)

func TestCases(t *testing.T) {
	cases.Run(t, func(t *testing.T, input string) (string, error) {
		var out strings.Builder
		document := doctext.Document(t, input)
		err := layout.Pages(t.Context(), nil, document, func(page layout.Page) error {
			return Page(&out, page, document.Title)
		})
		if err == nil {
			err = xml.Unmarshal([]byte(out.String()), &struct{}{})
		}
		return strings.NewReplacer("/><", "/>\n<", " "+fontFamily, "").Replace(cases.WithoutFontData(out.String())), err
	})
}
