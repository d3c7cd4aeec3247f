package markup

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/net/html"

	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
)

// An author's HTML is read into the same tree as her Markdown, and none of it is ever copied to a page.

// role is what printkit does with an element.
type role uint8

const (
	unknown  role = iota // printed as typed
	marker               // marks the text inside it, or leaves it as it is
	single               // has no content
	holder               // holds blocks
	program              // its content is not for the reader
	embedded             // cannot be shown
)

func roleOf(name string) role {
	switch name {
	case "a", "q", "span", "abbr", "acronym", "small", "big", "font", "time", "data", "label", "bdi", "nobr", "picture", "noscript":
		return marker
	case "br", "wbr", "img", "source", "track", "col", "colgroup", "input", "meta":
		return single
	case "p", "div", "center", "details", "summary", "blockquote", "pre", "hr", "h1", "h2", "h3", "h4", "h5", "h6",
		"ul", "ol", "li", "dl", "dt", "dd", "table", "caption", "thead", "tbody", "tfoot", "tr", "td", "th", "figure", "figcaption",
		"html", "head", "body", "main", "section", "article", "aside", "header", "footer", "nav", "address":
		return holder
	case "script", "style":
		return program
	case "iframe", "video", "audio", "object", "embed", "canvas", "svg", "math", "form", "button", "select", "textarea", "link", "base":
		return embedded
	}
	if styleOf(name) != 0 {
		return marker
	}
	return unknown
}

func styleOf(name string) doc.Style {
	switch name {
	case "b", "strong":
		return doc.Bold
	case "i", "em", "cite", "dfn", "var":
		return doc.Italic
	case "code", "tt", "samp":
		return doc.Mono
	case "kbd":
		return doc.Boxed
	case "sup":
		return doc.Raised
	case "sub":
		return doc.Lowered
	case "s", "del", "strike":
		return doc.Struck
	case "u", "ins":
		return doc.Underlined
	case "mark":
		return doc.Bold | doc.Underlined
	}
	return 0
}

// openTags is what the tags so far mean for the text that follows.
type openTags struct {
	styles   map[string]doc.Style // that each element has added
	lastEnds map[string]int       // the offset of the paragraph's last end tag of each name
	inside   token                // the program or embedded element that is open

	innerScripts int  // open inside a <sup> or <sub>
	endedInner   bool // the open <sup> or <sub> has held another
}

// mutes reports whether text is a program's.
func (o openTags) mutes() bool { return roleOf(o.inside.name) == program }

// rawHTML reads a tag in a paragraph.
func (s *spans) rawHTML(node *ast.RawHTML) error {
	for _, tag := range tokens(s.template.htmlOf(node), s.template.line(node)) {
		tag.isUnclosed = tag.kind == html.StartTagToken && !s.endsLater(tag.name, node)
		if err := s.tag(tag); err != nil {
			return err
		}
	}
	return nil
}

// endsLater looks for an end tag in the rest of a node's paragraph.
func (s *spans) endsLater(name string, node ast.Node) bool {
	if s.tags.lastEnds == nil {
		s.tags.lastEnds = map[string]int{}
		block := node
		for block.Type() == ast.TypeInline {
			block = block.Parent()
		}
		_ = ast.Walk(block, func(each ast.Node, _ bool) (ast.WalkStatus, error) { // the visitor never fails
			if ended := s.template.endTagName(each); ended != "" {
				s.tags.lastEnds[ended] = each.Pos()
			}
			return ast.WalkContinue, nil
		})
	}
	return s.tags.lastEnds[name] > node.Pos()
}

// endTagName is empty for a node that is no end tag.
func (t *Template) endTagName(node ast.Node) string {
	name, isEnd := strings.CutPrefix(t.htmlOf(node), "</")
	if !isEnd {
		return ""
	}
	return strings.ToLower(strings.TrimRight(name, "> \t\n"))
}

// tag does what a token other than text means for a run of text.
func (s *spans) tag(tag token) error {
	switch {
	case tag.kind == html.CommentToken && strings.HasPrefix(tag.typed, "<!--"):
		if !strings.HasSuffix(tag.typed, "-->") {
			return s.warnAt(fault.New("markdown.open-comment"), tag.line)
		}
		return nil
	case tag.kind == html.DoctypeToken:
		return nil
	case s.tags.inside.name != "" && tag.name != "":
		if tag.kind == html.EndTagToken && tag.name == s.tags.inside.name {
			s.tags.inside = token{}
		}
		return nil
	case roleOf(tag.name) == unknown || tag.isText():
		return s.asTyped(tag)
	case tag.kind == html.EndTagToken:
		s.endTag(tag.name)
		return nil
	}
	return s.startTag(tag)
}

// isText reports whether a tag was more likely meant as text, as in List<b> or a<b and c>d.
func (t token) isText() bool {
	if roleOf(t.name) == program {
		return t.opens() && t.isUnclosed
	}
	isWord := func(attribute html.Attribute) bool { return attribute.Val == "" }
	isBare := len(t.attributes) == 0 && len(t.name) == 1 || len(t.attributes) > 0 && slices.ContainsFunc(t.attributes, isWord)
	return t.kind == html.StartTagToken && t.isUnclosed && isBare && (roleOf(t.name) == marker || t.name == "p")
}

