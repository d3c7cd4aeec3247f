package markup

import (
	"cmp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"printkit/content/internal/tex"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/words"
)

// formula adds mathematics to a line.
func (s *spans) formula(node *mathNode) error {
	if node.isOpen {
		s.write(node.tex, 0)
		return s.warn(fault.New("math.open", message.Text("text", node.tex)), node)
	}
	if node.barGuess != "" {
		if err := s.warn(fault.New("math.bar-in-table", message.Text("sign", node.barGuess)), node); err != nil {
			return err
		}
	}
	made, err := s.typeset(node.tex, node.display, s.template.line(node))
	if node.display && len(s.text) > 0 && len(made) > 0 {
		s.write(" ", 0) // where the line before it ends
	}
	for _, span := range made {
		span.Style, span.Link = span.Style|s.style, s.link
		s.text = append(s.text, asScript(span))
	}
	return err
}

// isMathFence reports whether a fenced block is a formula, as on GitHub.
func (c converter) isMathFence(node *ast.FencedCodeBlock) bool {
	return string(node.Language(c.template.bytes)) == "math"
}

func (c converter) mathFence(body words.Source, before []doc.Block) ([]doc.Block, error) {
	made, err := c.typeset(body.Text, true, body.Line)
	if len(made) == 0 {
		return before, err
	}
	return append(before, &doc.Paragraph{Text: made}), err
}

// typeset reads a formula that starts on a line. One that cannot be read is left as code, and one that only defines gives nothing.
func (c converter) typeset(source string, display bool, line int) (doc.Text, error) {
	source, err := c.withValues(tex.Uncommented(source), line)
	if err != nil {
		return nil, err
	}
	result := tex.Parse(source, display, c.scope.Macros)
	for _, problem := range result.Problems {
		if err := c.warnAt(problem.Fault, line+problem.Line); err != nil {
			return nil, err
		}
	}
	if _, err := c.scope.Fonts.Measure(result.Letters, 0); err != nil || result.Formula == nil {
		return c.asTyped(source, line)
	}
	if len(result.Formula.Body)+len(result.Formula.Tag) == 0 {
		return nil, nil
	}
	result.Formula.File, result.Formula.Line = c.template.source.File, line
	return doc.Text{formulaSpan(result.Formula)}, nil
}

func formulaSpan(formula *doc.Formula) doc.Span {
	return doc.InsetSpan(formula, cmp.Or(formula.String(), " "))
}

func isDisplay(span doc.Span) bool { return span.Formula() != nil && span.Formula().Display }

// paragraphsOf gives each displayed formula a paragraph of its own. It takes along the stop or comma that follows it.
func paragraphsOf(text doc.Text) []doc.Block {
	var blocks []doc.Block
	add := func(part doc.Text) {
		run := spans{text: part}
		part = run.trimmed()
		if len(part) > 0 {
			blocks = append(blocks, &doc.Paragraph{Text: part})
		}
	}
	for {
		at := slices.IndexFunc(text, isDisplay)
		if at < 0 {
			add(text)
			return blocks
		}
		add(text[:at:at])
		display := text[at]
		text = text[at+1:]
		if len(text) > 0 && text[0].Inset == nil && strings.IndexAny(text[0].Text, ".,;") == 0 {
			formula, stop := *display.Formula(), text[0].Text[:1]
			formula.Body = append(slices.Clip(formula.Body), doc.MathSign{Text: stop})
			formula.TeX += stop
			display.Text, display.Inset = formula.String(), formulaSpan(&formula).Inset
			text[0].Text = text[0].Text[1:]
		}
		blocks = append(blocks, &doc.Paragraph{Text: doc.Text{display}})
	}
}

// asTyped also reports a character that no font has.
func (c converter) asTyped(source string, line int) (doc.Text, error) {
	run := spans{converter: c, line: line}
	err := run.writeOwn(strings.Join(strings.Fields(source), " "), doc.Mono)
	return run.text, err
}
