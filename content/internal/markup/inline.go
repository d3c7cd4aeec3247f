package markup

import (
	"bytes"
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"

	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
)

// spans collects inline text under the styles that are open.
type spans struct {
	converter
	text  doc.Text
	style doc.Style
	link  string
}

func (c converter) inlines(parent ast.Node) (doc.Text, error) {
	run := spans{converter: c}
	err := run.children(parent, 0, "")
	return run.text, err
}

func (s *spans) children(parent ast.Node, style doc.Style, link string) error {
	outerStyle, outerLink := s.style, s.link
	s.style |= style
	if link != "" {
		s.link = link
	}
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		if err := s.add(node); err != nil {
			return err
		}
	}
	s.style, s.link = outerStyle, outerLink
	return nil
}

func (s *spans) write(text string, style doc.Style) {
	style |= s.style
	if last := len(s.text) - 1; last >= 0 && s.text[last].Style == style && s.text[last].Link == s.link && s.text[last].Ink == 0 &&
		s.text[last].Inset == nil {
		s.text[last].Text += text
	} else if text != "" {
		s.text = append(s.text, doc.Span{Text: text, Style: style, Link: s.link})
	}
}

// writeOwn writes the template's own text, whose faults can be placed on a line.
func (s *spans) writeOwn(text string, style doc.Style) error {
	text = strings.ReplaceAll(text, "\t", " ")
	s.write(text, style)
	_, err := s.scope.Fonts.Measure(text, style)
	return err
}

func (s *spans) trimmed() doc.Text {
	if strings.TrimSpace(s.text.String()) == "" {
		return nil
	}
	s.text[0].Text = strings.TrimLeft(s.text[0].Text, " ")
	return s.text
}

func (s *spans) add(node ast.Node) error { return s.template.locate(s.convert(node), node) }

func (s *spans) convert(node ast.Node) error {
	switch n := node.(type) {
	case *ast.Text:
		return s.plain(n)
	case *ast.Emphasis:
		return s.children(n, []doc.Style{1: doc.Italic, 2: doc.Bold}[n.Level], "")
	case *extast.Strikethrough:
		return s.children(n, doc.Struck, "")
	case *ast.CodeSpan:
		return s.children(n, doc.Mono, "")
	case *ast.Link:
		address, err := checkedAddress(decode(n.Destination))
		if err != nil {
			return err
		}
		if s.scope.Link != nil {
			address = s.scope.Link(address, s.template.line(n))
		}
		return s.children(n, 0, address)
	case *ast.AutoLink:
		return s.autoLink(n)
	case *extast.TaskCheckBox:
		s.write(map[bool]string{false: "☐ ", true: "☑ "}[n.IsChecked], 0)
		return nil
	case *placeholder:
		return s.fill(n)
	case *ast.RawHTML:
		return s.tag(string(n.Segments.Value(s.template.bytes)))
	case *ast.Image:
		return s.imageNode(n)
	case *footnoteMark:
		return s.footnoteMark(n)
	case *noteInLine:
		return s.noteInLine(n)
	}
	return fault.New("markdown.unknown-inline", message.Text("kind", node.Kind().String()))
}

var (
	spacedName = regexp.MustCompile(`^[^\]]*\]\([^()"]* [^()"]*\.\w{2,4}( "[^"]*")?\)`)
	// lettered starts a part of a question, which Markdown would run on.
	lettered = regexp.MustCompile(`^[^\n]*\n[ \t>]*\(?[a-h][.)] `)
)

func (s *spans) plain(node *ast.Text) error {
	raw, rest := node.Segment.Value(s.template.bytes), s.template.bytes[node.Segment.Start:]
	text := decode(raw)
	switch before := s.template.source.Text[:node.Segment.Start]; {
	case node.IsRaw():
		text = strings.ReplaceAll(string(raw), "\n", " ")
	case !strings.HasSuffix(before, "[") || strings.HasSuffix(before, `\[`):
	case spacedName.Match(rest[:min(len(rest), 400)]):
		return fault.New("markdown.space-in-name")
	}
	err := s.writeWithBlanks(text)
	switch {
	case node.HardLineBreak(), node.SoftLineBreak() && lettered.Match(rest):
		s.write("\n", 0)
	case node.SoftLineBreak():
		s.write(" ", 0)
	}
	return err
}

func (s *spans) autoLink(node *ast.AutoLink) error {
	address := string(node.URL(s.template.bytes))
	if node.AutoLinkType == ast.AutoLinkEmail {
		address = "mailto:" + address
	}
	address, err := checkedAddress(address)
	s.text = append(s.text, doc.Span{Text: string(node.Label(s.template.bytes)), Style: s.style, Link: address})
	return err
}

// tag allows the two bits of HTML that Markdown has no mark for.
func (s *spans) tag(markup string) error {
	switch strings.ToLower(strings.ReplaceAll(markup, " ", "")) {
	case "<br>", "<br/>":
		s.write("\n", 0)
	case "<sup>":
		s.style |= doc.Raised
	case "</sup>":
		s.style &^= doc.Raised
	default:
		return unlessComment(markup)
	}
	return nil
}

func (s *spans) fill(node *placeholder) error {
	value, err := s.value(node)
	if err == nil && value.IsSlot {
		return fault.New("markdown.block-in-line", message.Text("name", node.words[0]))
	}
	for _, span := range value.Text {
		if span.Ink == 0 && span.Inset == nil {
			s.write(span.Text, span.Style)
		} else {
			s.text = append(s.text, doc.Span{Text: span.Text, Style: span.Style | s.style, Ink: span.Ink, Link: s.link, Inset: span.Inset})
		}
	}
	return err
}

func (c converter) value(node *placeholder) (Value, error) {
	if len(node.words) == 0 {
		return Value{}, fault.New("markdown.open-value")
	}
	return c.scope.Value(node.words[0], node.words[1:])
}

var escapes = regexp.MustCompile(`\\[[:punct:]]|&#?\w+;`)

// decode resolves backslashes and entities, which goldmark leaves in the tree.
func decode(raw []byte) string {
	if !bytes.ContainsAny(raw, `\&`) {
		return string(raw)
	}
	return escapes.ReplaceAllStringFunc(string(raw), func(match string) string {
		if match[0] == '\\' {
			return match[1:]
		}
		return html.UnescapeString(match)
	})
}

// checkedAddress lets through only links that lead somewhere and run nothing.
func checkedAddress(address string) (string, error) {
	escaped := string(util.URLEscape([]byte(address), false))
	parsed, err := url.Parse(escaped)
	if err != nil || address == "" || !slices.Contains([]string{"", "http", "https", "mailto"}, parsed.Scheme) {
		return "", fault.New("markdown.bad-link", message.Quote("text", address))
	}
	return escaped, nil
}
