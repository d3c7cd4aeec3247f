package look

import (
	"strings"
	"testing"

	"printkit/internal/doc"
	"printkit/templates"
)

func TestInksAndColoursFindEachOther(t *testing.T) {
	for ink := doc.Black; ink <= doc.Faint; ink++ {
		if got := InkOf(ColourOf(ink)); got != ink {
			t.Errorf("ink %d comes back as %d", ink, got)
		}
	}
	for hex, ink := range map[string]doc.Ink{"#000000": doc.RGB(0, 0, 0), "#01fe80": doc.RGB(1, 254, 128), "#ffc53d": doc.Gold} {
		if got := ColourOf(ink); got.Hex() != hex || InkOf(got) != ink {
			t.Errorf("%s is %s, and ink %x", hex, got.Hex(), InkOf(got))
		}
	}
}

func TestWebPagesHaveThePalette(t *testing.T) {
	light, _, _ := strings.Cut(templates.Asset("page.css"), "@media")
	for _, swatch := range Palette() {
		if want := "--" + swatch.Name + ": " + swatch.Colour.Hex() + ";"; !strings.Contains(light, want) {
			t.Errorf("page.css lacks %s", want)
		}
	}
}
