package markup

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/net/html"

	"printkit/internal/doc"
	"printkit/internal/fault"
)

// flow turns a tree of HTML into blocks.
type flow struct {
	run    spans // the text since the last block, and the styles that are open
	blocks []doc.Block
	isCode bool
}

// html appends the blocks of an HTML block and of all that it holds. It gives the node that comes next.
func (c converter) html(node ast.Node, before []doc.Block) (blocks []doc.Block, rest ast.Node, err error) {
	root, rest, err := c.template.readHTML(node)
	if err != nil {
		return nil, nil, err
	}
	f := flow{run: spans{converter: c}, blocks: before}
	err = f.addAll(root.children)
	return f.blocks, rest, err
}

func (f *flow) addAll(children []*element) error {
	for i, child := range children {
		if err := f.add(child, children[i+1:]); err != nil {
			return err
		}
	}
	f.flush()
	return nil
}

// apart gives the blocks of elements, and does not add them.
func (f *flow) apart(children ...*element) ([]doc.Block, error) {
	f.flush()
	outer := f.blocks
	f.blocks = nil
	err := f.addAll(children)
	inner := withSides(f.blocks)
	f.blocks = outer
	return inner, err
}

// flush ends the paragraph that is being written.
func (f *flow) flush() {
	words := trimmedEnd(f.run.text)
	f.run.text = nil
	switch {
	case strings.TrimSpace(words.String()) == "":
	case f.isCode:
		f.blocks = append(f.blocks, Code("", strings.Trim(words.String(), "\n")))
	default:
		f.blocks = append(f.blocks, &doc.Paragraph{Text: words})
	}
}

func (f *flow) append(blocks ...doc.Block) {
	f.flush()
	f.blocks = append(f.blocks, blocks...)
}

var pageBreakText = lazyPattern(`(?i)^\s*(<!--\s*(page[ -]?break|new ?page)\s*-->|\\newpage|\\pagebreak)\s*$`)

func (f *flow) add(e *element, following []*element) (err error) {
	switch {
	case e.markdown != nil:
		f.flush()
		f.blocks, err = f.run.tolerantBlock(e.markdown, f.blocks)
	case f.run.tags.mutes() && e.kind == html.TextToken:
	case !f.isCode && pageBreakText().MatchString(e.typed):
		f.append(&doc.PageBreak{})
	case e.kind == html.TextToken:
		return f.text(e.token)
	case roleOf(e.name) == holder && e.opens():
		return f.holder(e)
	case roleOf(e.name) == holder:
		f.flush()
	case e.name == "img" && e.opens() && len(f.run.text) == 0 && f.run.link == "" && !goesOn(following):
		return f.image(e.token)
	default:
		return f.run.tag(e.token)
	}
	return err
}

// goesOn reports whether more of a paragraph follows.
func goesOn(following []*element) bool {
	for _, e := range following {
		if e.markdown != nil || roleOf(e.name) == holder || e.name == "br" {
			return false
		}
		if e.name == "img" || e.kind == html.TextToken && strings.TrimSpace(e.typed) != "" {
			return true
		}
	}
	return false
}

func (f *flow) image(tag token) error {
	if err := f.run.checkAttributes(tag); err != nil {
		return err
	}
	blocks, err := f.run.imageBlocks(tag.image())
	f.append(blocks...)
	return err
}

var (
	whiteSpace = lazyPattern(`[ \t\n\f]+`)
	ownSyntax  = lazyPattern(`\{[{%]|\$|\\[(\[]|\[\^|___`)
	fenceLine  = lazyPattern("(?m)^[ \t]*```")
)

// text is not Markdown, but values, formulas, footnotes and blanks work in it.
func (f *flow) text(run token) error {
	f.run.line = run.line + strings.Count(strings.TrimSuffix(run.typed, strings.TrimLeft(run.typed, " \t\n")), "\n")
	if f.isCode {
		code, err := f.run.printable(html.UnescapeString(run.typed), doc.Mono, f.run.line)
		f.run.write(code, 0)
		return err
	}
	if at := fenceLine().FindStringIndex(run.typed); at != nil {
		if err := f.run.warnAt(fault.New("markdown.fence-in-html"), run.line+strings.Count(run.typed[:at[0]], "\n")); err != nil {
			return err
		}
	}
	spaced := whiteSpace().ReplaceAllString(run.typed, " ")
	words := strings.Trim(spaced, " ")
	if strings.HasPrefix(spaced, " ") {
		f.space()
	}
	var err error
	if ownSyntax().MatchString(words) {
		err = f.run.writePart(textParser(), words)
	} else {
		err = f.run.writeOwn(strings.ReplaceAll(html.UnescapeString(words), "\n", " "), 0)
	}
	if strings.HasSuffix(spaced, " ") {
		f.space()
	}
	return err
}

