package copier

import (
	"slices"

	"printkit/internal/doc"
	"printkit/render/internal/polygon"
)

// surface is what has been painted so far in one layer or group.
type surface struct {
	grounds []ground
	outer   *surface   // nil on bare paper
	place   doc.Matrix // on the outer surface
	probes  []probe    // what was asked of the outer surface
}

// probe is a look at the tone beneath a line of some width.
type probe struct {
	at    doc.Point
	width doc.Length
	found tone
}

// ground is a fill, a wide stroke, or a group of them.
type ground struct {
	bounds  doc.Rect
	lines   []polygon.Line // of a group, its clip
	evenOdd bool
	width   doc.Length // of a stroke
	tone    tone
	inner   []ground
	inwards doc.Matrix
}

const (
	tolerance  = 0.2 * doc.MM
	wideStroke = 0.7 * doc.MM // artwork draws a limb as a pale stroke on a wider dark one
	samples    = 7
)

func onPaper() *surface { return &surface{} }

func (s *surface) inside(place doc.Matrix) *surface { return &surface{outer: s, place: place} }

func (s *surface) toneAt(at doc.Point, width doc.Length) tone {
	if found, is := toneOf(s.grounds, at, width); is {
		return found
	}
	if s.outer == nil {
		return tone{grey: 1}
	}
	found := s.outer.toneAt(s.place.Apply(at), width)
	s.probes = append(s.probes, probe{at, width, found})
	return found
}

// toneOf looks only at the top so many grounds, so that a drawing of very many shapes stays quick.
func toneOf(grounds []ground, at doc.Point, width doc.Length) (found tone, is bool) {
	const deepest = 3000
	for i := len(grounds) - 1; i >= max(0, len(grounds)-deepest); i-- {
		switch g := &grounds[i]; {
		case g.inner != nil:
			within := g.inwards.Apply(at)
			if g.lines != nil && !polygon.Inside(g.lines, g.evenOdd, within) {
				continue
			}
			if found, is := toneOf(g.inner, within, width); is {
				return found, true
			}
		case !g.bounds.Holds(doc.Area(at.X, at.Y, 0, 0)):
		case g.width == 0 && polygon.Inside(g.lines, g.evenOdd, at), g.width > width && polygon.Near(g.lines, (g.width-width)/2, at):
			return g.tone, true
		}
	}
	return tone{}, false
}

func (s *surface) addGroup(inner []ground, group doc.Group) {
	if len(inner) > 0 {
		clip := polygon.Flatten(group.Clip, tolerance)
		s.grounds = append(s.grounds, ground{inner: inner, inwards: group.Transform.Inverse(), lines: clip, evenOdd: group.ClipEvenOdd})
	}
}

// curve paints a curve on the surface, and gives the paint that it took.
func (s *surface) curve(curve doc.Curve) doc.Paint {
	lines, bounds := polygon.Flatten(curve.Steps, tolerance), polygon.Bounds(curve.Steps, doc.Matrix{})
	var points []doc.Point
	for _, line := range lines {
		points = append(points, line.Points...)
	}
	width := curve.Paint.Width
	if curve.Paint.Fill != doc.NoInk { // look a little inside its edge, where it may only touch a neighbour
		width = max(width, min(bounds.W, bounds.H))
		for i, p := range points {
			points[i] = doc.Pos(p.X*0.9+bounds.Centre().X*0.1, p.Y*0.9+bounds.Centre().Y*0.1)
		}
	}
	paint := repainted(curve.Paint, s.tonesAt(points, width))
	s.add(lines, bounds, curve.Paint, paint)
	return paint
}

func (s *surface) discs(discs doc.Discs) doc.Paint {
	paint := repainted(discs.Paint, s.tonesAt(discs.Centres, 2*discs.Radius))
	for _, centre := range discs.Centres {
		disc := doc.Ellipse(centre, discs.Radius, discs.Radius, paint).Steps
		s.add(polygon.Flatten(disc, tolerance), polygon.Bounds(disc, doc.Matrix{}), discs.Paint, paint)
	}
	return paint
}

// tonesAt looks at a few of the points, and gives at least one tone.
func (s *surface) tonesAt(points []doc.Point, width doc.Length) (tones []tone) {
	if len(points) == 0 {
		return []tone{{grey: 1}}
	}
	for few := range slices.Chunk(points, (len(points)+samples-1)/samples) {
		tones = append(tones, s.toneAt(few[0], width))
	}
	return tones
}

func (s *surface) add(lines []polygon.Line, bounds doc.Rect, was, is doc.Paint) {
	if was.Fill != doc.NoInk {
		s.grounds = append(s.grounds, ground{bounds: bounds, lines: lines, evenOdd: is.EvenOdd, tone: tone{greyOf(was.Fill), is.Fill == black}})
	}
	if was.Stroke != doc.NoInk && is.Width >= wideStroke && is.Pattern() == nil {
		painted := tone{greyOf(was.Stroke), is.Stroke == black}
		s.grounds = append(s.grounds, ground{bounds: bounds.Inset(-is.Width / 2), lines: lines, width: is.Width, tone: painted})
	}
}
