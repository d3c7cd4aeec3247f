package vector

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"printkit/internal/doc"
	"printkit/internal/look"
)

// context is what an element inherits. Its lengths are in user units.
type context struct {
	matrix   doc.Matrix // from user units to the drawing
	viewport doc.Size   // what percentages refer to

	fill, stroke, colour                colour
	opacity, fillOpacity, strokeOpacity float64
	evenOdd, clipEvenOdd, hidden        bool
	width, dashOffset                   doc.Length
	dashes                              []doc.Length
	round, square                       bool
	join                                lineJoin
	mitre                               float64

	font font
}

type lineJoin uint8

const (
	mitred lineJoin = iota
	rounded
	bevelled
)

func initial(current doc.Ink) context {
	return context{
		fill: colour{alpha: 1}, colour: colour{rgb: look.ColourOf(cmp.Or(current, doc.Black)), alpha: 1},
		opacity: 1, fillOpacity: 1, strokeOpacity: 1, width: 1, mitre: 4, font: font{size: 16, weight: 400},
	}
}

// diagonal is what a percentage refers to if it has no direction.
func (c *context) diagonal() doc.Length {
	return doc.Length(math.Hypot(float64(c.viewport.W), float64(c.viewport.H)) / math.Sqrt2)
}

// properties are in the order in which they are set: a length may depend on font-size.
var properties = []string{
	"font-size", "color", "fill", "stroke", "opacity", "fill-opacity", "stroke-opacity", "fill-rule", "clip-rule", "visibility",
	"stroke-width", "stroke-linecap", "stroke-linejoin", "stroke-miterlimit", "stroke-dasharray", "stroke-dashoffset",
	"font-weight", "font-style", "font-family", "text-anchor", "dominant-baseline", "space", "white-space",
}

// unsupported properties change the picture, unless they have a harmless value.
var (
	unsupported = []string{
		"filter", "mask", "marker", "marker-start", "marker-mid", "marker-end", "mix-blend-mode", "vector-effect", "paint-order",
		"transform-origin", "pathLength", "font", "letter-spacing", "word-spacing", "text-decoration", "text-transform",
		"baseline-shift", "alignment-baseline", "writing-mode", "direction", "rotate", "textLength", "inline-size", "shape-inside",
	}
	harmless = []string{"", "none", "normal", "auto", "inherit", "0", "0px", "baseline", "ltr", "lr-tb", "horizontal-tb"}
)

// styled adds an element's own properties.
func (r *reader) styled(e *element, c context) context {
	for _, value := range e.attributes {
		r.reread += 1 + len(value)
	}
	if r.reread > maxReread {
		r.fail(e, tooDetailed())
	}
	for _, name := range properties {
		value := strings.TrimSpace(e.attributes[name])
		if value == "" || value == "inherit" {
			continue
		}
		if address, fallback, is := reference(value); is {
			r.omitPaintServer(e, name, address)
			value = cmp.Or(fallback, "none")
		}
		changed := c
		if changed.set(name, value) {
			c = changed
		} else {
			r.omit(e, Unreadable, name)
		}
	}
	for _, name := range unsupported {
		if !slices.Contains(harmless, strings.TrimSpace(e.attributes[name])) {
			r.omit(e, Unsupported, name)
		}
	}
	return c
}

// reference takes "url(address) rest" apart.
func reference(value string) (address, rest string, is bool) {
	inside, is := strings.CutPrefix(value, "url(")
	address, rest, _ = strings.Cut(inside, ")")
	return strings.Trim(address, ` "'`), strings.TrimSpace(rest), is
}

func (r *reader) omitPaintServer(e *element, property, address string) {
	if server := r.follow(e, property, address); server != nil {
		r.omit(e, Unsupported, server.name)
	}
}

// follow finds the element at an address, or else notes why it cannot.
func (r *reader) follow(from *element, property, address string) *element {
	id, inside := strings.CutPrefix(strings.TrimSpace(address), "#")
	switch {
	case !inside && id != "":
		r.omit(from, Outside, property)
		return nil
	case r.file.byID[id] == nil:
		r.omit(from, Unreadable, property)
	}
	return r.file.byID[id]
}

