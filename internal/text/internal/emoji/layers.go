package emoji

import (
	"image"
	"image/color"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"golang.org/x/image/vector"
)

const (
	moveTo = opentype.SegmentOpMoveTo
	lineTo = opentype.SegmentOpLineTo
)

// layer is a shape in one colour.
type layer struct {
	outline []font.Segment
	colour  color.NRGBA
}

// affine maps (x, y) to (xx·x + xy·y + dx, yx·x + yy·y + dy).
type affine struct{ xx, yx, xy, yy, dx, dy float32 }

func (a affine) apply(p font.SegmentPoint) font.SegmentPoint {
	return font.SegmentPoint{X: a.xx*p.X + a.xy*p.Y + a.dx, Y: a.yx*p.X + a.yy*p.Y + a.dy}
}

// after is the map that applies b, and then a.
func (a affine) after(b affine) affine {
	origin := a.apply(font.SegmentPoint{X: b.dx, Y: b.dy})
	return affine{a.xx*b.xx + a.xy*b.yx, a.yx*b.xx + a.yy*b.yx, a.xx*b.xy + a.xy*b.yy, a.yx*b.xy + a.yy*b.yy, origin.X, origin.Y}
}

// about moves a map's fixed point from the origin to (x, y).
func (a affine) about(x, y int16) affine { return shift(x, y).after(a).after(shift(-x, -y)) }

func shift(x, y int16) affine { return affine{1, 0, 0, 1, float32(x), float32(y)} }

func scale(x, y tables.Fixed214) affine { return affine{xx: fraction(x), yy: fraction(y)} }

func turn(halfTurns tables.Fixed214) affine {
	sin, cos := math.Sincos(math.Pi * float64(fraction(halfTurns)))
	return affine{xx: float32(cos), yx: float32(sin), xy: float32(-sin), yy: float32(cos)}
}

func fraction(f tables.Fixed214) float32 { return float32(f) / (1 << 14) }

// painter flattens the paints of a COLR table into layers. A gradient becomes its middle colour.
type painter struct {
	face   *font.Face
	layers []layer
	steps  int
}

// paint reports whether it understood the paint. Shape is the outline that a colour fills.
func (p *painter) paint(paint tables.PaintTable, to affine, shape []font.Segment) bool {
	const mostSteps = 5000 // a damaged font may hold a loop
	p.steps++
	if p.steps > mostSteps {
		return false
	}
	if inner, move, moves := moved(paint); moves {
		return p.paint(inner, to.after(move), shape)
	}
	switch paint := paint.(type) {
	case tables.PaintColrLayersResolved:
		for _, l := range paint {
			p.fill(p.outline(l.GlyphID, to), l.PaletteIndex, 1)
		}
	case tables.PaintColrLayers:
		all, err := p.face.COLR.LayerList.Resolve(paint)
		for _, inner := range all {
			if !p.paint(inner, to, shape) {
				return false
			}
		}
		return err == nil
	case tables.PaintColrGlyph:
		inner, found := p.face.COLR.Search(paint.GlyphID)
		return found && p.paint(inner, to, shape)
	case tables.PaintGlyph:
		return p.paint(paint.Paint, to, p.outline(paint.GlyphID, to))
	case tables.PaintComposite: // other modes add shading, which line art does without
		if paint.CompositeMode == tables.CompositeSrcIn {
			return p.paint(paint.SourcePaint, to, shape)
		}
		return p.paint(paint.BackdropPaint, to, shape) &&
			(paint.CompositeMode != tables.CompositeSrcOver || p.paint(paint.SourcePaint, to, shape))
	case tables.PaintSolid:
		p.fill(shape, paint.PaletteIndex, fraction(paint.Alpha))
	case tables.PaintLinearGradient:
		p.fillGradient(shape, paint.ColorLine.ColorStops)
	case tables.PaintRadialGradient:
		p.fillGradient(shape, paint.ColorLine.ColorStops)
	default:
		return false
	}
	return true
}

