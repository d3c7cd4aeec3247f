package figure

import (
	"math"

	"printkit/internal/doc"
)

// drift is how far a back may miss its face and still be whole.
const drift = 4.2 * doc.MM

// Back is the pattern on the back of a deck: a trellis, and a flower that can mark a card.
type Back struct {
	size   doc.Size
	centre doc.Point // of the flower
	radius doc.Length
	ground *doc.Layer
}

// NewBack draws the flower in the middle, or above a part of the card that is cut away.
func NewBack(size doc.Size, cutAway doc.Rect) Back {
	unit := Unit(size)
	frame := doc.Area(0, 0, size.W, size.H).Inset(max(drift+0.4*unit, 4.5*unit))
	inner := frame.Inset(1.6 * unit)
	b := Back{size, frame.Centre(), min(inner.W, inner.H) * 0.36, &doc.Layer{Shared: true}}
	if cutAway.H > 0 {
		room := cutAway.Y - drift - inner.Y
		b.centre.Y, b.radius = inner.Y+room*0.56, min(b.radius, room*0.36)
	}
	fine := doc.Stroked(doc.Accent, max(0.12*doc.MM, 0.14*unit))
	b.trellis(inner, 6.5*unit, fine)
	b.ground.Add(
		doc.Box{Rect: frame, Radius: 2.6 * unit, Paint: doc.Stroked(doc.Accent, 0.6*unit)},
		doc.Box{Rect: inner, Paint: doc.Stroked(doc.Accent, 0.3*unit)},
		doc.Discs{
			Centres: []doc.Point{b.centre},
			Radius:  b.radius * 1.12,
			Paint:   doc.Paint{Fill: doc.White, Stroke: doc.Accent, Width: b.radius * 0.02},
		},
	)
	const waves, steps = 24, 288
	for _, phase := range []float64{0, math.Pi} {
		braid := doc.Path{Paint: fine}
		for step := range steps + 1 {
			turn := float64(step) / steps
			braid.Points = append(braid.Points, onClock(b.centre, Hours*turn, b.radius*doc.Length(1.02+0.05*math.Sin(2*math.Pi*waves*turn+phase))))
		}
		b.ground.Add(braid)
	}
	for hour := range Hours {
		b.ground.Add(b.petal(float64(hour)))
	}
	// The star shows which way is up, and so where twelve o'clock is.
	top := onClock(b.centre, 0, b.radius*1.17)
	b.ground.Add(
		doc.Discs{
			Centres: []doc.Point{b.centre},
			Radius:  b.radius * 0.24,
			Paint:   doc.Paint{Fill: doc.White, Stroke: doc.Accent, Width: b.radius * 0.015},
		},
		star(b.centre, b.radius*0.2, doc.Filled(doc.Accent)),
		doc.Discs{
			Centres: []doc.Point{top},
			Radius:  b.radius * 0.18,
			Paint:   doc.Paint{Fill: doc.White, Stroke: doc.Accent, Width: b.radius * 0.02},
		},
		star(top, b.radius*0.15, doc.Filled(doc.Accent)),
	)
	return b
}

// trellis crosses an area with diagonals that meet its edges evenly.
func (b Back) trellis(area doc.Rect, pitch doc.Length, paint doc.Paint) {
	across, down := max(1, int(area.W/pitch)), max(1, int(area.H/pitch/1.3))
	at := func(x, y int) doc.Point {
		return doc.Pos(area.X+area.W*doc.Length(x)/doc.Length(across), area.Y+area.H*doc.Length(y)/doc.Length(down))
	}
	for d := 1; d < across+down; d++ {
		x0, y0, x1, y1 := max(0, d-down), min(d, down), min(d, across), max(0, d-across)
		b.ground.Add(doc.Line(at(x0, y0), at(x1, y1), paint), doc.Line(at(across-x0, y0), at(across-x1, y1), paint))
	}
}

func (b Back) petal(hour float64) doc.Path {
	const steps = 28
	path := doc.Path{Paint: doc.Paint{Fill: doc.Tint, Stroke: doc.Accent, Width: b.radius * 0.012}}
	for step := range steps {
		angle := 2 * math.Pi * float64(step) / steps
		along := (1 - math.Cos(angle)) / 2
		width := 0.47 * math.Copysign(math.Sin(math.Pi*along), math.Sin(angle))
		path.Points = append(path.Points, onClock(b.centre, hour+width, b.radius*doc.Length(0.2+0.73*along)))
	}
	return path
}

// Draw gives every petal a seed, except the one at the given hour, if that is not 0.
func (b Back) Draw(hour int) doc.Drawing {
	seeds := clockDots(b.centre, b.radius*0.63, b.radius*0.06, hour)
	return doc.Drawing{Size: b.size, Layers: []*doc.Layer{b.ground, {Shapes: []doc.Shape{seeds}}}}
}
