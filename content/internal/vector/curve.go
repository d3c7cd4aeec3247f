package vector

import (
	"cmp"
	"math"

	"printkit/internal/doc"
)

// curve draws a path or a basic shape. Its points are put in their places at once, so that files round them on the drawing's scale.
func (r *reader) curve(e *element, c context) []doc.Shape {
	trace := r.outline(e, c)
	least, most := c.matrix.Stretch()
	paint := c.paint(doc.Length(most))
	if e.name == "line" {
		paint.Fill = doc.NoInk
	}
	if len(trace) < 2 || paint.Fill == doc.NoInk && paint.Stroke == doc.NoInk {
		r.spend(e, cost{points: len(trace)})
		return nil
	}
	r.checkReach(e, paint.Width)
	if paint.Dash != nil {
		r.checkReach(e, paint.Dash.Offset)
		r.checkReach(e, paint.Dash.Lengths...)
	}
	if paint.Stroke == doc.NoInk || least > 0.99*most {
		return []doc.Shape{doc.Curve{Steps: r.placed(e, trace, c.matrix), Paint: paint}}
	}
	// The pen is stretched more one way than the other, which takes a group.
	stretched := doc.Curve{Steps: r.placed(e, trace, doc.Scaling(most, most)), Paint: paint}
	return []doc.Shape{r.transformed(e, c.matrix, most, stretched)}
}

// transformed applies a matrix to shapes that have been scaled already.
func (r *reader) transformed(e *element, m doc.Matrix, scaled float64, shapes ...doc.Shape) doc.Group {
	m = doc.Scaling(1/scaled, 1/scaled).Then(m)
	r.checkReach(e, m.E, m.F, doc.Length(math.Abs(m.A)+math.Abs(m.B)+math.Abs(m.C)+math.Abs(m.D)))
	return doc.Group{Transform: m, Shapes: shapes}
}

// placed transforms a trace, and holds it to the limits.
func (r *reader) placed(e *element, trace doc.Trace, m doc.Matrix) doc.Trace {
	r.spend(e, cost{points: len(trace)})
	trace = trace.Transformed(m)
	for _, s := range trace {
		r.checkReach(e, s.To.X, s.To.Y, s.Handles[0].X, s.Handles[0].Y, s.Handles[1].X, s.Handles[1].Y)
	}
	return trace
}

// outline is in user units.
func (r *reader) outline(e *element, c context) (trace doc.Trace) {
	switch e.name {
	case "path":
		trace, ok := parsePath(e.attributes["d"])
		if !ok {
			r.omit(e, Unreadable, "d")
		}
		return trace
	case "rect":
		if area, radii := r.area(e, c), r.radii(e, c); area.W > 0 && area.H > 0 {
			return doc.RoundedRect(area, radii.X, radii.Y)
		}
	case "circle":
		radius := r.length(e, "r", c.diagonal(), c.font.size)
		return ellipse(r.point(e, c, "cx", "cy"), doc.Pos(radius, radius))
	case "ellipse":
		return ellipse(r.point(e, c, "cx", "cy"), r.radii(e, c))
	case "line":
		trace.MoveTo(r.point(e, c, "x1", "y1"))
		trace.LineTo(r.point(e, c, "x2", "y2"))
	case "polyline", "polygon":
		return r.polyline(e)
	default:
		r.omit(e, Unsupported, e.name)
	}
	return trace
}

// radii lets either stand for both.
func (r *reader) radii(e *element, c context) doc.Point {
	radii := r.point(e, c, "rx", "ry")
	if e.attributes["rx"] == "" || e.attributes["ry"] == "" {
		radii = doc.Pos(cmp.Or(radii.X, radii.Y), cmp.Or(radii.Y, radii.X))
	}
	if radii.X <= 0 || radii.Y <= 0 {
		return doc.Point{}
	}
	return radii
}

// ellipse starts at the right, as SVG's dashes do.
func ellipse(centre, radii doc.Point) doc.Trace {
	if radii.X <= 0 {
		return nil
	}
	place := doc.Rotation(90).Then(doc.Scaling(float64(radii.X), float64(radii.Y))).Then(doc.Translation(centre))
	return doc.Ellipse(doc.Point{}, 1, 1, doc.Paint{}).Steps.Transformed(place)
}

func (r *reader) polyline(e *element) doc.Trace {
	if e.attributes["points"] == "" {
		return nil
	}
	trace, ok := parsePath("M" + e.attributes["points"])
	if !ok {
		r.omit(e, Unreadable, "points")
	}
	if e.name == "polygon" && len(trace) > 0 {
		trace.Close()
	}
	return trace
}
