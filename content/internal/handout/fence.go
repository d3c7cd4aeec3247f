package handout

import (
	"maps"
	"slices"
	"strings"

	"printkit/content/internal/markup"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
)

// codeLanguages are not taken for mistyped directives, whatever their blocks hold.
var codeLanguages = strings.Fields(`text txt plain plaintext console sh bash shell c cpp c++ cs csharp css csv diff go haskell html
	ini java javascript js json kotlin latex lua markdown md php pseudocode py python r ruby rust scratch sql swift tex toml ts typescript xml yaml yml`)

// fence runs a directive, or else keeps the block as code.
func (a *author) fence(fence markup.Fence, before []doc.Block) ([]doc.Block, error) {
	name, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(fence.Info)), " ")
	directive, known := directives()[name]
	if !known {
		if err := a.checkCode(name, fence); err != nil {
			return nil, err
		}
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

// checkCode refuses a block that was meant as a directive, and warns of one that may have been.
func (a *author) checkCode(name string, fence markup.Fence) error {
	if slices.Contains(codeLanguages, name) {
		return nil
	}
	_, near := fault.Nearest(name, names(directives()))
	if fields, err := markup.ParseFields(fence.Body); near || err == nil && len(fields) > 0 {
		return fault.New("handout.no-such-directive", message.Quote("text", name)).Choose(name, names(directives()))
	}
	a.warn(fault.New("handout.printed-as-code", message.Quote("text", name)).At(fence.Body.File, fence.Body.Line-1))
	return nil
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
		if last, is := before[len(before)-1].(*doc.Figure); is {
			row = []*doc.Figure{last}
		} else if last, is := before[len(before)-1].(*doc.Grid); is {
			row = last.Figures()
		}
	}
	if row == nil {
		given.check("beside", fault.New("handout.nothing-beside"))
		return nil
	}
	return append(before[:len(before)-1], doc.Gallery(min(len(row)+1, mostInARow), append(row, figure)...))
}

func names[T any](table map[string]T) []string { return slices.Sorted(maps.Keys(table)) }
