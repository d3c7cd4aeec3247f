package doc

// Block is one of a closed set of parts that a document is made of.
// Blocks are never changed once built, so sheets may share them.
// The linter makes every switch over blocks name every kind.
//
//sumtype:decl
type Block interface{ block() }

// Heading opens a part; level 1 is the title.
type Heading struct {
	Level int
	Text  Text
}

// Voice is the job that a paragraph does.
type Voice uint8

// The voices.
const (
	Body  Voice = iota
	Lead        // the line under a title
	Aside       // a hint or a remark
)

// Paragraph is running text.
type Paragraph struct {
	Text  Text
	Voice Voice
}

// List is bulleted, or numbered from Start.
type List struct {
	Numbered bool
	Start    int
	Items    [][]Block
}

// Note sets blocks apart from the text around them.
type Note struct{ Blocks []Block }

// Code is text whose spaces and line ends matter.
type Code struct{ Text string }

// Rule is a line between parts.
type Rule struct{}

// PageBreak starts a new page.
type PageBreak struct{}

// Figure is a drawing with the words that stand for it.
type Figure struct {
	Drawing Drawing
	Alt     string
	Caption Text
}

// ImageKind is a bitmap's file type.
type ImageKind string

// The bitmap types.
const (
	PNG  ImageKind = "png"
	JPEG ImageKind = "jpeg"
)

// Image is a user's bitmap.
type Image struct {
	Kind    ImageKind
	Data    []byte
	Load    func() ([]byte, error) // takes the place of Data where a run has too many pictures to hold
	Size    Size
	Alt     string
	Caption Text
}

// Bytes gives the picture's file.
func (i *Image) Bytes() ([]byte, error) {
	if i.Load != nil {
		return i.Load()
	}
	return i.Data, nil
}

// Answer is room to write in, and what belongs there.
type Answer struct {
	Lines    int
	Solution Text
}

// Reveal is folded away until the reader asks for it. Paper cannot fold, and leaves it out.
type Reveal struct {
	Label  string
	Blocks []Block
}

// PaperOnly is left out on a screen. It stands in for what a Reveal shows there.
type PaperOnly struct{ Blocks []Block }

// Fields are labelled lines to fill in, side by side: a name, a date.
type Fields struct{ Fields []Field }

// Field is one such line; Value may be printed on it already.
type Field struct {
	Label, Value string
	Share        int // of the width, against the other fields
}

// Grid sets cells side by side, at most Columns to a row. No cell is split across pages.
type Grid struct {
	Columns int
	Cells   [][]Block
}

// Figures lists the cells of a grid that holds one figure in each. It is nil for any other grid.
func (g *Grid) Figures() []*Figure {
	var figures []*Figure
	for _, cell := range g.Cells {
		if len(cell) != 1 {
			return nil
		}
		figure, ok := cell[0].(*Figure)
		if !ok {
			return nil
		}
		figures = append(figures, figure)
	}
	return figures
}

// Gallery sets figures side by side.
func Gallery(columns int, figures ...*Figure) *Grid {
	return &Grid{columns, mapped(figures, func(figure *Figure) []Block { return []Block{figure} })}
}

// Together keeps blocks on one page.
func Together(blocks ...Block) *Grid { return &Grid{Columns: 1, Cells: [][]Block{blocks}} }

func (*Heading) block()   {}
func (*Paragraph) block() {}
func (*List) block()      {}
func (*Note) block()      {}
func (*Code) block()      {}
func (*Rule) block()      {}
func (*PageBreak) block() {}
func (*Figure) block()    {}
func (*Image) block()     {}
func (*Answer) block()    {}
func (*Fields) block()    {}
func (*Grid) block()      {}
func (*Reveal) block()    {}
func (*PaperOnly) block() {}
func (*Table) block()     {}
