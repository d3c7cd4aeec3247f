package doc

import "slices"

// Blank gives the pupil's view of blocks: the same tree with every solution taken out.
// No renderer ever sees what it removes, so no format can leak it.
func Blank(blocks []Block) []Block { return mapped(blocks, blankBlock) }

func blankBlock(block Block) Block {
	switch b := block.(type) {
	case *Answer:
		return &Answer{Lines: b.Lines}
	case *Paragraph:
		return &Paragraph{blankText(b.Text), b.Voice}
	case *List:
		return &List{b.Numbered, b.Start, mapped(b.Items, Blank)}
	case *Note:
		return &Note{Blank(b.Blocks)}
	case *Grid:
		return &Grid{b.Columns, mapped(b.Cells, Blank)}
	case *Table:
		table := *b
		table.Rows = mapped(b.Rows, func(row Row) Row { return Row{mapped(row.Cells, blankText), row.Ruled} })
		return &table
	case *Figure:
		figure := *b
		figure.Drawing.Layers = without(b.Drawing.Layers, func(layer *Layer) bool { return layer.Solution })
		return &figure
	}
	return block
}

func blankText(text Text) Text {
	return without(text, func(span Span) bool { return span.Style.Has(Solution) })
}

func without[T any](items []T, drop func(T) bool) []T {
	if !slices.ContainsFunc(items, drop) {
		return items
	}
	return slices.DeleteFunc(slices.Clone(items), drop)
}

func mapped[From, To any](items []From, change func(From) To) []To {
	changed := make([]To, len(items))
	for i, item := range items {
		changed[i] = change(item)
	}
	return changed
}
