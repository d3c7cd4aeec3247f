package render

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"printkit/internal/doc"
	"printkit/internal/testtool"
	"printkit/internal/testtool/doctext"
)

// sampler has every kind of shape and paint, in a shared layer that stamps another.
func sampler(t *testing.T, copies int) *doc.Document {
	t.Helper()
	orange := image.NewRGBA(image.Rect(0, 0, 64, 64))
	draw.Draw(orange, image.Rect(0, 0, 32, 64), image.NewUniform(color.RGBA{240, 120, 0, 255}), image.Point{}, draw.Src)
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, orange, nil); err != nil {
		t.Fatal(err)
	}
	var star, wave doc.Trace
	for i := range 5 {
		star.LineTo(doc.Rotation(144 * float64(i)).Apply(doc.Pos(0, -9)))
	}
	star[0].Verb = doc.MoveTo
	star.Close()
	wave.MoveTo(doc.Pos(5, 30))
	wave.CurveTo(doc.Pos(25, 10), doc.Pos(45, 50), doc.Pos(70, 28))
	inner := &doc.Layer{Shapes: []doc.Shape{
		doc.Curve{Steps: star, Paint: doc.Paint{Fill: doc.Gold, EvenOdd: true, Stroke: doc.Second, Width: 1.5, Mitre: 4}},
		doc.Label{At: doc.Pos(10, 0), Text: "stamped", Size: 6, Ink: doc.Accent},
	}}
	outer := &doc.Layer{Shared: true, Shapes: []doc.Shape{
		doc.Stamp{Layer: inner, At: doc.Pos(12, 12)},
		doc.Curve{
			Steps: wave,
			Paint: doc.Paint{Stroke: doc.Signal, Width: 3, Round: true, Dash: &doc.Dash{Lengths: []doc.Length{6, 7}, Offset: 2}},
		},
		doc.Line(doc.Pos(55, 6), doc.Pos(70, 16), doc.Paint{Stroke: doc.RGB(0, 90, 250), Width: 4, Square: true}),
		doc.Group{Transform: doc.Scaling(1.2, 0.8).Then(doc.Rotation(15)).Then(doc.Translation(doc.Pos(25, 55))), Clip: star, Shapes: []doc.Shape{
			doc.Box{Rect: doc.Area(-20, -4, 40, 20), Radius: 3, Paint: doc.Filled(doc.Accent)},
		}},
		doc.Group{Transform: doc.Rotation(-20).Then(doc.Translation(doc.Pos(45, 50))), Shapes: []doc.Shape{
			doc.Bitmap{Rect: doc.Area(0, 0, 20, 12), Image: &doc.Image{Kind: doc.JPEG, Data: photo.Bytes()}},
			doc.Stamp{Layer: inner, At: doc.Pos(-10, 20), Scale: 0.7},
		}},
	}}
	figure := &doc.Figure{Alt: "shapes", Drawing: doc.Drawing{Size: doc.Size{W: 80, H: 75}, Layers: []*doc.Layer{outer}}}
	heading := &doc.Heading{Level: 1, Text: doc.Plain("AVATAR To Yo, Ζωή ⊕ שלום")}
	document := doctext.Document(t, "[]").Holding(slices.Repeat([]doc.Section{{Blocks: []doc.Block{heading, figure}}}, copies)...)
	document.Setup.Paper, document.DPI = doc.A5, 150
	return &document
}

func firstFile(t *testing.T, document *doc.Document, format doc.Format) []byte {
	t.Helper()
	files, err := Files(t.Context(), document, format)
	if err != nil {
		t.Fatal(err)
	}
	return files[0].Data
}

func decoded(t *testing.T, file []byte) *image.RGBA {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	pixels := image.NewRGBA(picture.Bounds())
	draw.Draw(pixels, pixels.Rect, picture, image.Point{}, draw.Src)
	return pixels
}

func drawnByPoppler(t *testing.T, document *doc.Document) *image.RGBA {
	t.Helper()
	name := filepath.Join(t.TempDir(), "test.pdf")
	if err := os.WriteFile(name, firstFile(t, document, doc.PDF), 0o644); err != nil {
		t.Fatal(err)
	}
	return decoded(t, testtool.Run(t, "pdftoppm", "-png", "-r", "150", name))
}

// strays counts the pixels of a that are lighter or darker than all within a pixel of their place in b.
func strays(a, b *image.RGBA) (count int) {
	const slack = 90 // of 255: the two smooth their edges differently
	for y := 1; y < min(a.Rect.Dy(), b.Rect.Dy())-1; y++ {
		for x := 4; x < min(a.Stride, b.Stride)-4; x++ {
			own := int(a.Pix[y*a.Stride+x])
			if own == int(b.Pix[y*b.Stride+x]) {
				continue
			}
			least, most := 255, 0
			for i := range 9 {
				near := int(b.Pix[(y+i/3-1)*b.Stride+x+4*(i%3-1)])
				least, most = min(least, near), max(most, near)
			}
			if own < least-slack || own > most+slack {
				count++
			}
		}
	}
	return count
}

func TestPNGShowsWhatThePDFShows(t *testing.T) {
	for _, spaced := range []bool{false, true} {
		document := sampler(t, 1)
		document.Setup.Spaced = spaced
		ours, theirs := decoded(t, firstFile(t, document, doc.PNGPages)), drawnByPoppler(t, document)
		if count := strays(ours, theirs) + strays(theirs, ours); count > 30 {
			t.Errorf("spaced %v: %d samples differ", spaced, count)
		}
		if blank := strays(ours, image.NewRGBA(ours.Rect)); blank < len(ours.Pix)/2 || !slices.Contains(ours.Pix, 0x1c) {
			t.Error("the picture is not dark ink on white")
		}
	}
}

func TestBlackInkTurnsPhotographsGrey(t *testing.T) {
	document := sampler(t, 1)
	document.Setup.BlackInk = true
	const orange = 142 // as grey
	for _, picture := range []*image.RGBA{drawnByPoppler(t, document), decoded(t, firstFile(t, document, doc.PNGPages))} {
		photographed := 0
		for pixel := range slices.Chunk(picture.Pix, 4) {
			if pixel[0] != pixel[1] || pixel[1] != pixel[2] {
				t.Fatalf("a pixel is %v", pixel)
			}
			if orange-3 <= pixel[0] && pixel[0] <= orange+3 {
				photographed++
			}
		}
		if photographed < 2000 {
			t.Errorf("only %d pixels have the photograph's grey", photographed)
		}
	}
}

func TestSharedLayersAreStoredOnce(t *testing.T) {
	for _, blackInk := range []bool{false, true} {
		document := sampler(t, 20)
		document.Setup.BlackInk = blackInk
		if forms := bytes.Count(firstFile(t, document, doc.PDF), []byte("/Subtype/Form/BBox[-32767")); forms != 2 {
			t.Errorf("black ink %v: the PDF has %d forms, want 2", blackInk, forms)
		}
		for _, format := range []doc.Format{doc.HTML, doc.SVG} {
			file := string(firstFile(t, document, format))
			if count := strings.Count(file, ">stamped<"); count != 1 {
				t.Errorf("black ink %v: %s holds the stamp %d times", blackInk, format, count)
			}
			references := regexp.MustCompile(`(?:href="|url\()#(\w+)`).FindAllStringSubmatch(file, -1)
			if len(references) < 4 {
				t.Errorf("%s has only the references %v", format, references)
			}
			for _, reference := range references {
				if count := strings.Count(file, ` id="`+reference[1]+`"`); count != 1 {
					t.Errorf("%s defines %s %d times", format, reference[1], count)
				}
			}
		}
	}
}
