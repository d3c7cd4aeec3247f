package vector

import (
	"math"
	"strings"

	"printkit/internal/doc"
)

// pen follows path data.
type pen struct {
	scanner
	trace      doc.Trace
	at, start  doc.Point
	handle     doc.Point // the last one of the last curve
	lastLetter byte      // as a capital
}

// parsePath gives the steps up to the first error, as SVG asks. It stops once there are more than a file may have.
func parsePath(data string) (trace doc.Trace, ok bool) {
	p := pen{scanner: scanner{rest: data}}
	var command byte
	for !p.ended() && len(p.trace) <= maxPoints {
		switch {
		case strings.IndexByte("MmLlHhVvCcSsQqTtAaZz", p.rest[0]) >= 0:
			command, p.rest = p.rest[0], p.rest[1:]
		case command == 'M', command == 'm':
			command -= 'M' - 'L'
		case command == 'Z', command == 'z':
			return p.trace, false
		}
		if len(p.trace) == 0 && command != 'M' && command != 'm' {
			return nil, false
		}
		good := len(p.trace)
		p.step(command)
		if p.failed {
			return p.trace[:good], false
		}
	}
	return p.trace, true
}

func (p *pen) step(command byte) {
	letter, from := command, p.at
	var origin doc.Point
	if command >= 'a' {
		letter, origin = command-('a'-'A'), from
	}
	next := func() doc.Point { return p.point().Add(origin) }
	if p.lastLetter == 'Z' && letter != 'M' {
		p.trace.MoveTo(from)
	}
	switch letter {
	case 'M':
		p.start = next()
		p.trace.MoveTo(p.start)
	case 'L':
		p.trace.LineTo(next())
	case 'H':
		p.trace.LineTo(doc.Pos(origin.X+doc.Length(p.number()), from.Y))
	case 'V':
		p.trace.LineTo(doc.Pos(from.X, origin.Y+doc.Length(p.number())))
	case 'C':
		p.cubic(next(), next(), next())
	case 'S':
		p.cubic(p.mirroredAfter("CS"), next(), next())
	case 'Q':
		p.quadratic(next(), next())
	case 'T':
		p.quadratic(p.mirroredAfter("QT"), next())
	case 'A':
		arc{from: from, rx: p.number(), ry: p.number(), tilt: p.number(), large: p.flag(), clockwise: p.flag(), to: next()}.addTo(&p.trace)
	case 'Z':
		p.trace.Close()
	}
	p.at, p.lastLetter = p.trace[len(p.trace)-1].To, letter
	if letter == 'Z' {
		p.at = p.start
	}
}

// mirroredAfter gives the handle that carries on smoothly from a curve of one of these kinds.
func (p *pen) mirroredAfter(letters string) doc.Point {
	if strings.IndexByte(letters, p.lastLetter) < 0 {
		return p.at
	}
	return between(p.handle, p.at, 2)
}

func between(from, to doc.Point, share doc.Length) doc.Point {
	return doc.Pos(from.X+(to.X-from.X)*share, from.Y+(to.Y-from.Y)*share)
}

func (p *pen) cubic(first, second, to doc.Point) {
	p.trace.CurveTo(first, second, to)
	p.handle = second
}

func (p *pen) quadratic(handle, to doc.Point) {
	p.trace.CurveTo(between(p.at, handle, 2.0/3), between(to, handle, 2.0/3), to)
	p.handle = handle
}

// arc is part of an ellipse, given by its ends.
type arc struct {
	from, to         doc.Point
	rx, ry, tilt     float64
	large, clockwise bool
}

// addTo squeezes the ellipse into a circle of radius 1, and goes round that in curves of at most a quarter turn.
func (a arc) addTo(trace *doc.Trace) {
	rx, ry := math.Abs(a.rx), math.Abs(a.ry)
	chord := doc.Rotation(-a.tilt).Apply(doc.Pos(a.to.X-a.from.X, a.to.Y-a.from.Y))
	x, y := float64(chord.X)/rx/2, float64(chord.Y)/ry/2 // from the chord's middle to its end
	half := math.Hypot(x, y)
	if curved := half > 1e-9 && half < math.MaxFloat64; !curved {
		trace.LineTo(a.to)
		return
	}
	if half > 1 { // too small to join the ends, so it grows
		rx, ry, x, y, half = rx*half, ry*half, x/half, y/half, 1
	}
	rise, sweep := math.Sqrt(1-half*half)/half, 2*math.Asin(half)
	if a.large {
		sweep = 2*math.Pi - sweep
	}
	if a.large == a.clockwise {
		rise = -rise
	}
	if !a.clockwise {
		sweep = -sweep
	}
	cx, cy := -y*rise, x*rise
	place := doc.Translation(doc.Pos(doc.Length(cx), doc.Length(cy))).Then(doc.Scaling(rx, ry)).
		Then(doc.Rotation(a.tilt)).Then(doc.Translation(between(a.from, a.to, 0.5)))
	at := func(angle, ahead float64) doc.Point {
		sin, cos := math.Sincos(angle)
		return place.Apply(doc.Pos(doc.Length(cos-ahead*sin), doc.Length(sin+ahead*cos)))
	}
	pieces := max(1, int(math.Ceil(math.Abs(sweep)/(math.Pi/2)-1e-9)))
	angle, each := math.Atan2(-y-cy, -x-cx), sweep/float64(pieces)
	handle := 4.0 / 3 * math.Tan(each/4)
	for range pieces {
		trace.CurveTo(at(angle, handle), at(angle+each, -handle), at(angle+each, 0))
		angle += each
	}
	(*trace)[len(*trace)-1].To = a.to
}
