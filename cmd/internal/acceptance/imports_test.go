package acceptance

import (
	"regexp"
	"strings"
	"testing"

	"printkit/internal/testtool"
)

func TestImportRule(t *testing.T) {
	t.Parallel()
	rules := []struct{ from, mayNotImport, unless string }{
		{`^printkit/content`, `^printkit/(render|cmd)`, ""},
		{`^printkit/render`, `^printkit/(content|cmd|internal/(solver|deck|sheet|position|roster))`, ""},
		{`^printkit/internal/(solver|deck|sheet|chance)$`, `^printkit/`, `^printkit/internal/(solver|deck|chance|fault|message)$`},
		{`^printkit/internal/doc$`, `^printkit/|\.`, `^printkit/internal/(fault|message)$`},
		{`^printkit/(content|render)`, `^(os|net/http|os/exec)$`, ""},
	}
	owners := map[string]string{"codeberg.org/go-pdf/fpdf": "printkit/render/internal/pdf", "github.com/yuin/goldmark": "printkit/content/internal/markup", "github.com/spf13/cobra": "printkit/cmd/printkit"}
	seen := map[string]bool{}
	for line := range strings.Lines(string(testtool.Run(t, "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "printkit/..."))) {
		fields := strings.Fields(line)
		for _, imported := range fields[1:] {
			for _, rule := range rules {
				excused := rule.unless != "" && regexp.MustCompile(rule.unless).MatchString(imported)
				if regexp.MustCompile(rule.from).MatchString(fields[0]) && regexp.MustCompile(rule.mayNotImport).MatchString(imported) && !excused {
					t.Errorf("%s may not import %s", fields[0], imported)
				}
			}
			if owner, owned := owners[imported]; owned {
				seen[imported] = true
				if fields[0] != owner {
					t.Errorf("%s imports %s, which belongs to %s", fields[0], imported, owner)
				}
			}
		}
	}
	if len(seen) != len(owners) {
		t.Errorf("saw only the libraries %v", seen)
	}
}
