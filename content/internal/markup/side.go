package markup

import (
	"slices"
	"unicode/utf8"

	"printkit/internal/doc"
)

// Side stands for blocks that go to the right of the text after them.
func Side(blocks ...doc.Block) doc.Block { return &doc.Beside{Side: blocks} }

// withSides gives each Side its text: the headings just before it, and what follows until something needs the whole width.
// Sides that follow one another share a column.
func withSides(blocks []doc.Block) []doc.Block {
	var arranged []doc.Block
	for len(blocks) > 0 {
		if !isSide(blocks[0]) {
			arranged, blocks = append(arranged, blocks[0]), blocks[1:]
			continue
		}
		var side []doc.Block
		for len(blocks) > 0 && isSide(blocks[0]) {
			side, blocks = append(side, blocks[0].(*doc.Beside).Side...), blocks[1:]
		}
		end := slices.IndexFunc(blocks, needsWholeWidth)
		if end < 0 {
			end = len(blocks)
		}
		kept, text := withoutLastHeadings(arranged), withoutLastHeadings(blocks[:end])
		blocks = blocks[len(text):]
		if len(text) == 0 {
			arranged = append(arranged, side...)
			continue
		}
		beside := &doc.Beside{Text: slices.Concat(arranged[len(kept):], text), Side: side}
		arranged = append(arranged[:len(kept)], beside)
	}
	return arranged
}

func isSide(block doc.Block) bool {
	beside, is := block.(*doc.Beside)
	return is && beside.Text == nil
}

func needsWholeWidth(block doc.Block) bool {
	switch b := block.(type) {
	case *doc.Heading, *doc.Paragraph, *doc.List, *doc.Code:
		return false
	case *doc.Table:
		return slices.ContainsFunc(b.Rows, holdsSentences)
	case *doc.Note:
		return b.Label != ""
	case *doc.Figure, *doc.Image, *doc.Grid, *doc.Beside, *doc.Rule, *doc.PageBreak, *doc.Game,
		*doc.Masthead, *doc.Answer, *doc.Fields, *doc.Reveal, *doc.PaperOnly, *doc.Shelf:
		return true
	}
	panic(doc.Unhandled(block))
}

func holdsSentences(row doc.Row) bool {
	const longestLabel = 40
	return slices.ContainsFunc(row.Cells, func(cell doc.Text) bool { return utf8.RuneCountInString(cell.String()) > longestLabel })
}

// withoutLastHeadings leaves out the headings at the end, which belong to what comes next. A title stays where it is.
func withoutLastHeadings(blocks []doc.Block) []doc.Block {
	for len(blocks) > 0 {
		if heading, is := blocks[len(blocks)-1].(*doc.Heading); !is || heading.Level == 1 {
			break
		}
		blocks = blocks[:len(blocks)-1]
	}
	return blocks
}
