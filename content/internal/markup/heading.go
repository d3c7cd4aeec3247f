package markup

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"printkit/internal/doc"
	"printkit/internal/fault"
)

// headingBraces end a heading, as in {#id .unnumbered}. A set such as {1, 2} is text.
var headingBraces = lazyPattern(`^\{:? *(?:-|[#.]\pL[\pL\d_:-]*)(?: +(?:-|[#.][\pL\d_:-]+|[\w-]+=(?:"[^"]*"|[^\s}]+)))* *\}\s*$`)

// headingIDParser takes those braces out of a heading's text, and gives the heading their id.
type headingIDParser struct{}

func (headingIDParser) Trigger() []byte { return []byte{'{'} }

func (headingIDParser) Parse(parent ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	if parent.Kind() != ast.KindHeading || !headingBraces().Match(line) {
		return nil
	}
	parent.SetAttributeString("id", parseAttributes(string(line)).id)
	reader.Advance(len(line))
	return ast.NewTextSegment(segment.WithStop(segment.Start))
}

func (c converter) heading(node *ast.Heading) ([]doc.Block, error) {
	words, err := c.inlines(node)
	if err != nil {
		return nil, err
	}
	value, _ := node.AttributeString("id")
	id, _ := value.(string)
	return c.headed(&doc.Heading{Level: node.Level, Text: trimmedEnd(words), ID: id}, c.template.line(node))
}

// headed leaves out a heading without text.
func (c converter) headed(heading *doc.Heading, line int) ([]doc.Block, error) {
	if strings.TrimSpace(heading.Text.String()) == "" {
		return nil, c.warnAt(fault.New("markdown.empty-heading"), line)
	}
	return []doc.Block{heading}, nil
}

// trimmedEnd takes the spaces off the end of a text, in place.
func trimmedEnd(words doc.Text) doc.Text {
	for len(words) > 0 && words[len(words)-1].Inset == nil {
		last := &words[len(words)-1]
		last.Text = strings.TrimRight(last.Text, " ")
		if last.Text != "" {
			break
		}
		words = words[:len(words)-1]
	}
	return words
}
