// Package handout turns a page of Markdown with directives into a document.
package handout

import (
	"maps"
	"slices"
	"strings"

	"printkit/content/internal/explain"
	"printkit/content/internal/markup"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/solver"
	"printkit/internal/words"
)

// author holds what a handout's directives and values share, as it is read from top to bottom.
type author struct {
	explain.Teacher
	shape   solver.Shape   // of the last board
	board   *solver.Board  // the last with coins
	key     *solver.Square // the last that was marked
	answers [][]doc.Block  // of the questions so far
}

// Build makes the handout NAME from its source.
func Build(t explain.Teacher, name string, source words.Source) (doc.Bundle, error) {
	a := &author{Teacher: t, shape: solver.ShapeOf(64)}
	page, err := phrase.FillPage(source, a.scope())
	if err != nil {
		return doc.Bundle{}, err
	}
	if len(a.answers) > 0 {
		page.Blocks = append(page.Blocks, &doc.PaperOnly{Blocks: []doc.Block{
			t.Heading(2, "handout.answers", nil), &doc.List{Numbered: true, Start: 1, Items: a.answers},
		}})
	}
	document := t.Document(name, doc.EachPupil, page)
	document.Prose, document.Formats = true, []doc.Format{doc.PDF, doc.Markdown, doc.HTML}
	return doc.Bundle{Documents: []doc.Document{document}}, nil
}

func (a *author) scope() markup.Scope { return markup.Scope{Value: a.value, Fence: a.fence} }

// fence runs a directive, or else keeps the block as code.
func (a *author) fence(fence markup.Fence, before []doc.Block) ([]doc.Block, error) {
	name, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(fence.Info)), " ")
	directive, known := directives()[name]
	if !known {
		return append(before, &doc.Code{Text: fence.Body.Text}), nil
	}
	given, err := readSettings(name, fence, directive.settings)
	if err != nil {
		return nil, err
	}
	made := directive.make(a, given)
	if figure, single := onlyFigure(made); single {
		if given.has("caption") {
			figure.Caption = a.text(given, "caption")
		}
		if given.yes("beside") {
			return beside(given, before, figure), given.err
		}
	}
	return append(before, made...), given.err
}

func onlyFigure(blocks []doc.Block) (*doc.Figure, bool) {
	if len(blocks) != 1 {
		return nil, false
	}
	figure, is := blocks[0].(*doc.Figure)
	return figure, is
}

// beside sets a figure next to the one before it.
func beside(given *settings, before []doc.Block, figure *doc.Figure) []doc.Block {
	const mostInARow = 4
	var row []*doc.Figure
	if len(before) > 0 {
		switch last := before[len(before)-1].(type) {
		case *doc.Figure:
			row = []*doc.Figure{last}
		case *doc.Grid:
			row = last.Figures()
		}
	}
	if row == nil {
		given.refuse("beside", "there is no figure just before this one", "remove this line, or the text between the two figures")
		return nil
	}
	return append(before[:len(before)-1], doc.Gallery(min(len(row)+1, mostInARow), append(row, figure)...))
}

func names[T any](table map[string]T) []string { return slices.Sorted(maps.Keys(table)) }
