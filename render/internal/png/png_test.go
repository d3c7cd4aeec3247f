package png

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"printkit/internal/doc"
	"printkit/internal/look"
	"printkit/render/internal/layout"
)

// drawn has 10 pixels to the millimetre, and is taller than a band.
func drawn(t *testing.T, blackInk bool, shapes ...doc.Shape) (image.Image, []byte) {
	t.Helper()
	art := layout.Art{Scale: 1, Drawing: doc.Drawing{Layers: []*doc.Layer{{Shapes: shapes}}}}
	var file bytes.Buffer
	page := layout.Page{Size: doc.Size{W: 20, H: 30}, Items: []layout.Item{art}, BlackInk: blackInk}
	if err := NewWriter(nil, 254).Page(t.Context(), &file, page); err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(file.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	return picture, file.Bytes()
}

func colourAt(picture image.Image, at image.Point) look.Colour {
	r, g, b, _ := picture.At(at.X, at.Y).RGBA()
	return look.Colour{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8)}
}

func TestTheFileStatesItsResolution(t *testing.T) {
	picture, file := drawn(t, false)
	if size := picture.Bounds().Size(); size != image.Pt(200, 300) ||
		!bytes.Contains(file, []byte("pHYs\x00\x00\x27\x10\x00\x00\x27\x10\x01")) {
		t.Errorf("%v pixels, or not 10,000 to the metre", size)
	}
}

func TestKnownPixels(t *testing.T) {
	red, square := doc.RGB(255, 0, 0), func(x, y, side doc.Length) doc.Trace { return doc.RoundedRect(doc.Area(x, y, side, side), 0, 0) }
	frame, everywhere := append(square(2, 8, 12), square(6, 12, 4)...), doc.Curve{Steps: square(-5000, -5000, 1e4), Paint: doc.Filled(red)}
	pair := image.NewRGBA(image.Rect(0, 0, 2, 1))
	pair.Set(0, 0, color.White)
	pair.Set(1, 0, color.RGBA{R: 255, A: 255})
	var file bytes.Buffer
	if err := png.Encode(&file, pair); err != nil {
		t.Fatal(err)
	}
	type points = []image.Point
	for name, c := range map[string]struct {
		shape      doc.Shape
		red, white points
	}{
		"nonzero":  {doc.Curve{Steps: frame, Paint: doc.Filled(red)}, points{{20, 80}, {80, 140}, {139, 199}}, points{{19, 80}, {140, 199}}},
		"even-odd": {doc.Curve{Steps: frame, Paint: doc.Paint{Fill: red, EvenOdd: true}}, points{{59, 128}}, points{{60, 120}, {99, 159}}},
		"discs":    {doc.Discs{Centres: []doc.Point{{X: 10, Y: 13}}, Radius: 5, Paint: doc.Filled(red)}, points{{133, 163}}, points{{137, 167}}},
		"dashes": {
			doc.Line(doc.Pos(5, 0), doc.Pos(5, 30), doc.Paint{Stroke: red, Width: 2, Dash: &doc.Dash{Lengths: []doc.Length{10, 5}}}),
			points{{40, 99}, {59, 150}}, points{{39, 50}, {50, 100}, {50, 149}},
		},
		"clip in a clip": {
			doc.Group{Clip: frame, ClipEvenOdd: true, Shapes: []doc.Shape{
				doc.Group{Transform: doc.Translation(doc.Pos(4, 0)), Clip: square(0, 0, 18), Shapes: []doc.Shape{everywhere}},
			}},
			points{{40, 80}, {139, 179}}, points{{39, 80}, {80, 140}, {139, 180}, {140, 100}},
		},
		"stamp": {
			doc.Stamp{At: doc.Pos(10, 10), Scale: 2, Layer: &doc.Layer{Shapes: []doc.Shape{doc.Curve{Steps: square(1, 1, 2),
				Paint: doc.Filled(red)}}}},
			points{{120, 120}, {159, 159}}, points{{119, 120}, {160, 159}},
		},
		"bitmap, turned": {
			doc.Group{Transform: doc.Rotation(90), Shapes: []doc.Shape{
				doc.Bitmap{Rect: doc.Area(0, -10, 20, 10), Image: &doc.Image{Kind: doc.PNG, Data: file.Bytes()}},
			}},
			points{{50, 190}}, points{{50, 10}, {110, 190}, {50, 210}},
		},
		"letter": { // an H has two stems, and a bar halfway up
			doc.Label{At: doc.Pos(10, 15), Text: "H", Size: 20, Align: doc.Centre, Style: doc.Bold, Ink: red},
			points{{55, 90}, {145, 210}, {100, 148}}, points{{100, 95}, {100, 205}, {55, 72}, {145, 225}},
		},
	} {
		picture, _ := drawn(t, false, c.shape)
		for want, all := range map[string]points{"#ff0000": c.red, "#ffffff": c.white} {
			for _, at := range all {
				if got := colourAt(picture, at).Hex(); got != want {
					t.Errorf("%s: %v is %s, want %s", name, at, got, want)
				}
			}
		}
	}
}

func TestOnlyColourSmoothsEdges(t *testing.T) {
	quarterPixel := doc.Line(doc.Pos(5.05, 0), doc.Pos(5.05, 30), doc.Stroked(doc.RGB(0, 0, 0), 0.025))
	for blackInk, want := range map[bool]float64{false: 0.75, true: 0} {
		picture, _ := drawn(t, blackInk, quarterPixel)
		if got := colourAt(picture, image.Pt(50, 200)).Grey(); got < want-0.01 || got > want+0.01 {
			t.Errorf("black ink %v: the line's grey is %.2f, want %.2f", blackInk, got, want)
		}
	}
}
