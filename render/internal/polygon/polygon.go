// Package polygon turns curves and strokes into straight-sided shapes.
package polygon

import (
	"math"

	"printkit/internal/doc"
)

// Line is one piece of a trace, in straight steps. No point repeats the one before.
type Line struct {
	Points []doc.Point
	Closed bool // its last point joins its first
}

func (l *Line) add(p doc.Point) {
	if len(l.Points) == 0 || l.Points[len(l.Points)-1] != p {
		l.Points = append(l.Points, p)
	}
}

// Flatten follows a trace in straight steps that stray from it by no more than the tolerance.
func Flatten(trace doc.Trace, tolerance doc.Length) []Line {
	var lines []Line
	for _, step := range trace {
		switch last := len(lines) - 1; {
		case step.Verb == doc.MoveTo || last < 0:
			lines = append(lines, Line{})
		case lines[last].Closed:
			lines = append(lines, Line{Points: []doc.Point{lines[last].Points[0]}})
		}
		line := &lines[len(lines)-1]
		if step.Verb == doc.CurveTo && len(line.Points) > 0 {
			line.curve(step, tolerance)
		}
		if step.Verb != doc.Close || len(line.Points) == 0 {
			line.add(step.To)
		}
		line.Closed = step.Verb == doc.Close
		if end := len(line.Points) - 1; line.Closed && end > 0 && line.Points[end] == line.Points[0] {
			line.Points = line.Points[:end]
		}
	}
	return lines
}

// curve adds the points between a curve's ends. How many it needs follows from how sharply its handles bend.
func (l *Line) curve(step doc.Step, tolerance doc.Length) {
	const mostSteps = 256
	a, b, c, d := l.Points[len(l.Points)-1], step.Handles[0], step.Handles[1], step.To
	bend := max(distance(between(a, c, 0.5), b), distance(between(b, d, 0.5), c))
	steps := int(min(math.Ceil(math.Sqrt(float64(1.5*bend/tolerance))), mostSteps))
	for i := 1; i < steps; i++ {
		t := doc.Length(i) / doc.Length(steps)
		middle := between(b, c, t)
		l.add(between(between(between(a, b, t), middle, t), between(middle, between(c, d, t), t), t))
	}
}

func between(from, to doc.Point, share doc.Length) doc.Point {
	return doc.Pos(from.X+(to.X-from.X)*share, from.Y+(to.Y-from.Y)*share)
}

func distance(a, b doc.Point) doc.Length {
	x, y := b.X-a.X, b.Y-a.Y
	return doc.Length(math.Sqrt(float64(x*x + y*y)))
}

// Bounds holds all of a trace once it is transformed, with its handles.
func Bounds(trace doc.Trace, m doc.Matrix) doc.Rect {
	if len(trace) == 0 {
		return doc.Rect{}
	}
	low := m.Apply(trace[0].To)
	high := low
	take := func(p doc.Point) {
		p = m.Apply(p)
		low, high = doc.Pos(min(low.X, p.X), min(low.Y, p.Y)), doc.Pos(max(high.X, p.X), max(high.Y, p.Y))
	}
	for _, step := range trace {
		if step.Verb == doc.CurveTo {
			take(step.Handles[0])
			take(step.Handles[1])
		}
		if step.Verb != doc.Close {
			take(step.To)
		}
	}
	return doc.Area(low.X, low.Y, high.X-low.X, high.Y-low.Y)
}

// Inside reports whether filling the lines would cover a point.
func Inside(lines []Line, evenOdd bool, p doc.Point) bool {
	winding := 0
	for _, line := range lines {
		from := line.Points[len(line.Points)-1]
		for _, to := range line.Points {
			if (from.Y <= p.Y) != (to.Y <= p.Y) && between(from, to, (p.Y-from.Y)/(to.Y-from.Y)).X > p.X {
				winding += int(math.Copysign(1, float64(to.Y-from.Y)))
			}
			from = to
		}
	}
	return winding%2 != 0 || winding != 0 && !evenOdd
}

// Near reports whether a point lies within reach of the lines.
func Near(lines []Line, reach doc.Length, p doc.Point) bool {
	for _, line := range lines {
		points := line.walk()
		for i := 1; i < len(points); i++ {
			from, way := points[i-1], direction(points[i-1], points[i])
			along := min(max((p.X-from.X)*way.X+(p.Y-from.Y)*way.Y, 0), distance(from, points[i]))
			if distance(moved(from, way, along), p) <= reach {
				return true
			}
		}
	}
	return false
}

// walk gives the points that a pen passes, and so the first again if the line is closed.
func (l Line) walk() []doc.Point {
	if count := len(l.Points); l.Closed && count > 1 {
		return append(l.Points[:count:count], l.Points[0])
	}
	return l.Points
}

// direction has length 1.
func direction(from, to doc.Point) doc.Point {
	length := distance(from, to)
	if length == 0 {
		return doc.Pos(1, 0)
	}
	return doc.Pos((to.X-from.X)/length, (to.Y-from.Y)/length)
}

func moved(from, way doc.Point, by doc.Length) doc.Point {
	return doc.Pos(from.X+way.X*by, from.Y+way.Y*by)
}

// Cropped is the part of a filled polygon that lies in an area (Sutherland and Hodgman's method).
func Cropped(points []doc.Point, area doc.Rect) []doc.Point {
	for _, depth := range []func(doc.Point) doc.Length{
		func(p doc.Point) doc.Length { return p.Y - area.Y },
		func(p doc.Point) doc.Length { return area.Bottom() - p.Y },
		func(p doc.Point) doc.Length { return p.X - area.X },
		func(p doc.Point) doc.Length { return area.Right() - p.X },
	} {
		var kept []doc.Point
		for i, to := range points {
			from := points[(i+len(points)-1)%len(points)]
			if a, b := depth(from), depth(to); (a < 0) != (b < 0) {
				kept = append(kept, between(from, to, a/(a-b)))
			}
			if depth(to) >= 0 {
				kept = append(kept, to)
			}
		}
		points = kept
	}
	return points
}
