// Package markup turns Markdown into blocks.
//
// The Markdown is parsed first and values are filled in afterwards, so a value is always
// text. What cannot be printed is reported; nothing is dropped in silence.
package markup

import (
	"bytes"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	goldtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/text"
	"printkit/internal/words"
)

// Value fills a placeholder: with text, or with blocks where it stands alone as a paragraph.
type Value struct {
	Text   doc.Text
	Blocks []doc.Block
	IsSlot bool // Blocks is meant, even if it is empty
}

// Scope supplies what a template refers to.
type Scope struct {
	Fonts *text.Fonts // a character that none of them has is refused, with its line
	// Report gathers the faults of an author's page. Without it the first fault is an error, even one that could be a warning.
	Report *fault.Report
	Value  func(name string, arguments []string) (Value, error)
	// Fence turns a fenced block into blocks. It gets those that come before it, and returns them with its own.
	Fence func(fence Fence, before []doc.Block) ([]doc.Block, error)
	// Image gives a picture that is the caller's to change, or else words to stand in its place.
	Image     func(Image) (image *doc.Image, standIn string, err error)
	Footnotes *Footnotes // only a handout may have any
	// Picture gives the picture that front matter names. Only a handout may have one.
	Picture func(Image) (*doc.Figure, error)
	// Link may lead a link elsewhere.
	Link func(address string, line int) string
}

// Fence is a fenced block.
type Fence struct {
	Info string // what follows the opening backticks
	Body words.Source
}

// Template is parsed Markdown, ready to be filled any number of times.
type Template struct {
	source words.Source
	bytes  []byte
	root   ast.Node
	err    error // why it was not parsed
}

var ownInlines = parser.WithInlineParsers(util.Prioritized(placeholderParser{}, 50), util.Prioritized(formulaParser{}, 60), util.Prioritized(timesParser{}, 450),
	util.Prioritized(footnoteParser{}, 110), util.Prioritized(blankParser{}, 450))

// Parse reads Markdown with all its blocks.
func Parse(source words.Source) *Template {
	markdown := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough, extension.TaskList), goldmark.WithParserOptions(ownInlines))
	markdown.Parser().AddOptions(parser.WithBlockParsers(util.Prioritized(extension.NewFootnoteBlockParser(), 999)))
	return parse(markdown.Parser(), source)
}

var lineParser = parser.NewParser(
	parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1000)),
	parser.WithInlineParsers(parser.DefaultInlineParsers()...), ownInlines,
)

// ParseLine reads a label or a sentence, where "1." or "#" starts nothing.
func ParseLine(source words.Source) *Template { return parse(lineParser, source) }

func parse(with parser.Parser, source words.Source) *Template {
	t := &Template{source, []byte(source.Text), ast.NewDocument(), checkSource(source)}
	if t.err == nil {
		t.root = with.Parse(goldtext.NewReader(t.bytes))
		t.err = t.checkTree()
	}
	return t
}

// Blocks fills the template.
func (t *Template) Blocks(scope Scope) ([]doc.Block, error) {
	if t.err != nil {
		return nil, t.err
	}
	if err := (converter{template: t, scope: scope}).defineFootnotes(); err != nil {
		return nil, err
	}
	return converter{t, scope}.blocks(t.root)
}

// Text fills a template from ParseLine.
func (t *Template) Text(scope Scope) (doc.Text, error) {
	if t.err != nil {
		return nil, t.err
	}
	var all doc.Text
	for node := t.root.FirstChild(); node != nil; node = node.NextSibling() {
		line, err := converter{t, scope}.inlines(node)
		if err != nil {
			return nil, err
		}
		if len(all) > 0 {
			all = append(all, doc.Span{Text: "\n"})
		}
		all = append(all, line...)
	}
	return all, nil
}

type converter struct {
	template *Template
	scope    Scope
}

// line finds the line that a node starts on.
func (t *Template) line(node ast.Node) int {
	for node.Pos() < 0 && node.Parent() != nil {
		node = node.Parent()
	}
	return t.source.Line + bytes.Count(t.bytes[:min(max(node.Pos(), 0), len(t.bytes))], []byte("\n"))
}

func (t *Template) locate(err error, node ast.Node) error {
	if err == nil {
		return nil
	}
	return fault.Locate(err, t.source.File, t.line(node))
}
