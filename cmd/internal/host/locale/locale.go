// Package locale finds the paper that the user's region uses.
package locale

import (
	"cmp"
	"os"
	"slices"
	"strings"

	system "github.com/jeandeaual/go-locale"

	"printkit/internal/doc"
)

// letterRegions are those for which the Unicode CLDR gives US Letter.
var letterRegions = strings.Fields("BZ CA CL CO CR GT MX NI PA PH PR SV US VE")

// Paper is Letter where the locale's country uses it, and A4 elsewhere.
func Paper() doc.Paper {
	if slices.Contains(letterRegions, region()) {
		return doc.Letter
	}
	return doc.A4
}

func region() string {
	if name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_PAPER"), os.Getenv("LANG")); name != "" {
		_, rest, _ := strings.Cut(strings.ReplaceAll(name, "-", "_"), "_")
		return strings.ToUpper(rest[:min(2, len(rest))])
	}
	found, _ := system.GetRegion() // no region means A4
	return found
}
