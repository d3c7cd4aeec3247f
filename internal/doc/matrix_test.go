package doc_test

import (
	"math"
	"testing"

	"printkit/internal/doc"
)

func TestMatricesActInOrder(t *testing.T) {
	m := doc.Scaling(2, -3).Then(doc.Rotation(90)).Then(doc.Matrix{}).Then(doc.Translation(doc.Pos(10, 20)))
	if got := m.Apply(doc.Pos(1, 1)); math.Hypot(float64(got.X-13), float64(got.Y-22)) > 1e-9 {
		t.Errorf("(1, 1) goes to %v, want (13, 22)", got)
	}
	if got := m.Inverse().Apply(doc.Pos(13, 22)); math.Hypot(float64(got.X-1), float64(got.Y-1)) > 1e-9 {
		t.Errorf("(13, 22) comes from %v, want (1, 1)", got)
	}
	if least, most := m.Stretch(); math.Hypot(least-2, most-3) > 1e-9 {
		t.Errorf("stretches by %v to %v, want 2 to 3", least, most)
	}
	if got := doc.Placement(doc.Pos(5, 5), 2, doc.TurnedLeft).Apply(doc.Pos(1, 2)); got != doc.Pos(9, 3) {
		t.Errorf("placed at %v, want (9, 3)", got)
	}
}
