package webfont

import (
	"bytes"
	"encoding/base64"
	"math"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"

	"printkit/internal/text"
)

// fontsIn reads the rules' fonts back with another library's parser.
func fontsIn(t *testing.T, rules string) []*font.Face {
	t.Helper()
	var faces []*font.Face
	for _, found := range regexp.MustCompile(`base64,([^)]*)\)`).FindAllStringSubmatch(rules, -1) {
		face, err := font.ParseTTF(bytes.NewReader(sound(base64.StdEncoding.DecodeString(found[1]))))
		if err != nil {
			t.Fatal(err)
		}
		faces = append(faces, face)
	}
	return faces
}

func TestASubsetHasTheOutlinesOfItsFaceAndNoOthers(t *testing.T) {
	const letters = " Aa7éÅǖŁΖωЮя½“"
	//nolint:exhaustive // a sample of the faces
	samples := map[text.Face]string{text.Regular: letters, text.Heavy: letters, text.BoldItalic: letters, text.Symbols: "⊕→⇒éǖ⅓"}
	for face, sample := range samples {
		var set Set
		set.Add(face, sample)
		cut, whole := fontsIn(t, set.Rules())[0], sound(font.ParseTTF(bytes.NewReader(face.TTF())))
		for _, r := range sample {
			got, has := cut.NominalGlyph(r)
			want, _ := whole.NominalGlyph(r)
			sameOutline := reflect.DeepEqual(cut.GlyphData(got), whole.GlyphData(want))
			if !has || !sameOutline || cut.HorizontalAdvance(got) != whole.HorizontalAdvance(want) {
				t.Errorf("%s: %q has changed", face.Name(), r)
			}
		}
		if _, has := cut.NominalGlyph('B'); has {
			t.Errorf("%s has a letter that nobody asked for", face.Name())
		}
	}
}

func TestASubsetSetsTextAsWideAsItWasMeasured(t *testing.T) {
	const sample = "To AVATAR, Yvonne’s Tür: 11 7.4"
	var set Set
	set.Add(text.Bold, sample)
	runes := []rune(sample)
	input := shaping.Input{Text: runes, RunEnd: len(runes), Face: fontsIn(t, set.Rules())[0], Script: language.Latin, Size: fixed.I(1000)}
	got := float64(new(shaping.HarfbuzzShaper).Shape(input).Advance) / 64 / 1000
	want, err := new(text.Fonts).Measure(sample, text.Bold.Style())
	if err != nil || math.Abs(got-float64(want)) > 0.01 {
		t.Errorf("it is %.3f ems wide, not %.3f (%v)", got, want, err)
	}
}

func TestOnlyWhatNeedsNoShapingIsEmbedded(t *testing.T) {
	var set Set
	set.Add(text.Mono, "code")
	set.Add(text.Regular, "سلامשלום山")
	if rules := set.Rules(); rules != "" {
		t.Errorf("%.200s", rules)
	}
	set.Add(text.Bold, "1⊕2")
	rules := set.Rules()
	if !strings.Contains(rules, "Roboto;font-weight:700;unicode-range:U+31-32;") || !strings.Contains(rules, "unicode-range:U+2295;") {
		t.Errorf("%s", rules)
	}
}

func TestDigitsAreSmallAndTheSameEachTime(t *testing.T) {
	digits := subset{face: text.Regular, characters: "0123456789"}
	first := woff(digits.tables())
	if len(first) > 1800 || !bytes.Equal(first, woff(digits.tables())) {
		t.Errorf("%d bytes, or other ones the second time", len(first))
	}
}
