package markup

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// placeholder is {{name argument...}}. It has no words if it is empty, left open, or Jekyll's {% tag %}.
type placeholder struct {
	ast.BaseInline
	words []string
	typed string
}

var placeholderKind = ast.NewNodeKind("Placeholder")

func (*placeholder) Kind() ast.NodeKind { return placeholderKind }

func (p *placeholder) Dump(source []byte, level int) { ast.DumpHelper(p, source, level, nil, nil) }

type placeholderParser struct{}

func (placeholderParser) Trigger() []byte { return []byte{'{'} }

func (placeholderParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	const longest = 400
	line, segment := reader.PeekLine()
	line = line[:min(len(line), longest)]
	node := &placeholder{}
	node.SetPos(segment.Start)
	switch {
	case bytes.HasPrefix(line, []byte("{{")):
		node.typed = "{{"
		if inside, _, closed := bytes.Cut(line[2:], []byte("}}")); closed {
			node.words, node.typed = strings.Fields(string(inside)), string(line[:len(inside)+4])
		}
	case bytes.HasPrefix(line, []byte("{%")) && bytes.Contains(line[2:], []byte("%}")):
		node.typed = string(line[:bytes.Index(line[2:], []byte("%}"))+4])
	default:
		return nil
	}
	reader.Advance(len(node.typed))
	return node
}

// tildeParser keeps the tildes of 5~10 and ~20, which goldmark would pair to strike text out. One may still do so round whole words.
type tildeParser struct{}

func (tildeParser) Trigger() []byte { return []byte{'~'} }

func (tildeParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	before := reader.PrecendingCharacter()
	after, size := utf8.DecodeRune(line[1:])
	opens := (unicode.IsSpace(before) || strings.ContainsRune(`([*_"“`, before)) && unicode.IsLetter(after)
	closes := size == 0 || unicode.IsSpace(after) || strings.ContainsRune(`)]*_"”.,;:!?`, after)
	if before == '~' || after == '~' || opens || closes {
		return nil
	}
	reader.Advance(1)
	return ast.NewTextSegment(segment.WithStop(segment.Start + 1))
}

// lazyPattern is compiled when it is first used, since most runs read no author's Markdown.
func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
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

// Placeholders lists the names that the template uses.
func (t *Template) Placeholders() []string {
	var names []string
	_ = ast.Walk(t.root, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // the visitor never fails
		if p, ok := node.(*placeholder); ok && entering && len(p.words) > 0 {
			names = append(names, p.words[0])
		}
		if formula, ok := node.(*mathNode); ok && entering {
			names = append(names, formula.valueNames()...)
		}
		return ast.WalkContinue, nil
	})
	return names
}
