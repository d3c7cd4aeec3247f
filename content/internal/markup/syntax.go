package markup

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// placeholder is {{name argument...}}. It has no words if it is empty or left open.
type placeholder struct {
	ast.BaseInline
	words []string
}

var placeholderKind = ast.NewNodeKind("Placeholder")

func (*placeholder) Kind() ast.NodeKind { return placeholderKind }

func (p *placeholder) Dump(source []byte, level int) { ast.DumpHelper(p, source, level, nil, nil) }

type placeholderParser struct{}

func (placeholderParser) Trigger() []byte { return []byte{'{'} }

func (placeholderParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	const longest = 200
	line, segment := reader.PeekLine()
	if !bytes.HasPrefix(line, []byte("{{")) {
		return nil
	}
	node := &placeholder{}
	node.SetPos(segment.Start)
	inside, _, closed := bytes.Cut(line[2:min(len(line), longest)], []byte("}}"))
	if closed {
		node.words = strings.Fields(string(inside))
		reader.Advance(len(inside) + 2)
	}
	reader.Advance(2)
	return node
}

// timesParser keeps the stars of 2*3*4, which Markdown would read as emphasis.
type timesParser struct{}

func (timesParser) Trigger() []byte { return []byte{'*'} }

func (timesParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	before := reader.PrecendingCharacter()
	if len(line) < 2 {
		return nil
	}
	after := rune(line[1])
	isTerm := func(r, bracket rune) bool {
		return r == bracket || r < unicode.MaxASCII && unicode.In(r, unicode.Digit, unicode.Letter)
	}
	if !isTerm(before, ')') || !isTerm(after, '(') || unicode.IsLetter(before) && unicode.IsLetter(after) {
		return nil
	}
	reader.Advance(1)
	return ast.NewTextSegment(segment.WithStop(segment.Start + 1))
}

// formulaParser keeps mathematics between dollar signs as it was typed.
type formulaParser struct{}

var formula = regexp.MustCompile(`^(\$\$[^$]+\$\$|\$[^$\s](?:[^$]*[^$\s*_(])?\$)(?:\D|$)`)

func (formulaParser) Trigger() []byte { return []byte{'$'} }

func (formulaParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	match := formula.FindSubmatch(line)
	if match == nil {
		return nil
	}
	reader.Advance(len(match[1]))
	return ast.NewRawTextSegment(segment.WithStop(segment.Start + len(match[1])))
}

// Placeholders lists the names that the template uses.
func (t *Template) Placeholders() []string {
	var names []string
	_ = ast.Walk(t.root, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // the visitor never fails
		if p, ok := node.(*placeholder); ok && entering && len(p.words) > 0 {
			names = append(names, p.words[0])
		}
		return ast.WalkContinue, nil
	})
	return names
}
