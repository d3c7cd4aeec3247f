package text

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"iter"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-text/typesetting/font"

	"printkit/internal/doc"
)

func dieRun(t *testing.T, fonts *Fonts, style doc.Style) Run {
	t.Helper()
	runs, err := fonts.Runs(die, style)
	if err != nil || len(runs) != 1 {
		t.Fatalf("%d runs, %v", len(runs), err)
	}
	return runs[0]
}

// The colour fonts below all show a yellow square from 0 to 800, with a black pip from 300 to 500.
var (
	palette = shorts(0, 2, 1, 2, 0, 14, 0, 0x00E0, 0xFFFF, 0, 0x00FF)
	layers  = fontTables{"CPAL": palette, "COLR": shorts(0, 1, 0, 14, 0, 20, 2, 1, 0, 2, 2, 0, 3, 1)}
	// Version 1 paints the pip as the large square, scaled by a quarter about its centre.
	paints = fontTables{"CPAL": palette, "COLR": slices.Concat(
		shorts(1, 0, 0, 0, 0, 0, 0, 0, 34, 0, 50, 0, 0, 0, 0, 0, 0),
		shorts(0, 1, 1, 0, 10), []byte{1, 2, 0, 0, 0, 0},
		shorts(0, 2, 0, 12, 0, 23),
		[]byte{10, 0, 0, 6, 0, 2}, []byte{2, 0, 0, 0x40, 0},
		[]byte{22, 0, 0, 10}, shorts(0x1000, 400, 400), []byte{10, 0, 0, 6, 0, 2}, []byte{2, 0, 1, 0x40, 0},
	)}
)

func bitmap(t *testing.T) fontTables {
	t.Helper()
	picture := image.NewRGBA(image.Rect(0, 0, 80, 80))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.RGBA{0xFF, 0xE0, 0, 0xFF}), image.Point{}, draw.Src)
	draw.Draw(picture, image.Rect(30, 30, 50, 50), image.Black, image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	end := 32 + file.Len()
	strike := shorts(100, 72, 0, 24, 0, 24, 0, end, 0, end, 0, end, 0, 0)
	return fontTables{"sbix": slices.Concat(shorts(1, 1, 0, 1, 0, 12), strike, []byte("png "), file.Bytes())}
}

func TestAnEmojiInColourBecomesLineArt(t *testing.T) {
	for name, tables := range map[string]fontTables{"layers": layers, "paints": paints, "bitmap": bitmap(t)} {
		t.Run(name, func(t *testing.T) {
			run := dieRun(t, NewFonts(shelf{testFont(t, nil, tables)}), 0)
			for x, want := range map[int]bool{-30: false, 15: true, 150: false, 400: true, 650: false, 780: true, 830: false} {
				if inkAt(run, Em(x), 401) != want || inkAt(run, 401, Em(x)) != want {
					t.Errorf("at %v the ink is not %t", x, want)
				}
			}
		})
	}
}

func TestAnOutlineComesBeforeColour(t *testing.T) {
	run := dieRun(t, NewFonts(shelf{testFont(t, square(100, 200), layers)}), 0)
	if !inkAt(run, 150, 150) || inkAt(run, 400, 400) {
		t.Error("the glyph's own outline was not drawn")
	}
}

func TestAnUnusableFontIsPassedOverOrNamed(t *testing.T) {
	const picture = `<svg xmlns="http://www.w3.org/2000/svg"><g id="glyph1"/></svg>`
	unusable := testFont(t, nil, fontTables{"SVG ": append(shorts(0, 0, 10, 0, 0, 1, 1, 1, 0, 14, 0, len(picture)), picture...)})
	_, err := NewFonts(shelf{unusable}).Runs(die, 0)
	if got := fmt.Sprint(err); !strings.Contains(got, "U+1F3B2") || !strings.Contains(got, "Test Dice") {
		t.Errorf("the error is %q", got)
	}
	if run := dieRun(t, NewFonts(shelf{unusable, testFont(t, square(0, 100), nil)}), 0); !inkAt(run, 50, 50) {
		t.Error("the second font was not used")
	}
}

func TestAVariableFontIsNotDrawnThin(t *testing.T) {
	// The weight runs from 100, the default, to 900, where the right side and the advance have grown by 80 units.
	deltas := []byte{0, 7, 0, 0, 80, 80, 0, 80, 0, 0, 0x87, 0}
	fonts := NewFonts(shelf{testFont(t, square(0, 100), fontTables{
		"fvar": slices.Concat(shorts(1, 0, 16, 2, 1, 20, 0, 8), []byte("wght"), shorts(100, 0, 100, 0, 900, 0, 0, 256)),
		"gvar": append(shorts(1, 0, 1, 0, 0, 30, 4, 0, 0, 30, 0, 0, 11, 11, 11, 1, 10, 11, 0xA000, 0x4000), deltas...),
	})})
	for _, style := range []doc.Style{0, doc.Bold} {
		grown := map[bool]Em{false: 30, true: 60}[style == doc.Bold]
		run := dieRun(t, fonts, style)
		if !inkAt(run, 98+grown, 50) || inkAt(run, 102+grown, 50) || !near(run.Width, 1+grown/1000) {
			t.Errorf("style %d is %v wide, and its stem did not grow by %v", style, run.Width, grown)
		}
	}
}

// recorder finds nothing.
type recorder struct{ needs []Need }

func (r *recorder) Find(need Need) iter.Seq[*font.Font] {
	r.needs = append(r.needs, need)
	return shelf{}.Find(need)
}

func TestTheFinderIsAskedOnlyForOtherScripts(t *testing.T) {
	var finder recorder
	fonts := NewFonts(&finder)
	if !fonts.CanDraw("Łucja Ζωή Юля ⊕ x\u0301") || len(finder.needs) > 0 {
		t.Errorf("asked for %v", finder.needs)
	}
	if fonts.CanDraw("山田はな") || !slices.Contains(finder.needs, Need{Character: '山', Bold: true, Japanese: true}) {
		t.Errorf("asked for %v", finder.needs)
	}
}

func TestTheEmbeddedFontsJoinArabicInManyGoroutines(t *testing.T) {
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() {
			alone, _ := embedded.Measure("ب", 0)
			for _, word := range []string{"ببب", "بـبب"} {
				runs, err := embedded.Runs(word, 0)
				if err != nil || len(runs) != 1 || !runs[0].RightToLeft || runs[0].Width > 2.5*alone {
					t.Errorf("%s is not joined: %d runs, %v", word, len(runs), err)
				}
			}
		})
	}
	all.Wait()
}

func TestTheEmbeddedFontsDrawMarksThatRobotoLacks(t *testing.T) {
	for _, word := range []string{"ב\u0591", "ב\u05af", "ב\u05c4", "\u20bf"} {
		if !embedded.CanDraw(word) {
			t.Errorf("%+q cannot be drawn", word)
		}
	}
}
