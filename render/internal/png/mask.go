package png

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"printkit/internal/doc"
	"printkit/render/internal/polygon"
)

// tolerance is how far a straight step may stray from its curve, in pixels.
const tolerance = 0.05

// masker finds how much of each pixel of an area a shape covers. A mask lasts until the next one.
type masker struct {
	rasteriser vector.Rasterizer
	mask       image.Alpha
	size       doc.Size
	matrix     doc.Matrix // to pixels from the area's corner
	points     []doc.Point
}

// flatten also gives the length, in the region's own measure, that is at most a pixel.
func (r *region) flatten() (lines []polygon.Line, pixel doc.Length) {
	_, scale := r.matrix.Stretch()
	pixel = doc.Length(1 / scale)
	return polygon.Flatten(r.trace, tolerance*pixel), pixel
}

func (m *masker) start(r *region, area image.Rectangle) {
	m.rasteriser.Reset(area.Dx(), area.Dy())
	m.rasteriser.DrawOp = draw.Src
	count := area.Dx() * area.Dy()
	m.mask = image.Alpha{Pix: slices.Grow(m.mask.Pix[:0], count)[:count], Stride: area.Dx(), Rect: area}
	m.size = doc.Size{W: doc.Length(area.Dx()), H: doc.Length(area.Dy())}
	m.matrix = r.matrix.Then(doc.Translation(doc.Pos(doc.Length(-area.Min.X), doc.Length(-area.Min.Y))))
}

func (m *masker) finish() *image.Alpha {
	atOrigin := image.Alpha{Pix: m.mask.Pix, Stride: m.mask.Stride, Rect: m.rasteriser.Bounds()} // which is the fast case
	m.rasteriser.Draw(&atOrigin, atOrigin.Rect, image.Opaque, image.Point{})
	return &m.mask
}

func (m *masker) filled(r *region, area image.Rectangle) *image.Alpha {
	m.start(r, area)
	lines, _ := r.flatten()
	if r.evenOdd {
		m.addEvenOdd(lines)
		return m.finish()
	}
	for _, line := range lines {
		m.add(line.Points)
	}
	return m.finish()
}

// stroked draws no line thinner than so many pixels.
func (m *masker) stroked(r *region, area image.Rectangle, paint doc.Paint, thinnest doc.Length) *image.Alpha {
	m.start(r, area)
	lines, pixel := r.flatten()
	paint.Width = max(paint.Width, thinnest*pixel)
	polygon.Stroke(lines, paint, tolerance*pixel, m.add)
	return m.finish()
}

// placed gives a polygon in pixels, cut to the area: the rasteriser's numbers overflow far outside it.
func (m *masker) placed(points []doc.Point) []doc.Point {
	m.points = m.points[:0]
	low, high := doc.Pos(math.MaxFloat32, math.MaxFloat32), doc.Pos(-math.MaxFloat32, -math.MaxFloat32)
	for _, p := range points {
		p = m.matrix.Apply(p)
		low, high = doc.Pos(min(low.X, p.X), min(low.Y, p.Y)), doc.Pos(max(high.X, p.X), max(high.Y, p.Y))
		m.points = append(m.points, p)
	}
	switch area, bounds := doc.Area(0, 0, m.size.W, m.size.H), doc.Area(low.X, low.Y, high.X-low.X, high.Y-low.Y); {
	case area.Holds(bounds):
		return m.points
	case area.Meets(bounds):
		return polygon.Cropped(m.points, area)
	}
	return nil
}

func (m *masker) add(points []doc.Point) { m.addPixels(m.placed(points)...) }

func (m *masker) addPixels(points ...doc.Point) {
	if len(points) < 3 {
		return
	}
	from := points[len(points)-1]
	m.rasteriser.MoveTo(float32(from.X), float32(from.Y))
	for _, to := range points {
		const longest = 16 // rows; the rasteriser's rounding errors add up along an edge
		steps := 1 + int(math.Abs(float64(to.Y-from.Y))/longest)
		for left := steps - 1; left >= 0; left-- {
			back := doc.Length(left) / doc.Length(steps)
			m.rasteriser.LineTo(float32(to.X+(from.X-to.X)*back), float32(to.Y+(from.Y-to.Y)*back))
		}
		from = to
	}
}

// addEvenOdd cuts the shape into thin level strips, since the rasteriser knows only the nonzero rule.
func (m *masker) addEvenOdd(lines []polygon.Line) {
	const strips = 8 // to a pixel
	crossings := make([][]doc.Length, int(m.size.H)*strips)
	for _, line := range lines {
		points := m.placed(line.Points)
		for i, to := range points {
			from := points[(i+len(points)-1)%len(points)]
			first, end := math.Round(float64(min(from.Y, to.Y)*strips)), math.Round(float64(max(from.Y, to.Y)*strips))
			for strip := max(int(first), 0); strip < min(int(end), len(crossings)); strip++ {
				y := (doc.Length(strip) + 0.5) / strips
				crossings[strip] = append(crossings[strip], from.X+(to.X-from.X)*(y-from.Y)/(to.Y-from.Y))
			}
		}
	}
	for strip, xs := range crossings {
		slices.Sort(xs)
		top, bottom := doc.Length(strip)/strips, doc.Length(strip+1)/strips
		for i := 1; i < len(xs); i += 2 {
			m.addPixels(doc.Pos(xs[i-1], top), doc.Pos(xs[i], top), doc.Pos(xs[i], bottom), doc.Pos(xs[i-1], bottom))
		}
	}
}
