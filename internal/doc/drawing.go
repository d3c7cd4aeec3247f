package doc

// Ink names a colour by its purpose.
type Ink uint8

// The inks. Every one from Black to Pen survives a photocopier; Tint and Panel may vanish.
const (
	NoInk  Ink = iota
	Black      // text
	Soft       // lesser text, and fine lines
	Accent     // headings, heads, region marks
	Signal     // the key, and what changed
	Pen        // solutions
	Tint       // the ground of a region
	Panel      // the ground of a note or header
	White      // the paper
)

// Drawing is plain shapes and text. Layout may scale it, but never below legible type.
type Drawing struct {
	Size   Size
	Layers []*Layer // from back to front
}

// Layer is a group of shapes.
type Layer struct {
	Shapes   []Shape
	Draw     func(onto *Layer) // takes the place of Shapes where a document has too many to hold
	Shared   bool              // many drawings hold this very layer, so a file may store it once
	Solution bool              // shown in the key only
}

// Add appends shapes.
func (l *Layer) Add(shapes ...Shape) { l.Shapes = append(l.Shapes, shapes...) }

// All gives the layer's shapes, whether it holds them or draws them.
func (l *Layer) All() []Shape {
	if l.Draw == nil {
		return l.Shapes
	}
	var drawn Layer
	l.Draw(&drawn)
	return drawn.Shapes
}

// Shape is a Box, Discs, Path or Label.
//
//sumtype:decl
type Shape interface{ shape() }

// Paint says how a shape is filled and outlined.
type Paint struct {
	Fill, Stroke Ink
	Width        Length
	Dashed       bool
}

// Filled paints the inside only.
func Filled(ink Ink) Paint { return Paint{Fill: ink} }

// Stroked paints the outline only.
func Stroked(ink Ink, width Length) Paint { return Paint{Stroke: ink, Width: width} }

// Box is a rectangle, with round corners if Radius is set.
type Box struct {
	Rect   Rect
	Radius Length
	Paint  Paint
	Cut    bool // its outline is to be cut along
}

// Discs are circles of one size.
type Discs struct {
	Centres []Point
	Radius  Length
	Paint   Paint
}

// Path joins points with straight lines; it is closed if filled.
type Path struct {
	Points []Point
	Paint  Paint
}

// Line is a path of two points.
func Line(from, to Point, paint Paint) Path { return Path{[]Point{from, to}, paint} }

// Label is one line of text. At is level with the middle of its capitals and digits.
type Label struct {
	At    Point
	Text  string
	Size  Length
	Style Style
	Align Align
	Ink   Ink
	Turn  Turn
}

func (Box) shape()   {}
func (Discs) shape() {}
func (Path) shape()  {}
func (Label) shape() {}
