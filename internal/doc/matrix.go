package doc

import "math"

// Matrix takes (x, y) to (Ax + Cy + E, Bx + Dy + F), as in SVG. The zero value changes nothing.
type Matrix struct {
	A, B, C, D float64
	E, F       Length
}

// Translation moves by an offset.
func Translation(by Point) Matrix { return Matrix{A: 1, D: 1, E: by.X, F: by.Y} }

// Scaling stretches from the origin. A negative factor mirrors.
func Scaling(x, y float64) Matrix { return Matrix{A: x, D: y} }

// Rotation turns clockwise about the origin.
func Rotation(degrees float64) Matrix {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Matrix{A: cos, B: sin, C: -sin, D: cos}
}

// Placement scales, then turns about the origin, and then moves the origin to at.
func Placement(at Point, scale float64, turn Turn) Matrix {
	axis := turn.Apply(Pos(Length(scale), 0))
	return Matrix{float64(axis.X), float64(axis.Y), float64(-axis.Y), float64(axis.X), at.X, at.Y}
}

// Explicit is m, with the zero value spelt out as the identity.
func (m Matrix) Explicit() Matrix {
	if m == (Matrix{}) {
		return Matrix{A: 1, D: 1}
	}
	return m
}

// Apply transforms a point.
func (m Matrix) Apply(p Point) Point {
	m = m.Explicit()
	return Point{Length(m.A)*p.X + Length(m.C)*p.Y + m.E, Length(m.B)*p.X + Length(m.D)*p.Y + m.F}
}

// Then does m first, and next after it.
func (m Matrix) Then(next Matrix) Matrix {
	m, n := m.Explicit(), next.Explicit()
	origin := n.Apply(Point{m.E, m.F})
	return Matrix{n.A*m.A + n.C*m.B, n.B*m.A + n.D*m.B, n.A*m.C + n.C*m.D, n.B*m.C + n.D*m.D, origin.X, origin.Y}
}

// Inverse undoes m, which must not flatten the plane.
func (m Matrix) Inverse() Matrix {
	m = m.Explicit()
	area := m.A*m.D - m.B*m.C
	return Translation(Pos(-m.E, -m.F)).Then(Matrix{A: m.D / area, B: -m.B / area, C: -m.C / area, D: m.A / area})
}

// Stretch gives the least and the most that a length is scaled by, over all directions.
func (m Matrix) Stretch() (least, most float64) {
	m = m.Explicit()
	turning, mirroring := math.Hypot(m.A+m.D, m.B-m.C)/2, math.Hypot(m.A-m.D, m.B+m.C)/2
	return math.Abs(turning - mirroring), turning + mirroring
}
