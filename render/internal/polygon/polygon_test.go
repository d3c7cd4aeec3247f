package polygon

import (
	"math"
	"testing"

	"printkit/internal/doc"
)

func areaOf(points []doc.Point) (area float64) {
	for i, to := range points {
		from := points[(i+len(points)-1)%len(points)]
		area += float64(from.X*to.Y-from.Y*to.X) / 2
	}
	return area
}

func TestAFlattenedCircleKeepsItsArea(t *testing.T) {
	circle := Flatten(doc.Ellipse(doc.Point{}, 10, 10, doc.Paint{}).Steps, 0.001)[0].Points
	whole, quarter := areaOf(circle), areaOf(Cropped(circle, doc.Area(0, -50, 50, 50)))
	if math.Abs(whole-100*math.Pi) > 0.2 || math.Abs(quarter-25*math.Pi) > 0.05 {
		t.Errorf("the circle has area %.2f, and its quarter %.2f", whole, quarter)
	}
}

func TestStrokesCoverTheAreaThatGeometryGives(t *testing.T) {
	bend := Flatten(doc.Path{Points: []doc.Point{{}, {X: 10}, {X: 10, Y: -10}}}.Curve().Steps, 1)
	for name, c := range map[string]struct {
		paint doc.Paint
		want  float64 // two bars of 10 by 2, and what is added to them
	}{
		"round corner":   {doc.Paint{}, 40 + math.Pi/4},
		"mitre":          {doc.Paint{Mitre: 1.5}, 41},
		"mitre too long": {doc.Paint{Mitre: 1.4}, 40.5},
		"round ends":     {doc.Paint{Mitre: 4, Round: true}, 41 + math.Pi},
		"square ends":    {doc.Paint{Mitre: 4, Square: true}, 45},
		"dashes":         {doc.Paint{Dash: &doc.Dash{Lengths: []doc.Length{2, 4}, Offset: 1}}, 2 * (1 + 2 + 2 + 2)},
		"dots":           {doc.Paint{Dash: &doc.Dash{Lengths: []doc.Length{0, 6}}, Round: true}, 4 * math.Pi},
	} {
		var got float64
		c.paint.Width = 2
		Stroke(bend, c.paint, 0.0001, func(piece []doc.Point) { got += areaOf(piece) })
		if math.Abs(got-c.want) > 0.01 {
			t.Errorf("%s: area %.3f, want %.3f", name, got, c.want)
		}
	}
}

func TestInsideFollowsTheFillRule(t *testing.T) {
	frame := Flatten(append(doc.RoundedRect(doc.Area(0, 0, 9, 9), 0, 0), doc.RoundedRect(doc.Area(3, 3, 3, 3), 0, 0)...), 1)
	for x, want := range map[int][2]bool{-1: {}, 1: {true, true}, 4: {true, false}, 10: {}} {
		at := doc.Pos(doc.Length(x), 4)
		if got := [2]bool{Inside(frame, false, at), Inside(frame, true, at)}; got != want {
			t.Errorf("at %v: nonzero and even-odd give %v, want %v", x, got, want)
		}
	}
}
