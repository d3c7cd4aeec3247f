package markup

import (
	"sync"

	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/util"

	"printkit/internal/doc"
	"printkit/internal/words"
)

// textParser reads printkit's own additions, but no Markdown.
var textParser = sync.OnceValue(func() parser.Parser {
	return parser.NewParser(parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1000)), ownInlines)
})

// part fills a line that goldmark has not parsed with the rest, such as a title between quotation marks.
func (c converter) part(with parser.Parser, text string, line int) (doc.Text, error) {
	return parse(with, words.Source{Text: text, File: c.template.source.File, Line: line}).Text(c.scope)
}

// writePart writes one under the styles that are open.
func (s *spans) writePart(with parser.Parser, text string) error {
	filled, err := s.part(with, text, s.line)
	for _, span := range filled.With(s.style) {
		span.Link = s.link
		s.text = append(s.text, asScript(span))
	}
	return err
}
