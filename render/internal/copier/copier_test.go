package copier

import (
	"testing"

	"printkit/internal/doc"
)

func disc(radius doc.Length, paint doc.Paint) doc.Curve {
	return doc.Ellipse(doc.Point{}, radius, radius, paint)
}

func outlined(fill doc.Ink) doc.Paint { return doc.Paint{Fill: fill, Stroke: doc.Black, Width: 0.4} }

// inksOf gives the fill and the stroke of a curve, a path or a label.
func inksOf(shape doc.Shape) [2]doc.Ink {
	if label, is := shape.(doc.Label); is {
		return [2]doc.Ink{label.Ink}
	}
	if path, is := shape.(doc.Path); is {
		shape = path.Curve()
	}
	paint := shape.(doc.Curve).Paint
	return [2]doc.Ink{paint.Fill, paint.Stroke}
}

func TestTheTopShapeStandsOutFromWhatIsBeneath(t *testing.T) {
	const none, white = doc.NoInk, doc.White
	brown := doc.RGB(150, 90, 50)
	letter := func(ink doc.Ink) doc.Label { return doc.Label{Text: "H", Size: 3, Align: doc.Centre, Ink: ink} }
	limb := func(ink doc.Ink, width doc.Length) doc.Path {
		return doc.Line(doc.Point{}, doc.Pos(9, 9), doc.Stroked(ink, width))
	}
	type shapes = []doc.Shape
	for name, c := range map[string]struct {
		shapes shapes
		want   [2]doc.Ink
	}{
		"a dark ink":                   {shapes{disc(5, doc.Filled(doc.Accent))}, [2]doc.Ink{black, none}},
		"a tint":                       {shapes{disc(5, doc.Filled(doc.Tint))}, [2]doc.Ink{white, none}},
		"a bare mid-tone":              {shapes{disc(5, doc.Filled(doc.Gold))}, [2]doc.Ink{white, black}},
		"a faint rule":                 {shapes{limb(doc.Faint, 0.2)}, [2]doc.Ink{none, black}},
		"outlined artwork":             {shapes{disc(5, outlined(brown))}, [2]doc.Ink{white, black}},
		"white text on dark":           {shapes{disc(5, outlined(doc.Accent)), letter(white)}, [2]doc.Ink{white}},
		"white text on what is white":  {shapes{disc(5, outlined(brown)), letter(white)}, [2]doc.Ink{black}},
		"dark text on what is black":   {shapes{disc(5, doc.Filled(doc.Signal)), letter(doc.Black)}, [2]doc.Ink{white}},
		"pale text on paper":           {shapes{letter(doc.Gold)}, [2]doc.Ink{black}},
		"a dark fill on dark":          {shapes{disc(5, doc.Filled(doc.Black)), disc(2, doc.Filled(doc.Signal))}, [2]doc.Ink{black, white}},
		"a sleeve in its outline":      {shapes{limb(doc.Black, 4), limb(brown, 3)}, [2]doc.Ink{none, white}},
		"a line that leaves its start": {shapes{disc(2, doc.Filled(doc.Black)), limb(doc.Signal, 0.5)}, [2]doc.Ink{none, black}},
		"text beside a clipped ground": {
			shapes{doc.Group{Clip: doc.RoundedRect(doc.Area(2, 2, 3, 3), 0, 0), Shapes: shapes{disc(5, doc.Filled(doc.Black))}}, letter(doc.Soft)},
			[2]doc.Ink{black},
		},
	} {
		got := new(Copier).Layers([]*doc.Layer{{Shapes: c.shapes}})[0].Shapes
		if inks := inksOf(got[len(got)-1]); inks != c.want {
			t.Errorf("%s: fill and stroke are %x, want %x", name, inks, c.want)
		}
	}
}

func TestASharedLayerIsRedrawnOnceForEachGround(t *testing.T) {
	var c Copier
	word := &doc.Layer{Shared: true, Shapes: []doc.Shape{doc.Label{Text: "H", Size: 3, Ink: doc.Soft}}}
	on := func(ground doc.Ink) *doc.Layer {
		return c.Layers([]*doc.Layer{{Shapes: []doc.Shape{disc(5, doc.Filled(ground))}}, word})[1]
	}
	onPale, onDark := on(doc.Panel), on(doc.Black)
	if inksOf(onPale.Shapes[0])[0] != black || inksOf(onDark.Shapes[0])[0] != doc.White {
		t.Errorf("the word is %v on a pale ground, and %v on a dark one", onPale.Shapes, onDark.Shapes)
	}
	if on(doc.Panel) != onPale || on(doc.Black) != onDark || !onPale.Shared || inksOf(word.Shapes[0])[0] != doc.Soft {
		t.Error("the layer is no longer shared, or the original has changed")
	}
}
