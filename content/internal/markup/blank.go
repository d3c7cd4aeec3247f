package markup

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"printkit/internal/doc"
)

// shortestBlank is the fewest underscores that make a line to write on.
const shortestBlank = "___"

// blankParser keeps the underscores of 3+___=5 and 4+___=9, which Markdown would read as emphasis.
type blankParser struct{}

func (blankParser) Trigger() []byte { return []byte{'_', '\\'} }

func (blankParser) Parse(_ ast.Node, reader text.Reader, context parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	if line[0] == '\\' {
		return escapedBlank(reader)
	}
	rest := bytes.TrimLeft(line, "_")
	count, before := len(line)-len(rest), reader.PrecendingCharacter()
	inSum := strings.ContainsRune("+−×÷=", before) && !hasOpenEmphasis(context) || before == '(' && bytes.HasPrefix(rest, []byte(")"))
	if count < 2 || count == 2 && !inSum || opensWords(before, rest) || endsWords(before) && hasOpenEmphasis(context) {
		return nil
	}
	reader.Advance(count)
	return ast.NewTextSegment(segment.WithStop(segment.Start + count))
}

// escapedBlank keeps \_\_\_ in one piece, since goldmark cuts text at each backslash that might open a formula.
func escapedBlank(reader text.Reader) ast.Node {
	line, segment := reader.PeekLine()
	length := 0
	for bytes.HasPrefix(line[length:], []byte(`\_`)) {
		length += 2
	}
	if length == 0 {
		return nil
	}
	reader.Advance(length)
	return ast.NewTextSegment(segment.WithStop(segment.Start + length))
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// opensWords reports whether underscores stand as the start of emphasis does: after no word, and just before one.
func opensWords(before rune, rest []byte) bool {
	next, _ := utf8.DecodeRune(bytes.TrimLeft(rest[:min(len(rest), 20)], "*~[(\"'“„«`<$¿¡{"))
	return !isAlphanumeric(before) && isAlphanumeric(next)
}

func endsWords(before rune) bool {
	return isAlphanumeric(before) || strings.ContainsRune("*~])\"'”“»`>$}.,:;!?", before)
}

// hasOpenEmphasis pairs the last few runs of underscores, since goldmark does so only at the end of a paragraph.
func hasOpenEmphasis(context parser.Context) bool {
	const furthest = 32
	closing := 0
	for i, run := 0, context.LastDelimiter(); i < furthest && run != nil && closing >= 0; i, run = i+1, run.PreviousDelimiter {
		switch {
		case run.Char != '_':
		case run.CanOpen:
			closing -= run.Length
		case run.CanClose:
			closing += run.Length
		}
	}
	return closing < 0
}

// writeWithBlanks is writeOwn for running text, whose runs of underscores are lines to write on.
func (s *spans) writeWithBlanks(text string) error {
	for {
		start := strings.Index(text, shortestBlank)
		if start < 0 || s.style.Has(doc.Mono) || s.link != "" {
			return s.writeOwn(text, 0)
		}
		if err := s.writeOwn(text[:start], 0); err != nil {
			return err
		}
		rest := strings.TrimLeft(text[start:], "_")
		blank := doc.InsetSpan(&doc.WritingLine{}, text[start:len(text)-len(rest)])
		blank.Style = s.style & doc.Solution
		s.text, text = append(s.text, blank), rest
	}
}
