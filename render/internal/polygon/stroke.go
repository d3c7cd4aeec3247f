package polygon

import (
	"math"
	"slices"

	"printkit/internal/doc"
)

// Stroke gives convex pieces that together cover what a pen would. All wind the same way, so their overlaps leave no hole.
// A piece's points last until the next piece.
func Stroke(lines []Line, paint doc.Paint, tolerance doc.Length, piece func([]doc.Point)) {
	s := stroker{paint: paint, half: paint.Width / 2, emit: piece}
	s.arcStep = max(2*math.Acos(max(0, 1-float64(tolerance/s.half))), 0.02)
	for _, line := range lines {
		switch dash := paint.Pattern(); {
		case len(line.Points) == 1:
			s.line(line, doc.Pos(1, 0))
		case dash != nil:
			s.dashes(line, dash)
		default:
			s.line(line, doc.Point{})
		}
	}
}

type stroker struct {
	paint   doc.Paint
	half    doc.Length // of the width
	arcStep float64    // in radians
	points  []doc.Point
	emit    func([]doc.Point)
}

func (s *stroker) dashes(line Line, dash *doc.Dash) {
	index, left := 0, dash.Lengths[0]-dash.Offset
	next := func() {
		index = (index + 1) % len(dash.Lengths)
		left += dash.Lengths[index]
	}
	for left < 0 {
		next()
	}
	points := line.walk()
	current := Line{Points: []doc.Point{points[0]}}
	var way doc.Point
	for i, to := range points[1:] {
		way = direction(points[i], to)
		rest := distance(points[i], to)
		for left < rest {
			rest, left = rest-left, 0
			at := moved(to, way, -rest)
			if index%2 == 0 {
				current.add(at)
				s.line(current, way)
			}
			current.Points = append(current.Points[:0], at)
			next()
		}
		left -= rest
		current.add(to)
	}
	if index%2 == 0 {
		s.line(current, way)
	}
}

// line strokes a line. If it is a mere point, it faces the given way.
func (s *stroker) line(line Line, way doc.Point) {
	points := line.walk()
	first := way
	for i, to := range points[1:] {
		from, next := points[i], direction(points[i], to)
		if i == 0 {
			first = next
		} else {
			s.corner(from, way, next)
		}
		way = next
		s.bar(from, to, way)
	}
	if line.Closed && len(points) > 1 {
		s.corner(points[0], way, first)
		return
	}
	s.end(points[0], doc.UpsideDown.Apply(first))
	s.end(points[len(points)-1], way)
}

func (s *stroker) bar(from, to, way doc.Point) {
	side := doc.TurnedLeft.Apply(way)
	s.piece(moved(from, side, s.half), moved(to, side, s.half), moved(to, side, -s.half), moved(from, side, -s.half))
}

func (s *stroker) end(at, outwards doc.Point) {
	switch {
	case s.paint.Round:
		s.fan(at, doc.TurnedLeft.Apply(outwards), math.Pi)
	case s.paint.Square:
		s.bar(at, moved(at, outwards, s.half), outwards)
	}
}

// corner fills the gap on the outside of a bend.
func (s *stroker) corner(at, in, out doc.Point) {
	angle := math.Atan2(float64(in.X*out.Y-in.Y*out.X), float64(in.X*out.X+in.Y*out.Y))
	outside := doc.TurnedLeft
	if angle < 0 {
		outside = doc.TurnedRight
	}
	from, to := moved(at, outside.Apply(in), s.half), moved(at, outside.Apply(out), s.half)
	switch mitre := 1 / math.Cos(angle/2); {
	case s.paint.Mitre == 0:
		s.fan(at, outside.Apply(in), angle)
	case mitre <= float64(s.paint.Mitre):
		s.piece(at, from, moved(from, in, s.half*doc.Length(math.Abs(math.Tan(angle/2)))), to)
	default:
		s.piece(at, from, to)
	}
}

// fan is a sector of the pen's tip, which turns clockwise from a direction.
func (s *stroker) fan(centre, from doc.Point, angle float64) {
	steps := max(1, int(math.Ceil(math.Abs(angle)/s.arcStep)))
	turn := doc.Rotation(angle / float64(steps) * 180 / math.Pi)
	s.points = append(s.points[:0], centre)
	for range steps + 1 {
		s.points = append(s.points, moved(centre, from, s.half))
		from = turn.Apply(from)
	}
	s.piece(s.points...)
}

func (s *stroker) piece(points ...doc.Point) {
	s.points = append(s.points[:0], points...)
	var area doc.Length
	origin := s.points[0]
	for i := 2; i < len(s.points); i++ {
		a, b := s.points[i-1], s.points[i]
		area += (a.X-origin.X)*(b.Y-origin.Y) - (a.Y-origin.Y)*(b.X-origin.X)
	}
	if area < 0 {
		slices.Reverse(s.points)
	}
	s.emit(s.points)
}