func (c *context) set(name, value string) (ok bool) {
	oneOf := func(values ...string) bool { return slices.Contains(values, value) }
	switch name {
	case "color":
		c.colour, ok = parseColour(value)
		ok = ok && !c.colour.current
	case "fill":
		c.fill, ok = parseColour(value)
	case "stroke":
		c.stroke, ok = parseColour(value)
	case "opacity":
		var own float64
		own, ok = parseShare(value, 1)
		c.opacity *= own
	case "fill-opacity":
		c.fillOpacity, ok = parseShare(value, 1)
	case "stroke-opacity":
		c.strokeOpacity, ok = parseShare(value, 1)
	case "fill-rule":
		c.evenOdd, ok = value == "evenodd", oneOf("evenodd", "nonzero")
	case "clip-rule":
		c.clipEvenOdd, ok = value == "evenodd", oneOf("evenodd", "nonzero")
	case "visibility":
		c.hidden, ok = value != "visible", oneOf("visible", "hidden", "collapse")
	case "stroke-width":
		c.width, ok = parseLength(value, c.diagonal(), c.font.size)
		ok = ok && c.width >= 0
	case "stroke-linecap":
		c.round, c.square, ok = value == "round", value == "square", oneOf("butt", "round", "square")
	case "stroke-linejoin":
		c.join, ok = map[string]lineJoin{"miter": mitred, "round": rounded, "bevel": bevelled}[value]
	case "stroke-miterlimit":
		s := scanner{rest: value}
		c.mitre = min(s.number(), 100)
		ok = !s.failed && c.mitre >= 1
	case "stroke-dasharray":
		ok = c.setDashes(value)
	case "stroke-dashoffset":
		c.dashOffset, ok = parseLength(value, c.diagonal(), c.font.size)
	default:
		ok = c.font.set(name, value)
	}
	return ok
}

func (c *context) setDashes(list string) bool {
	const mostLengths = 16
	c.dashes = nil
	if list == "none" {
		return true
	}
	for value := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		length, ok := parseLength(value, c.diagonal(), c.font.size)
		if !ok || length < 0 || len(c.dashes) == mostLengths {
			return false
		}
		c.dashes = append(c.dashes, length)
	}
	if len(c.dashes)%2 == 1 {
		c.dashes = slices.Repeat(c.dashes, 2)
	}
	return true
}

func (c *context) ink(of colour, opacity float64) doc.Ink {
	if c.hidden {
		return doc.NoInk
	}
	if of.current {
		of = c.colour
	}
	return of.onWhite(opacity * c.opacity)
}

// paint has its lengths multiplied by scale.
func (c *context) paint(scale doc.Length) doc.Paint {
	paint := doc.Filled(c.ink(c.fill, c.fillOpacity))
	paint.EvenOdd = c.evenOdd && paint.Fill != doc.NoInk
	if stroke := c.ink(c.stroke, c.strokeOpacity); stroke != doc.NoInk && c.width > 0 {
		paint.Stroke, paint.Width, paint.Round, paint.Square = stroke, c.width*scale, c.round, c.square
		paint.Mitre = [...]float32{mitred: float32(c.mitre), rounded: 0, bevelled: 1}[c.join]
		paint.Dash = c.dash(scale)
	}
	return paint
}

func (c *context) dash(scale doc.Length) *doc.Dash {
	const finest = 0.05 * doc.MM // on average; finer dashes print as an unbroken line
	var dash doc.Dash
	var period doc.Length
	for _, length := range c.dashes {
		dash.Lengths = append(dash.Lengths, length*scale)
		period += length * scale
	}
	if period <= finest*doc.Length(len(c.dashes)) {
		return nil
	}
	dash.Offset = doc.Length(math.Mod(math.Mod(float64(c.dashOffset*scale), float64(period))+float64(period), float64(period)))
	return &dash
}