func (s *spans) asTyped(tag token) error {
	typed := strings.Join(strings.Fields(tag.typed), " ")
	if err := s.warnAt(fault.New("markdown.html", message.Text("text", message.Clip(typed))), tag.line); err != nil {
		return err
	}
	s.line = tag.line
	return s.writeOwn(typed, 0)
}

func (s *spans) startTag(tag token) error {
	if role := roleOf(tag.name); role == program || role == embedded || tag.name == "input" && tag.attribute("type") != "checkbox" {
		return s.leaveOut(tag)
	}
	if err := s.checkAttributes(tag); err != nil {
		return err
	}
	if styleOf(tag.name).Has(scripts) && s.style.Has(scripts) && tag.kind == html.StartTagToken {
		return s.startInnerScript(tag)
	}
	switch tag.name {
	case "br":
		s.text = trimmedEnd(s.text)
		s.write("\n", 0)
	case "img":
		return s.image(tag.image())
	case "input":
		isChecked := slices.ContainsFunc(tag.attributes, func(attribute html.Attribute) bool { return attribute.Key == "checked" })
		s.write(map[bool]string{false: "☐", true: "☑"}[isChecked], 0)
	case "q":
		s.write("“", 0)
	case "a":
		return s.startLink(tag)
	case "li":
		s.startLine()
		s.write("• ", 0)
	case "td", "th":
		s.write(" ", 0)
	default:
		s.startStyle(tag)
	}
	return nil
}

func (s *spans) startStyle(tag token) {
	if roleOf(tag.name) == holder { // in a cell or a heading, which can hold only lines
		s.startLine()
	}
	if s.tags.styles == nil {
		s.tags.styles = map[string]doc.Style{}
	}
	if tag.kind == html.StartTagToken {
		s.tags.styles[tag.name] |= styleOf(tag.name) &^ s.style
		s.style |= styleOf(tag.name)
	}
}

func (s *spans) startLine() {
	s.text = trimmedEnd(s.text)
	if len(s.text) > 0 && !strings.HasSuffix(s.text[len(s.text)-1].Text, "\n") {
		s.write("\n", 0)
	}
}

func (s *spans) startLink(tag token) (err error) {
	if address := strings.TrimSpace(tag.attribute("href")); address != "" && tag.kind == html.StartTagToken {
		s.link, err = s.address(address, tag.line)
	}
	return err
}

func (s *spans) endTag(name string) {
	if styleOf(name).Has(scripts) && s.endScript() {
		return
	}
	switch name {
	case "a":
		s.link = ""
	case "q":
		s.write("”", 0)
	case "br":
		s.write("\n", 0)
	case "p", "div", "summary", "ul", "ol":
		s.write(" ", 0)
	}
	s.style &^= s.tags.styles[name]
	delete(s.tags.styles, name)
}

// leaveOut puts an element's name in its place. The text inside it is kept, unless it is a program.
func (s *spans) leaveOut(tag token) error {
	if tag.kind == html.StartTagToken && !tag.isUnclosed && tag.name != "form" {
		s.tags.inside = tag
	}
	if tag.name != "style" && tag.name != "link" && tag.name != "base" { // these would take no room on a web page either
		s.write("<"+tag.name+">", doc.Mono)
		s.write(" ", 0)
	}
	return s.warnAt(fault.New("markdown.left-out", message.Text("name", tag.name)), tag.line)
}

var knownStyle = lazyPattern(`(?i)\btext-align\s*:\s*(\w+)`)

// checkAttributes warns of those that would change what a browser shows or does.
func (c converter) checkAttributes(tag token) error {
	for _, attribute := range tag.attributes {
		name := attribute.Key
		isStyle := name == "style" && !breakStyle().MatchString(attribute.Val) &&
			strings.Trim(knownStyle().ReplaceAllString(attribute.Val, ""), "; \n") != ""
		if !isStyle && name != "hidden" && name != "color" && !strings.HasPrefix(name, "on") {
			continue
		}
		if err := c.warnAt(fault.New("markdown.no-effect", message.Quote("text", name+"="+attribute.Val)), tag.line); err != nil {
			return err
		}
	}
	return nil
}

func (t token) align() doc.Align {
	name := t.attribute("align")
	if match := knownStyle().FindStringSubmatch(t.attribute("style")); match != nil {
		name = match[1]
	}
	switch strings.ToLower(cmp.Or(name, t.name)) {
	case "center":
		return doc.Centre
	case "right":
		return doc.Right
	}
	return doc.Left
}

// number reads an attribute that is a whole number, and is 0 for any other.
func (t token) number(name string) int {
	number, _ := strconv.ParseUint(strings.TrimSuffix(strings.TrimSpace(t.attribute(name)), "px"), 10, 16)
	return int(number)
}

func (t token) image() Image {
	const pixel = doc.Inch / 96
	return Image{
		Address: strings.TrimSpace(t.attribute("src")), Alt: t.attribute("alt"), Title: t.attribute("title"), Line: t.line,
		Width: doc.Length(t.number("width")) * pixel, Height: doc.Length(t.number("height")) * pixel,
	}
}
