package markup

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"

	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/words"
)

func (c converter) blocks(parent ast.Node) ([]doc.Block, error) {
	var blocks []doc.Block
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		longer, err := c.block(node, blocks)
		if err == nil {
			blocks = longer
		} else if err := c.fail(err, node); err != nil {
			return nil, err
		}
	}
	return withSides(blocks), nil
}

// block appends what one node makes.
func (c converter) block(node ast.Node, blocks []doc.Block) ([]doc.Block, error) {
	switch n := node.(type) {
	case *ast.Heading:
		text, err := c.inlines(n)
		if err == nil && strings.TrimSpace(text.String()) == "" {
			err = fault.New("markdown.empty-heading")
		}
		return append(blocks, &doc.Heading{Level: n.Level, Text: text}), err
	case *ast.Paragraph, *ast.TextBlock:
		made, err := c.paragraph(n)
		return append(blocks, made...), err
	case *ast.List:
		list, err := c.list(n)
		return append(blocks, list), err
	case *ast.Blockquote:
		inner, err := c.blocks(n)
		return append(blocks, &doc.Note{Blocks: inner}), err
	case *ast.ThematicBreak:
		return append(blocks, &doc.Rule{}), nil
	case *ast.CodeBlock:
		return append(blocks, &doc.Code{Text: c.rawLines(n)}), nil
	case *ast.FencedCodeBlock:
		return c.fenced(n, blocks)
	case *extast.Table:
		table, err := c.table(n)
		return append(blocks, table), err
	case *ast.HTMLBlock:
		markup := c.rawLines(n)
		if n.HasClosure() {
			markup += string(n.ClosureLine.Value(c.template.bytes))
		}
		if pageBreakComment.MatchString(markup) {
			return append(blocks, &doc.PageBreak{}), nil
		}
		return blocks, unlessComment(markup)
	case *ast.LinkReferenceDefinition:
		return blocks, nil
	case *extast.FootnoteList:
		return blocks, c.footnoteList(n)
	}
	return nil, fault.New("markdown.unknown-block", message.Text("kind", node.Kind().String()))
}

func (c converter) fenced(node *ast.FencedCodeBlock, before []doc.Block) ([]doc.Block, error) {
	body := words.Source{Text: c.rawLines(node), File: c.template.source.File, Line: c.template.line(node) + 1}
	if !c.isClosed(node) {
		return nil, fault.New("markdown.open-fence")
	}
	if node.Info == nil || c.scope.Fence == nil {
		return append(before, &doc.Code{Text: body.Text}), nil
	}
	return c.scope.Fence(Fence{string(node.Info.Segment.Value(c.template.bytes)), body}, before)
}

// isClosed looks at the line after a block's last, since goldmark lets an open one run to the end.
func (c converter) isClosed(node *ast.FencedCodeBlock) bool {
	_, rest, _ := strings.Cut(c.template.source.Text[max(node.Pos(), 0):], "\n")
	if lines := node.Lines(); lines.Len() > 0 {
		rest = c.template.source.Text[min(lines.At(lines.Len()-1).Stop, len(c.template.source.Text)):]
	}
	rest = strings.TrimLeft(rest, "> \t")
	return strings.HasPrefix(rest, "```") || strings.HasPrefix(rest, "~~~")
}

func (c converter) rawLines(node ast.Node) string {
	return strings.TrimSuffix(string(node.Lines().Value(c.template.bytes)), "\n")
}

var (
	comments         = regexp.MustCompile(`(?s)<!--.*?-->`)
	pageBreakComment = regexp.MustCompile(`(?i)^\s*<!--\s*(page[ -]?break|new ?page)\s*-->\s*$`)
)

// unlessComment refuses any HTML but a comment, which its writer means to stay unprinted.
func unlessComment(markup string) error {
	rest := strings.TrimSpace(comments.ReplaceAllString(markup, ""))
	if rest == "" {
		return nil
	}
	first, _, _ := strings.Cut(rest, "\n")
	return fault.New("markdown.html", message.Text("text", message.Clip(first)))
}

// paragraph also gives the blocks of a slot that stands alone, and sets images between the lines of text.
func (c converter) paragraph(node ast.Node) ([]doc.Block, error) {
	if p, ok := node.FirstChild().(*placeholder); ok && node.ChildCount() == 1 {
		if value, err := c.value(p); err != nil || value.IsSlot {
			return value.Blocks, err
		}
	}
	var blocks []doc.Block
	run := spans{converter: c}
	flush := func() {
		if text := run.trimmed(); len(text) > 0 {
			blocks = append(blocks, &doc.Paragraph{Text: text})
		}
		run.text = nil
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		if image, ok := child.(*ast.Image); ok {
			apart, err := run.imageInParagraph(image)
			if err != nil {
				return nil, c.template.locate(err, image)
			}
			if apart != nil {
				flush()
				blocks = append(blocks, apart)
			}
		} else if text, ok := child.(*ast.Text); ok && slices.Contains([]string{`\newpage`, `\pagebreak`}, string(text.Value(c.template.bytes))) {
			flush()
			blocks = append(blocks, &doc.PageBreak{})
		} else if err := run.add(child); err != nil {
			return nil, err
		}
	}
	flush()
	return blocks, nil
}

func (c converter) list(node *ast.List) (*doc.List, error) {
	list := &doc.List{Numbered: node.IsOrdered(), Start: node.Start}
	for item := node.FirstChild(); item != nil; item = item.NextSibling() {
		blocks, err := c.blocks(item)
		if err != nil {
			return nil, err
		}
		list.Items = append(list.Items, blocks)
	}
	return list, nil
}

var alignments = map[extast.Alignment]doc.Align{extast.AlignCenter: doc.Centre, extast.AlignRight: doc.Right}

func (c converter) table(node *extast.Table) (*doc.Table, error) {
	table := &doc.Table{AnyWidth: c.scope.Report != nil}
	for _, alignment := range node.Alignments {
		table.Columns = append(table.Columns, doc.Column{Align: alignments[alignment]})
	}
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		if c.cellsWritten(row) > len(table.Columns) {
			return nil, c.template.locate(fault.New("markdown.extra-cells", message.Number("columns", len(table.Columns))), row)
		}
		var cells []doc.Text
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			text, err := c.inlines(cell)
			if err != nil {
				return nil, err
			}
			cells = append(cells, text)
		}
		if row == node.FirstChild() {
			table.Head = cells
		} else {
			table.Rows = append(table.Rows, doc.Row{Cells: cells})
		}
	}
	return table, nil
}

// cellsWritten counts a row's cells in the source, since goldmark drops those past the last column.
func (c converter) cellsWritten(row ast.Node) int {
	first := row.FirstChild()
	if first == nil || first.Lines().Len() == 0 {
		return 0
	}
	line, _, _ := strings.Cut(c.template.source.Text[first.Lines().At(0).Start:], "\n")
	return 1 + strings.Count(strings.TrimRight(strings.ReplaceAll(line, `\|`, "."), "| \t"), "|")
}
