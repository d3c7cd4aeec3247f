package markup

import (
	"iter"
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/words"
)

// Definitions are the "[label]: address" lines of one page. The texts of its directives share them. The zero value is ready for use.
type Definitions struct {
	page *Template
	all  []*ast.LinkReferenceDefinition
	used map[string]bool // by label
}

func (d *Definitions) begin(page *Template) {
	if d != nil && d.page == nil {
		d.page, d.all, d.used = page, page.definitions(), map[string]bool{}
		page.noteLabels(d.used, func(int) bool { return false })
	}
}

// ParseLine is like the function of that name, but knows the page's links.
func (d *Definitions) ParseLine(source words.Source) *Template {
	if len(d.all) == 0 {
		return ParseLine(source)
	}
	t := parse(definedParser{lineParser, d.all}, source)
	t.noteLabels(d.used, func(int) bool { return false })
	return t
}

// Unused gives a warning for each that no link uses, unless it is written as a comment, like "[//]: # (a remark)".
func (d *Definitions) Unused() (warnings []*fault.Error) {
	for _, definition := range unused(d.all, d.used) {
		label := string(definition.Label)
		if !slices.Contains([]string{"", "#"}, string(definition.Destination)) && label != "//" && label != "comment" {
			warning := fault.New("markdown.definition-unused", message.Quote("text", "["+label+"]"))
			warnings = append(warnings, warning.At(d.page.source.File, d.page.line(definition)))
		}
	}
	return warnings
}

// definedParser knows definitions that stand in another text.
type definedParser struct {
	parser.Parser
	definitions []*ast.LinkReferenceDefinition
}

func (p definedParser) Parse(reader text.Reader, _ ...parser.ParseOption) ast.Node {
	context := parser.NewContext()
	for _, definition := range p.definitions {
		context.AddReference(parser.NewReference(definition.Label, definition.Destination, definition.Title))
	}
	return p.Parser.Parse(reader, parser.WithContext(context))
}

// withoutDefinitions empties those that no link uses, or only one that is gone: they are comments, or belong to an answer.
// A directive's links are written out in full, and need none.
func (t *Template) withoutDefinitions(isGone func(at int) bool) (edits []edit) {
	used := map[string]bool{}
	t.noteLabels(used, isGone)
	for _, definition := range unused(t.definitions(), used) {
		edits = append(edits, edit{stretch{definition.Pos(), t.endOf(definition)}, []doc.Piece{{Text: "<!-- -->"}}})
	}
	return edits
}

func (t *Template) definitions() (all []*ast.LinkReferenceDefinition) {
	for node := range descendants(t.root) {
		if definition, is := node.(*ast.LinkReferenceDefinition); is {
			all = append(all, definition)
		}
	}
	return all
}

// noteLabels adds those that the links and images of a text refer to.
func (t *Template) noteLabels(used map[string]bool, isGone func(at int) bool) {
	for node := range descendants(t.root) {
		var reference *ast.ReferenceLink
		switch n := node.(type) {
		case *ast.Link:
			reference = n.Reference
		case *ast.Image:
			reference = n.Reference
		}
		if reference != nil && !isGone(max(node.Pos(), 0)) {
			used[util.ToLinkReference(reference.Value)] = true
		}
	}
}

// unused includes each that repeats a label, since the first one counts.
func unused(all []*ast.LinkReferenceDefinition, used map[string]bool) (others []*ast.LinkReferenceDefinition) {
	seen := map[string]bool{}
	for _, definition := range all {
		label := util.ToLinkReference(definition.Label)
		if seen[label] || !used[label] {
			others = append(others, definition)
		}
		seen[label] = true
	}
	return others
}

func descendants(root ast.Node) iter.Seq[ast.Node] {
	return func(yield func(ast.Node) bool) {
		_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // the visitor never fails
			if entering && !yield(node) {
				return ast.WalkStop, nil
			}
			return ast.WalkContinue, nil
		})
	}
}
