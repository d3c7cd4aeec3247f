package markup

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"

	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
)

const maxFootnotes = 500

// Footnotes are those of one page. The texts of its directives share them. The zero value is ready for use.
type Footnotes struct {
	page    *Template // nil while its front matter is read
	notes   []*footnote
	byLabel map[string]*footnote
}

// footnote is converted at its first mark, so its values are those that hold there.
type footnote struct {
	template *Template
	node     ast.Node
	made     *doc.Footnote
}

// defineFootnotes finds the definitions of a page, which may follow their marks.
func (c converter) defineFootnotes() error {
	f := c.scope.Footnotes
	if f == nil || f.page != nil {
		return nil
	}
	f.page, f.byLabel = c.template, map[string]*footnote{}
	return ast.Walk(c.template.root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		definition, is := node.(*extast.Footnote)
		if !is || !entering {
			return ast.WalkContinue, nil
		}
		label := strings.ToLower(string(definition.Ref))
		if f.byLabel[label] != nil {
			return ast.WalkContinue, c.warn(fault.New("markdown.footnote-twice", message.Quote("text", "[^"+label+"]")), node)
		}
		note, err := f.add(c.template, node)
		f.byLabel[label] = note
		return ast.WalkContinue, err
	})
}

func (f *Footnotes) add(template *Template, node ast.Node) (*footnote, error) {
	if len(f.notes) == maxFootnotes {
		return nil, template.locate(tooMany(maxFootnotes, "markdown.too-many-footnotes"), node)
	}
	note := &footnote{template: template, node: node}
	f.notes = append(f.notes, note)
	return note, nil
}

// Unprinted gives a warning for each note that no mark in the finished blocks leads to.
func (f *Footnotes) Unprinted(blocks []doc.Block) (warnings []*fault.Error) {
	if len(f.notes) == 0 {
		return nil
	}
	printed := doc.FootnotesOf(blocks)
	for _, note := range f.notes {
		if !slices.Contains(printed, note.made) {
			warnings = append(warnings, fault.New("markdown.footnote-unused").At(note.template.source.File, note.template.line(note.node)))
		}
	}
	return warnings
}

// footnoteList prints nothing where the definitions stand.
func (c converter) footnoteList(list *extast.FootnoteList) error {
	if c.scope.Footnotes == nil {
		return c.template.locate(fault.New("markdown.footnote"), list.FirstChild())
	}
	return nil
}

func (s *spans) footnoteMark(mark *footnoteMark) error {
	if s.scope.Footnotes == nil {
		return fault.New("markdown.footnote")
	}
	if note := s.scope.Footnotes.byLabel[strings.ToLower(mark.label)]; note != nil {
		return s.mark(note, mark.label)
	}
	typed := "[^" + mark.label + "]"
	if err := s.warn(fault.New("markdown.no-such-footnote", message.Text("mark", message.Clip(typed))), mark); err != nil {
		return err
	}
	return s.writeOwn(typed, 0)
}

// noteInLine stays as it was typed if it is not closed, or where there can be no notes.
func (s *spans) noteInLine(node *noteInLine) error {
	f := s.scope.Footnotes
	if f == nil || f.page == nil || !node.HasChildren() {
		s.write("^[", 0)
		err := s.children(node, 0, "")
		if node.HasChildren() {
			s.write("]", 0)
		}
		return err
	}
	note, err := f.add(s.template, node)
	if err != nil {
		return err
	}
	return s.mark(note, "")
}

func (s *spans) mark(note *footnote, label string) (err error) {
	if note.made == nil {
		note.made = &doc.Footnote{Label: label} // first, since it may refer to itself
		own := converter{template: note.template, scope: s.scope}
		if note.node.Type() == ast.TypeInline {
			note.made.Blocks, err = own.paragraph(note.node)
		} else {
			note.made.Blocks, err = own.blocks(note.node)
		}
	}
	if len(s.text) > 0 && s.text[len(s.text)-1].Footnote() != nil { // or notes 1 and 2 would read as 12
		s.text = append(s.text, doc.Span{Text: ",", Style: s.style | doc.Raised})
	}
	span := doc.InsetSpan(note.made, "*")
	span.Style = s.style
	s.text = append(s.text, span)
	return err
}
