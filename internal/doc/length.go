// Package doc is the document model: what content builds and render draws.
// It knows neither puzzles nor file formats.
package doc

// Length is a distance on paper, in millimetres.
type Length float64

// Units of length.
const (
	MM   Length = 1
	Inch Length = 25.4
	Pt   Length = Inch / 72
)

// Points gives the length in typographic points.
func (l Length) Points() float64 { return float64(l / Pt) }

// Point is a position; the origin is at the top left and Y grows downwards.
type Point struct{ X, Y Length }

// Pos is shorthand for a Point.
func Pos(x, y Length) Point { return Point{x, y} }

// Add moves p by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Size is a width and a height.
type Size struct{ W, H Length }

// Turned swaps the sides.
func (s Size) Turned() Size { return Size{s.H, s.W} }

// Rect is an upright rectangle, placed by its top left corner.
type Rect struct{ X, Y, W, H Length }

// Area is shorthand for a Rect.
func Area(x, y, w, h Length) Rect { return Rect{x, y, w, h} }

// Inset shrinks r by d on every side.
func (r Rect) Inset(d Length) Rect { return Rect{r.X + d, r.Y + d, r.W - 2*d, r.H - 2*d} }

// Centre is the middle of r.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Right is the X of the right edge.
func (r Rect) Right() Length { return r.X + r.W }

// Bottom is the Y of the bottom edge.
func (r Rect) Bottom() Length { return r.Y + r.H }

// Holds reports whether o lies wholly inside r.
func (r Rect) Holds(o Rect) bool {
	return r.X <= o.X && r.Y <= o.Y && o.Right() <= r.Right() && o.Bottom() <= r.Bottom()
}

// Meets reports whether the two overlap.
func (r Rect) Meets(o Rect) bool {
	return r.X < o.Right() && o.X < r.Right() && r.Y < o.Bottom() && o.Y < r.Bottom()
}

// Turn counts quarter turns anticlockwise.
type Turn int

// The four ways up.
const (
	Upright Turn = iota
	TurnedLeft
	UpsideDown
	TurnedRight
)

// Apply turns an offset about the origin.
func (t Turn) Apply(p Point) Point {
	for range t {
		p = Point{p.Y, -p.X}
	}
	return p
}