func (f *flow) space() {
	if words := f.run.text; len(words) > 0 && strings.TrimRight(words[len(words)-1].Text, " \n") == words[len(words)-1].Text {
		f.run.write(" ", 0)
	}
}

// holder adds an element that holds blocks.
func (f *flow) holder(e *element) error {
	if err := f.run.checkAttributes(e.token); err != nil {
		return err
	}
	before, after := pageBreaks(e.attribute("style"), strings.Fields(e.attribute("class")))
	f.append(before...)
	blocks, err := f.blocksOf(e)
	if align := e.align(); align != doc.Left && e.name != "table" {
		blocks = restyled(blocks, func(paragraph *doc.Paragraph) { paragraph.Align = align })
	}
	f.append(slices.Concat(blocks, after)...)
	return err
}

func (f *flow) blocksOf(e *element) ([]doc.Block, error) {
	switch e.name {
	case "table":
		return f.table(e)
	case "ul", "ol":
		return f.list(e)
	case "details":
		return f.details(e)
	case "pre":
		defer func(was bool) { f.isCode = was }(f.isCode)
		f.isCode = true
	}
	inner, err := f.apart(e.children...)
	if err != nil {
		return nil, err
	}
	switch e.name {
	case "hr":
		if before, after := pageBreaks(e.attribute("style"), strings.Fields(e.attribute("class"))); len(before)+len(after) == 0 {
			return []doc.Block{&doc.Rule{}}, nil
		}
	case "blockquote", "aside":
		return []doc.Block{&doc.Note{Blocks: inner}}, nil
	case "dt", "summary":
		return restyled(inner, func(paragraph *doc.Paragraph) { paragraph.Text = paragraph.Text.With(doc.Bold) }), nil
	case "figcaption", "caption":
		return restyled(inner, func(paragraph *doc.Paragraph) { paragraph.Voice = doc.Aside }), nil
	case "h1", "h2", "h3", "h4", "h5", "h6":
		words, others := linesOf(inner)
		if len(words) == 0 && len(others) > 0 { // a logo
			return others, nil
		}
		heading, err := f.run.headed(&doc.Heading{Level: int(e.name[1] - '0'), Text: words, ID: e.attribute("id")}, e.line)
		return append(heading, others...), err
	}
	return inner, nil
}

// restyled changes a copy of each paragraph.
func restyled(blocks []doc.Block, change func(*doc.Paragraph)) []doc.Block {
	for i, block := range blocks {
		if paragraph, is := block.(*doc.Paragraph); is {
			changed := *paragraph
			change(&changed)
			blocks[i] = &changed
		}
	}
	return blocks
}

// linesOf joins the paragraphs and headings among blocks, and gives the other blocks apart.
func linesOf(blocks []doc.Block) (lines doc.Text, others []doc.Block) {
	for _, block := range blocks {
		var line doc.Text
		if paragraph, is := block.(*doc.Paragraph); is {
			line = paragraph.Text
		} else if heading, is := block.(*doc.Heading); is {
			line = heading.Text.With(doc.Bold)
		} else {
			others = append(others, block)
			continue
		}
		if len(lines) > 0 {
			lines = append(lines, doc.Span{Text: "\n"})
		}
		lines = append(lines, line...)
	}
	return lines, others
}

func (f *flow) details(e *element) ([]doc.Block, error) {
	var summary []*element
	children := e.children
	if at := slices.IndexFunc(children, func(child *element) bool { return child.name == "summary" && child.opens() }); at >= 0 {
		summary, children = children[at].children, slices.Concat(children[:at], children[at+1:])
	}
	head, err := f.apart(summary...)
	if err != nil {
		return nil, err
	}
	title, others := linesOf(head)
	inner, err := f.apart(children...)
	isOpen := slices.ContainsFunc(e.attributes, func(attribute html.Attribute) bool { return attribute.Key == "open" })
	return []doc.Block{f.run.panel("details", title, !isOpen, append(others, inner...))}, err
}

// list gives whatever stands between two items to the first of them.
func (f *flow) list(e *element) ([]doc.Block, error) {
	list := &doc.List{Numbered: e.name == "ol"}
	var before []doc.Block
	var items []*element
	for children := e.children; len(children) > 0; {
		isItem := func(child *element) bool { return child.name == "li" && child.opens() }
		length := 1 + slices.IndexFunc(children[1:], isItem)
		if length == 0 {
			length = len(children)
		}
		blocks, err := f.apart(children[:length]...)
		if err != nil {
			return nil, err
		}
		if isItem(children[0]) {
			list.Items, items = append(list.Items, blocks), append(items, children[0])
		} else {
			before = blocks
		}
		children = children[length:]
	}
	if len(list.Items) == 0 {
		return before, nil
	}
	if list.Numbered {
		list.Start, list.Markers = numbering(e, items)
	}
	return append(before, list), nil
}
