package pdf

import (
	"math"
	"strconv"

	"printkit/internal/doc"
	"printkit/render/internal/layout"
	"printkit/render/internal/palette"
)

// canvas writes a content stream. Its operators go to fpdf raw, which is several times
// faster than fpdf's drawing calls. Space is in points with Y negated, so that the origin
// is at the top left and text stays upright.
type canvas struct {
	out    []byte
	fonts  *fonts
	state  state
	inText bool
	pen    [2]int64 // the start of the last text, in hundredths of a point
	texts  []layout.Text
	err    error
}

// state is what is known of the graphics state; zero values are unknown.
type state struct {
	origin       doc.Point // on the page
	fill, stroke doc.Ink
	width        doc.Length
	lineCap      string
	dash         string
	font         fontName
	fontSize     doc.Length
}

func (c *canvas) startPage(size doc.Size) {
	c.out, c.state = c.out[:0], state{}
	c.op("1 0 0 1 0 ").length(size.H).op("cm 1 j\n")
}

// fail keeps the first error.
func (c *canvas) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

func (c *canvas) op(text string) *canvas {
	c.out = append(c.out, text...)
	return c
}

func hundredths(l doc.Length) int64 { return int64(math.Round(l.Points() * 100)) }

// fixed writes n/100 as a decimal. Formatting a float costs far more.
func (c *canvas) fixed(n int64) *canvas {
	if n < 0 {
		c.out, n = append(c.out, '-'), -n
	}
	c.out = strconv.AppendInt(c.out, n/100, 10)
	if cents := byte(n % 100); cents != 0 {
		c.out = append(c.out, '.', '0'+cents/10)
		if cents%10 != 0 {
			c.out = append(c.out, '0'+cents%10)
		}
	}
	return c.op(" ")
}

func (c *canvas) length(l doc.Length) *canvas { return c.fixed(hundredths(l)) }

func (c *canvas) point(p doc.Point) *canvas { return c.length(p.X).length(-p.Y) }

func (c *canvas) ratio(r float64) *canvas {
	const places = 1e5
	c.out = strconv.AppendFloat(c.out, math.Round(r*places)/places+0, 'f', -1, 64)
	return c.op(" ")
}

func (c *canvas) save() state {
	c.endText().op("q\n")
	return c.state
}

func (c *canvas) restore(saved state) {
	c.endText().op("Q\n")
	c.state = saved
}

// matrix writes the six numbers that scale, turn and then move the origin to at.
func (c *canvas) matrix(at doc.Point, scale float64, turn doc.Turn) *canvas {
	axis := turn.Apply(doc.Pos(doc.Length(scale), 0))
	cos, sin := float64(axis.X), float64(-axis.Y)
	return c.ratio(cos).ratio(sin).ratio(-sin).ratio(cos).point(at)
}

func (c *canvas) transform(at doc.Point, scale float64, turn doc.Turn) {
	c.matrix(at, scale, turn).op("cm\n")
}

func (c *canvas) use(object string) { c.endText().op("/").op(object).op(" Do\n") }

func (c *canvas) colour(ink doc.Ink) *canvas {
	for _, part := range palette.Of(ink).Colour {
		c.fixed((int64(part)*100 + 127) / 255)
	}
	return c
}

func (c *canvas) setFill(ink doc.Ink) {
	if ink != c.state.fill {
		c.state.fill = ink
		c.colour(ink).op("rg\n")
	}
}

// Line caps.
const (
	buttCap  = "0 J\n"
	roundCap = "1 J\n"
)

func (c *canvas) setStroke(paint doc.Paint, lineCap string) {
	if paint.Stroke != c.state.stroke {
		c.state.stroke = paint.Stroke
		c.colour(paint.Stroke).op("RG\n")
	}
	if paint.Width != c.state.width {
		c.state.width = paint.Width
		c.length(paint.Width).op("w\n")
	}
	if lineCap != c.state.lineCap {
		c.state.lineCap = lineCap
		c.op(lineCap)
	}
	dash := "[]0 d\n"
	if paint.Dashed {
		dash = "[3 2]0 d\n"
	}
	if dash != c.state.dash {
		c.state.dash = dash
		c.op(dash)
	}
}

func (c *canvas) layer(layer *doc.Layer) {
	for _, shape := range layer.All() {
		c.shape(shape, doc.Point{})
	}
}

func (c *canvas) shape(shape doc.Shape, offset doc.Point) {
	switch s := shape.(type) {
	case doc.Label:
		s.At = s.At.Add(offset)
		var err error
		c.texts, err = layout.Letter(c.fonts.source, c.texts[:0], s)
		c.fail(err)
		for _, text := range c.texts {
			c.text(text)
		}
	case doc.Box:
		paint := c.prepare(s.Paint)
		s.Rect.X, s.Rect.Y = s.Rect.X+offset.X, s.Rect.Y+offset.Y
		c.roundedRect(s.Rect, s.Radius).op(paint)
	case doc.Path:
		paint := c.prepare(s.Paint)
		operator := "m "
		for _, p := range s.Points {
			c.point(p.Add(offset)).op(operator)
			operator = "l "
		}
		if s.Paint.Fill != doc.NoInk {
			c.op("h ")
		}
		c.op(paint)
	case doc.Discs:
		c.discs(s, offset)
	}
}

// prepare sets a paint, and returns the operator that applies it.
func (c *canvas) prepare(paint doc.Paint) string {
	c.endText()
	if paint.Fill == doc.NoInk {
		c.setStroke(paint, buttCap)
		return "S\n"
	}
	c.setFill(paint.Fill)
	if paint.Stroke == doc.NoInk {
		return "f\n"
	}
	c.setStroke(paint, buttCap)
	return "B\n"
}

func (c *canvas) discs(discs doc.Discs, offset doc.Point) {
	if len(discs.Centres) == 0 {
		return
	}
	if r := discs.Radius; discs.Paint.Stroke != doc.NoInk {
		paint := c.prepare(discs.Paint)
		for _, centre := range discs.Centres {
			centre = centre.Add(offset)
			c.roundedRect(doc.Area(centre.X-r, centre.Y-r, 2*r, 2*r), r).op(paint)
		}
		return
	}
	// A stroke of almost no length with round caps is a disc, in a sixth of the bytes.
	c.endText().setStroke(doc.Stroked(discs.Paint.Fill, 2*discs.Radius), roundCap)
	for _, centre := range discs.Centres {
		x, y := hundredths(centre.X+offset.X), hundredths(-centre.Y-offset.Y)
		c.fixed(x).fixed(y).op("m ").fixed(x + 1).fixed(y).op("l S\n")
	}
}

func (c *canvas) roundedRect(rect doc.Rect, radius doc.Length) *canvas {
	if radius == 0 {
		return c.point(doc.Pos(rect.X, rect.Bottom())).length(rect.W).length(rect.H).op("re ")
	}
	const kappa = 0.5523 // where a Bézier curve's handles make it a quarter circle
	inner, operator := rect.Inset(radius), "m "
	centres := [4]doc.Point{
		doc.Pos(inner.Right(), inner.Y), doc.Pos(inner.X, inner.Y),
		doc.Pos(inner.X, inner.Bottom()), doc.Pos(inner.Right(), inner.Bottom()),
	}
	for turn, centre := range centres {
		at := func(x, y doc.Length) { c.point(centre.Add(doc.Turn(turn).Apply(doc.Pos(x*radius, -y*radius)))) }
		at(1, 0)
		c.op(operator)
		at(1, kappa)
		at(kappa, 1)
		at(0, 1)
		c.op("c ")
		operator = "l "
	}
	return c.op("h ")
}
