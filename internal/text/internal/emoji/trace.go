package emoji

import (
	"image"
	"image/color"
	"math"

	"github.com/go-text/typesetting/font"
)

const (
	lineWidth = 4   // pixels
	dark      = 90  // a grey below this, of 255, is solid ink
	contrast  = 70  // colours further apart than this, in some channel, have a line between them
	tolerance = 0.4 // pixels by which a contour may stray
)

func (p picture) inked(x, y int) bool {
	here := p.pixels.RGBAAt(x, y)
	if isClear(here) {
		return false
	}
	if grey(here) < dark {
		return true
	}
	for dy := -lineWidth; dy <= lineWidth; dy++ {
		for dx := -lineWidth; dx <= lineWidth; dx++ {
			there := p.pixels.RGBAAt(x+dx, y+dy)
			// A line lies on the darker side of an edge.
			if dx*dx+dy*dy <= lineWidth*lineWidth && (isClear(there) || grey(here) < grey(there) && distance(here, there) > contrast) {
				return true
			}
		}
	}
	return false
}

func isClear(c color.RGBA) bool { return c.A < 0x80 }

// grey is how light a colour is on white paper.
func grey(c color.RGBA) int { return (3*int(c.R)+6*int(c.G)+int(c.B))/10 + 0xFF - int(c.A) }

func distance(a, b color.RGBA) uint8 {
	apart := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B))
}

// trace turns the picture into line art: its dark parts, its rim and the edges between its colours.
func (p picture) trace() font.GlyphOutline {
	ink := image.NewAlpha(p.pixels.Rect)
	for y := range ink.Rect.Dy() {
		for x := range ink.Rect.Dx() {
			if p.inked(x, y) {
				ink.SetAlpha(x, y, color.Alpha{A: 0xFF})
			}
		}
	}
	const speck = 12 // a contour with fewer steps is noise
	var outline font.GlyphOutline
	for _, contour := range contours(ink) {
		if len(contour) < speck {
			continue
		}
		op := moveTo
		for _, at := range simplified(smoothed(contour)) {
			point := font.SegmentPoint{X: p.left + at.X*p.pixel, Y: p.top - at.Y*p.pixel}
			outline.Segments = append(outline.Segments, font.Segment{Op: op, Args: [3]font.SegmentPoint{point}})
			op = lineTo
		}
	}
	return outline
}

// contours walks along the pixels' edges with the ink on its right, so that a hole winds against the shape round it.
func contours(ink *image.Alpha) [][]image.Point {
	inked := func(p image.Point) bool { return ink.AlphaAt(p.X, p.Y).A != 0 }
	// By heading, clockwise from east: a step, and where the pixel ahead on the right lies from a corner.
	steps := [4]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	onRight := [4]image.Point{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}
	walked := map[image.Point]bool{} // the corners that were left eastwards
	var all [][]image.Point
	for i := range ink.Pix {
		at := image.Pt(i%ink.Stride, i/ink.Stride)
		if !inked(at) || inked(at.Add(steps[3])) || walked[at] {
			continue
		}
		var contour []image.Point
		for heading := 0; heading != 0 || !walked[at]; {
			if heading == 0 {
				walked[at] = true
			}
			contour = append(contour, at)
			at = at.Add(steps[heading])
			switch leftwards := (heading + 3) % 4; {
			case !inked(at.Add(onRight[heading])):
				heading = (heading + 1) % 4
			case inked(at.Add(onRight[leftwards])):
				heading = leftwards
			}
		}
		all = append(all, contour)
	}
	return all
}

// smoothed takes the stairs out of a contour, and repeats its first point at the end.
func smoothed(contour []image.Point) []font.SegmentPoint {
	const window = 5
	points := make([]font.SegmentPoint, len(contour)+1)
	for i := range points {
		var sum image.Point
		for j := range window {
			sum = sum.Add(contour[(i+j)%len(contour)])
		}
		points[i] = font.SegmentPoint{X: float32(sum.X) / window, Y: float32(sum.Y) / window}
	}
	return points
}

// simplified drops the points that a straight line passes closely (Douglas and Peucker).
func simplified(points []font.SegmentPoint) []font.SegmentPoint {
	first, last := points[0], points[len(points)-1]
	dx, dy := float64(last.X-first.X), float64(last.Y-first.Y)
	furthest, most := 0, tolerance
	for i, p := range points {
		x, y := float64(p.X-first.X), float64(p.Y-first.Y)
		away := math.Hypot(x, y)
		if first != last {
			away = math.Abs(x*dy-y*dx) / math.Hypot(dx, dy)
		}
		if away > most {
			furthest, most = i, away
		}
	}
	if furthest == 0 {
		return []font.SegmentPoint{first, last}
	}
	return append(simplified(points[:furthest+1]), simplified(points[furthest:])[1:]...)
}
