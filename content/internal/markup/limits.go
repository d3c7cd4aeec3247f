package markup

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"printkit/internal/fault"
	"printkit/internal/words"
)

const (
	maxNesting = 12   // lists and quotations in one another, and likewise emphasis
	maxMarks   = 4000 // in one paragraph, since goldmark's time grows with their square
)

var containerMark = regexp.MustCompile(`^[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])[ \t])`)

func tooDeep() *fault.Error {
	return fault.New("this is nested more than %d deep", maxNesting).Hint("use fewer levels of lists, quotations or emphasis")
}

// checkSource refuses what would be slow to parse.
func checkSource(source words.Source) error {
	number, marks := source.Line, 0
	for line := range strings.Lines(source.Text) {
		for depth, rest := 0, line; strings.Trim(line, "-*_ \t\n") != "" && containerMark.MatchString(rest); depth++ {
			if rest = rest[len(containerMark.FindString(rest)):]; depth == maxNesting {
				return tooDeep().At(source.File, number)
			}
		}
		if strings.TrimSpace(line) == "" {
			marks = 0
		}
		for _, mark := range []string{"*", "_", "[", "~", "<", "`", "|"} {
			marks += strings.Count(strings.ReplaceAll(line, "__", ""), mark) // a run of underscores is a line to write on
		}
		if marks > maxMarks {
			return fault.New("more than %d marks of Markdown are nested or crowded in one paragraph", maxMarks).Hint("split it with empty lines").At(source.File, number)
		}
		number++
	}
	return nil
}

// checkDepth refuses a tree that is too deep to convert.
func (t *Template) checkDepth() error {
	blocks, inlines := 0, 0
	return ast.Walk(t.root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		step := map[bool]int{true: 1, false: -1}[entering]
		switch {
		case node.Kind() == ast.KindList || node.Kind() == ast.KindBlockquote:
			blocks += step
		case node.Type() == ast.TypeInline && node.HasChildren():
			inlines += step
		}
		if max(blocks, inlines) > maxNesting {
			return ast.WalkStop, t.locate(tooDeep(), node)
		}
		return ast.WalkContinue, nil
	})
}
