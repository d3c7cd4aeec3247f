package acceptance

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"printkit/internal/testtool"
)

// program lists each of our packages with some of the packages that it uses: its Imports, or all its Deps.
func program(t *testing.T, field string) map[string][]string {
	packages := map[string][]string{}
	for line := range strings.Lines(string(testtool.Run(t, "go", "list", "-f", `{{.ImportPath}} {{join .`+field+` " "}}`, "printkit/..."))) {
		fields := strings.Fields(strings.ReplaceAll(line, "printkit/", "/"))
		if !strings.Contains(fields[0], "testtool") {
			packages[fields[0]] = fields[1:]
		}
	}
	return packages
}

type importRule struct{ from, mayNotUse, unless string }

func checkRules(t *testing.T, packages map[string][]string, rules ...importRule) {
	for _, rule := range rules {
		from, banned, excused := regexp.MustCompile(rule.from), regexp.MustCompile(rule.mayNotUse), regexp.MustCompile(`^(`+rule.unless+`)$`)
		applies := false
		for name, used := range packages {
			applies = applies || from.MatchString(name)
			for _, other := range used {
				if from.MatchString(name) && banned.MatchString(other) && !excused.MatchString(other) {
					t.Errorf("%s may not use %s", name, other)
				}
			}
		}
		if !applies {
			t.Errorf("no package is called %s", rule.from)
		}
	}
}

const belowTheHost = `^/(cmd/internal/app|content|render|internal|templates)`

// These hold through dependencies too.
func TestEveryImportPointsDown(t *testing.T) {
	t.Parallel()
	checkRules(
		t,
		program(t, "Deps"),
		importRule{
			belowTheHost,
			`^(net|net/http|os/exec|os/user|os/signal)$|fontscan|excelize|go-locale|flock|cobra|^/cmd/internal/(host|web)`,
			"",
		},
		importRule{`^/cmd/internal/host`, `^/cmd/internal/web`, ""},
		importRule{`^/content`, `^/(render|cmd)`, ""},
		importRule{`^/render`, `^/(content|cmd|internal/(puzzle|sheet|roster|boardoption))`, ""},
		importRule{`^/internal`, `^/(content|render|cmd)`, ""},
		importRule{`^/internal/(puzzle|sheet)`, `^/`, `/internal/(puzzle/.*|chance|fault|message)|/templates`},
		importRule{`^/internal/doc$`, `^/`, `/internal/(fault|message)|/templates`},
		importRule{`^/templates`, `^/`, ""},
	)
}

// Nearly everything depends on package os, if only through fmt, so that rule holds for our own imports.
func TestOnlyTheHostTouchesTheComputer(t *testing.T) {
	t.Parallel()
	imports := program(t, "Imports")
	checkRules(t, imports, importRule{belowTheHost, `^(os|io/ioutil|syscall)$`, ""})
	for library, owner := range map[string]string{
		"codeberg.org/go-pdf/fpdf": "/render/internal/pdf", "github.com/yuin/goldmark": "/content/internal/markup",
		"github.com/spf13/cobra": "/cmd/printkit",
	} {
		for name, imported := range imports {
			if slices.Contains(imported, library) != (name == owner) {
				t.Errorf("%s belongs to %s alone, but see %s", library, owner, name)
			}
		}
	}
}

func TestNoConditionHidesAnAssignment(t *testing.T) {
	t.Parallel()
	positions, conditions := token.NewFileSet(), 0
	must(t, filepath.WalkDir("../../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.Contains(path, "node_modules") {
			return err
		}
		file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
		for node := range ast.Preorder(file) {
			var first ast.Stmt
			switch statement := node.(type) {
			case *ast.IfStmt:
				first, conditions = statement.Init, conditions+1
			case *ast.SwitchStmt:
				first = statement.Init
			}
			if declaration, is := first.(*ast.AssignStmt); first != nil && (!is || declaration.Tok != token.DEFINE) {
				t.Errorf("%s: give this statement a line of its own", positions.Position(first.Pos()))
			}
		}
		return err
	}))
	if conditions == 0 {
		t.Error("no source was read")
	}
}
