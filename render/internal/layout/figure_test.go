package layout

import (
	"math"
	"testing"

	"printkit/internal/doc"
)

func TestLabelsAreLegibleAtTheirTransformedSize(t *testing.T) {
	label := &doc.Layer{Shapes: []doc.Shape{doc.Label{Text: "a", Size: 80 * doc.Pt}}}
	squeezed := doc.Group{Transform: doc.Scaling(2, 0.5).Then(doc.Rotation(30)), Shapes: []doc.Shape{doc.Stamp{Layer: label, Scale: 0.25}}}
	s := newSetter(t.Context(), nil, &doc.Document{}, settings{setup: doc.Setup{Paper: doc.A4}})
	if got := s.leastScale(doc.Drawing{Layers: []*doc.Layer{{Shapes: []doc.Shape{squeezed}}}}); math.Abs(got-0.7) > 0.02 {
		t.Errorf("a label of 10 pt may shrink to %.2f, want 0.7", got)
	}
}
