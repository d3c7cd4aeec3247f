package doc

import "slices"

// Blank gives the pupil's view of blocks: the same tree with every solution taken out.
// No renderer ever sees what it removes, so no format can leak it.
func Blank(blocks []Block) []Block {
	return rewriter{
		text: func(text Text) Text { return without(text, func(span Span) bool { return span.Style.Has(Solution) }) },
		layers: func(layers []*Layer) []*Layer {
			return without(layers, func(layer *Layer) bool { return layer.Solution })
		},
		hide: true,
	}.blocks(blocks)
}

// Relinked gives the same tree with the address of every link changed.
func Relinked(blocks []Block, change func(address string) string) []Block {
	relink := func(span Span) Span {
		if span.Link != "" {
			span.Link = change(span.Link)
		}
		return span
	}
	return rewriter{text: func(text Text) Text { return mapped(text, relink) }, layers: slices.Clone[[]*Layer]}.blocks(blocks)
}

// rewriter copies a tree, changing its texts and layers.
type rewriter struct {
	text   func(Text) Text
	layers func([]*Layer) []*Layer
	hide   bool // what is written in an Answer
}

func (r rewriter) blocks(blocks []Block) []Block { return mapped(blocks, r.block) }

func (r rewriter) block(block Block) Block {
	switch b := block.(type) {
	case *Answer:
		if r.hide {
			return &Answer{Lines: b.Lines}
		}
		return &Answer{b.Lines, r.text(b.Solution)}
	case *Heading:
		return &Heading{b.Level, r.text(b.Text)}
	case *Paragraph:
		return &Paragraph{r.text(b.Text), b.Voice}
	case *List:
		return &List{b.Numbered, b.Start, mapped(b.Items, r.blocks)}
	case *Note:
		return &Note{r.blocks(b.Blocks)}
	case *Reveal:
		return &Reveal{b.Label, r.blocks(b.Blocks)}
	case *PaperOnly:
		return &PaperOnly{r.blocks(b.Blocks)}
	case *Grid:
		return &Grid{b.Columns, mapped(b.Cells, r.blocks)}
	case *Table:
		table := *b
		table.Rows = mapped(b.Rows, func(row Row) Row { return Row{mapped(row.Cells, r.text), row.Ruled} })
		if b.Head != nil {
			table.Head = mapped(b.Head, r.text)
		}
		return &table
	case *Figure:
		return &Figure{Drawing{b.Drawing.Size, r.layers(b.Drawing.Layers)}, b.Alt, r.text(b.Caption)}
	}
	return block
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
