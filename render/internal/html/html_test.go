package html

import (
	"strings"
	"testing"

	"printkit/internal/testtool/cases"
	"printkit/internal/testtool/doctext"
	"printkit/templates"
)

// abridge names the style sheets and scripts, and leaves out the lines that are the same in every case.
var abridge = strings.NewReplacer(
	usualFonts(), "", templates.Asset("page.css"), "(page.css) ", templates.Asset("site.css"), "(site.css) ",
	templates.Asset("play.css"), "(play.css) ", templates.Asset("play.js"), "(play.js)", templates.Asset("readable.css"), "(readable.css)",
	"<!doctype html>\n", "", "</body>\n</html>\n", "", "\n</style>\n</head>", "", `<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>test</title>
<meta name="description" content="">
<link rel="icon" href="data:,">
<style>
`, "")

func TestCases(t *testing.T) {
	cases.Run(t, func(t *testing.T, input string) (string, error) {
		var page strings.Builder
		err := Page(t.Context(), &page, doctext.Document(t, input))
		return cases.WithoutFontData(abridge.Replace(page.String())), err
	})
}
