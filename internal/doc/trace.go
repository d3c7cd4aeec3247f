package doc

// Trace is the way that a pen takes: lines and curves, in one piece or several. It starts with MoveTo.
type Trace []Step

// Step is one movement of the pen.
type Step struct {
	Verb    Verb
	Handles [2]Point // of a cubic Bézier curve
	To      Point
}

// Verb is the kind of a step.
type Verb uint8

// The verbs.
const (
	MoveTo Verb = iota
	LineTo
	CurveTo
	Close
)

// MoveTo starts a new piece.
func (t *Trace) MoveTo(to Point) { *t = append(*t, Step{Verb: MoveTo, To: to}) }

// LineTo draws a straight line.
func (t *Trace) LineTo(to Point) { *t = append(*t, Step{Verb: LineTo, To: to}) }

// CurveTo draws a cubic Bézier curve.
func (t *Trace) CurveTo(first, second, to Point) {
	*t = append(*t, Step{CurveTo, [2]Point{first, second}, to})
}

// Close joins the piece's end to its start.
func (t *Trace) Close() { *t = append(*t, Step{Verb: Close}) }

// Transformed gives a copy with every point moved by m.
func (t Trace) Transformed(m Matrix) Trace {
	moved := make(Trace, len(t))
	for i, step := range t {
		moved[i].Verb = step.Verb
		if step.Verb != Close {
			moved[i].To = m.Apply(step.To)
		}
		if step.Verb == CurveTo {
			moved[i].Handles = [2]Point{m.Apply(step.Handles[0]), m.Apply(step.Handles[1])}
		}
	}
	return moved
}

// RoundedRect goes clockwise round a rectangle whose corners are quarters of an ellipse.
func RoundedRect(r Rect, rx, ry Length) Trace {
	const handle = 0.5523 // where a Bézier curve's handles make it a quarter circle
	rx, ry = min(rx, r.W/2), min(ry, r.H/2)
	corners := [4]Point{{r.Right(), r.Y}, {r.Right(), r.Bottom()}, {r.X, r.Bottom()}, {r.X, r.Y}}
	ways := [5]Point{{rx, 0}, {0, ry}, {-rx, 0}, {0, -ry}, {rx, 0}} // into each corner, and so out of the one before
	trace := make(Trace, 0, 10)
	trace.MoveTo(Pos(r.X+rx, r.Y))
	for i, corner := range corners {
		along := func(way Point, share Length) Point { return corner.Add(Pos(way.X*share, way.Y*share)) }
		if side := [2]Length{r.W - 2*rx, r.H - 2*ry}[i%2]; side > 0 {
			trace.LineTo(along(ways[i], -1))
		}
		if rx > 0 || ry > 0 {
			trace.CurveTo(along(ways[i], handle-1), along(ways[i+1], 1-handle), along(ways[i+1], 1))
		}
	}
	trace.Close()
	return trace
}

// Ellipse is an upright ellipse.
func Ellipse(centre Point, rx, ry Length, paint Paint) Curve {
	return Curve{RoundedRect(Area(centre.X-rx, centre.Y-ry, 2*rx, 2*ry), rx, ry), paint}
}

// Curve is the same shape as a Curve.
func (b Box) Curve() Curve { return Curve{RoundedRect(b.Rect, b.Radius, b.Radius), b.Paint} }

// Curve is the same shape as a Curve.
func (p Path) Curve() Curve {
	trace := make(Trace, len(p.Points), len(p.Points)+1)
	for i, point := range p.Points {
		trace[i] = Step{Verb: LineTo, To: point}
	}
	if len(trace) > 0 {
		trace[0].Verb = MoveTo
		if p.Paint.Fill != NoInk {
			trace.Close()
		}
	}
	return Curve{trace, p.Paint}
}