// moved takes apart a paint that only moves, scales or turns another.
func moved(paint tables.PaintTable) (inner tables.PaintTable, move affine, moves bool) {
	switch p := paint.(type) {
	case tables.PaintTransform:
		t := p.Transform
		return p.Paint, affine{t.Xx, t.Yx, t.Xy, t.Yy, t.Dx, t.Dy}, true
	case tables.PaintTranslate:
		return p.Paint, shift(p.Dx, p.Dy), true
	case tables.PaintScale:
		return p.Paint, scale(p.ScaleX, p.ScaleY), true
	case tables.PaintScaleAroundCenter:
		return p.Paint, scale(p.ScaleX, p.ScaleY).about(p.CenterX, p.CenterY), true
	case tables.PaintScaleUniform:
		return p.Paint, scale(p.Scale, p.Scale), true
	case tables.PaintScaleUniformAroundCenter:
		return p.Paint, scale(p.Scale, p.Scale).about(p.CenterX, p.CenterY), true
	case tables.PaintRotate:
		return p.Paint, turn(p.Angle), true
	case tables.PaintRotateAroundCenter:
		return p.Paint, turn(p.Angle).about(p.CenterX, p.CenterY), true
	default:
		return nil, affine{}, false
	}
}

func (p *painter) outline(glyph tables.GlyphID, to affine) []font.Segment {
	outline, _ := p.face.GlyphDataOutline(font.GID(glyph)) // without one, the layer is empty
	segments := make([]font.Segment, len(outline.Segments))
	for i, segment := range outline.Segments {
		segments[i].Op = segment.Op
		for j, point := range segment.ArgsSlice() {
			segments[i].Args[j] = to.apply(point)
		}
	}
	return segments
}

func (p *painter) fillGradient(shape []font.Segment, stops []tables.ColorStop) {
	if len(stops) > 0 {
		middle := stops[len(stops)/2]
		p.fill(shape, middle.PaletteIndex, fraction(middle.Alpha))
	}
}

func (p *painter) fill(shape []font.Segment, paletteIndex uint16, alpha float32) {
	c := tables.ColorRecord{Alpha: 0xFF} // an index beyond the palette means the text's own colour
	if palettes := p.face.CPAL; len(palettes) > 0 && int(paletteIndex) < len(palettes[0]) {
		c = palettes[0][paletteIndex]
	}
	p.layers = append(p.layers, layer{shape, color.NRGBA{c.Red, c.Green, c.Blue, uint8(float32(c.Alpha) * min(max(alpha, 0), 1))}})
}

func fromLayers(face *font.Face, paint tables.PaintTable) (picture, bool) {
	all := painter{face: face}
	if !all.paint(paint, shift(0, 0), nil) {
		return picture{}, false
	}
	var left, bottom, right, top float32 = math.MaxInt32, math.MaxInt32, math.MinInt32, math.MinInt32
	for _, l := range all.layers {
		for _, segment := range l.outline {
			for _, point := range segment.ArgsSlice() {
				left, right = min(left, point.X), max(right, point.X)
				bottom, top = min(bottom, point.Y), max(top, point.Y)
			}
		}
	}
	p, fits := newPicture(face, left, top, right-left, top-bottom)
	if fits {
		for _, l := range all.layers {
			p.draw(l)
		}
	}
	return p, fits
}

func (p picture) draw(l layer) {
	toPixels := affine{xx: 1 / p.pixel, yy: -1 / p.pixel, dx: -p.left / p.pixel, dy: p.top / p.pixel}
	pen := vector.NewRasterizer(p.pixels.Rect.Dx(), p.pixels.Rect.Dy())
	for _, segment := range l.outline {
		a, b, c := toPixels.apply(segment.Args[0]), toPixels.apply(segment.Args[1]), toPixels.apply(segment.Args[2])
		switch segment.Op {
		case moveTo:
			pen.ClosePath()
			pen.MoveTo(a.X, a.Y)
		case lineTo:
			pen.LineTo(a.X, a.Y)
		case opentype.SegmentOpQuadTo:
			pen.QuadTo(a.X, a.Y, b.X, b.Y)
		case opentype.SegmentOpCubeTo:
			pen.CubeTo(a.X, a.Y, b.X, b.Y, c.X, c.Y)
		}
	}
	pen.ClosePath()
	pen.Draw(p.pixels, p.pixels.Rect, image.NewUniform(l.colour), image.Point{})
}
