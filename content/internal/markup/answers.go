package markup

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"printkit/internal/fault"
)

var (
	answerLine = lazyPattern(`(?im)^[ \t>]*answer[ \t]*:.*[\pL\d]`)
	askLine    = lazyPattern(`(?im)^[ \t>]*ask[ \t]*:`)
	// problemLine opens a problem, or was meant to.
	problemLine = lazyPattern("(?im)^[ \\t>]*[`~'´:]{2,}[ \\t{.]*problem\\b")
	closingLine = lazyPattern("(?m)^[ \\t>]*(?:`{3,}|~{3,}|:{3,})[ \\t]*$")
	problemDiv  = lazyPattern(`(?i)^[{. ]*problem\b`)
)

// checkAnswers finds the problems that a slip has turned into text or code, which would show pupils their answers.
// It only warns, since the first release built such files.
func (c converter) checkAnswers() error {
	if c.scope.Report == nil {
		return nil
	}
	for node := range descendants(c.template.root) {
		if node.Type() != ast.TypeBlock {
			continue
		}
		if err := c.checkAnswerIn(node); err != nil {
			return err
		}
	}
	return nil
}

func (c converter) checkAnswerIn(node ast.Node) error {
	typed := c.rawLines(node)
	if !strings.Contains(strings.ToLower(typed), "answer") {
		return nil
	}
	fence, isFenced := node.(*ast.FencedCodeBlock)
	if !isFenced && node.Kind() != ast.KindCodeBlock {
		typed = htmlComment().ReplaceAllStringFunc(typed, func(comment string) string {
			return strings.Repeat("\n", strings.Count(comment, "\n"))
		})
	}
	answers := answerLine().FindAllStringIndex(typed, -1)
	if answers == nil {
		return nil
	}
	answer := answers[len(answers)-1][0]
	line := c.template.lineAt(node.Lines().At(min(strings.Count(typed[:answer], "\n"), node.Lines().Len()-1)).Start)
	isOpened, isAsked := problemLine().MatchString(typed[:answer]), askLine().MatchString(typed)
	switch {
	case isFenced && isOpened && closingLine().MatchString(typed[answer:]) && c.isClosed(fence): // a whole example, shown on purpose
	case isOpened:
		return c.warnAt(fault.New("markdown.problem-as-text"), line)
	case isFenced && fence.Info != nil: // a directive, or code that names its language
	case isInProblemDiv(node) && (isAsked || strings.HasPrefix(typed[answer:], "answer")):
		return c.warnAt(fault.New("markdown.problem-as-text"), line)
	case isAsked || isInProblemDiv(node):
		return c.warnAt(fault.New("markdown.answer-as-text"), line)
	}
	return nil
}

func isInProblemDiv(node ast.Node) bool {
	for ; node != nil; node = node.Parent() {
		if outer, is := node.(*div); is && problemDiv().MatchString(outer.info) {
			return true
		}
	}
	return false
}
