package typeface

import (
	"bytes"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"

	"printkit/internal/doc"
)

// Stroke is a step of a letter's outline: a move or a line to one point, or a curve through three.
type Stroke struct {
	Move   bool
	Points []Point
}

// Point is measured from the start of the baseline, with Y downwards.
type Point struct{ X, Y Em }

// At converts to a position for a type size.
func (p Point) At(size doc.Length) doc.Point { return doc.Pos(p.X.At(size), p.Y.At(size)) }

// shaper draws what the embedded fonts cannot, from the fonts of the system.
type shaper struct {
	sync.Mutex
	fonts     *fontscan.FontMap
	segmenter shaping.Segmenter
	harfbuzz  shaping.HarfbuzzShaper
}

// systemShaper is made on first need: scanning the system's fonts takes seconds, until its index is cached.
var systemShaper = sync.OnceValue(func() *shaper {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	// Without system fonts these still give Hebrew, Arabic and stacked accents; anything else is reported as missing.
	_ = fonts.UseSystemFonts(fontIndexFolder())
	for face, family := range [Faces]string{Regular: latinFamily, Bold: latinFamily, Symbols: lastFamily} {
		if family != "" {
			_ = fonts.AddFont(bytes.NewReader(Face(face).TTF()), family+string(rune('0'+face)), family)
		}
	}
	return &shaper{fonts: fonts}
})

const latinFamily, lastFamily = "printkit sans", "printkit fallback"

func fontIndexFolder() string {
	if cache, err := os.UserCacheDir(); err == nil {
		if folder := filepath.Join(cache, "printkit"); os.MkdirAll(folder, 0o755) == nil {
			return folder
		}
	}
	return filepath.Join(os.TempDir(), "printkit-fonts")
}

// families steers Han characters, whose forms differ between Chinese and Japanese faces.
func families(word string) []string {
	has := func(scripts ...*unicode.RangeTable) bool {
		return strings.ContainsFunc(word, func(r rune) bool { return unicode.In(r, scripts...) })
	}
	switch {
	case has(unicode.Hiragana, unicode.Katakana):
		return []string{"Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic", fontscan.SansSerif}
	case has(unicode.Han):
		return []string{"Noto Sans CJK SC", "Source Han Sans SC", "PingFang SC", "Microsoft YaHei", fontscan.SansSerif}
	case has(unicode.Latin, unicode.Greek, unicode.Cyrillic):
		return []string{latinFamily, fontscan.SansSerif}
	}
	return []string{"Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans Devanagari", "Noto Sans", fontscan.SansSerif, lastFamily}
}

// shaped turns one word into outlines.
func shaped(word string, style doc.Style) (Run, error) {
	const unitsPerEm = 1000
	s := systemShaper()
	s.Lock()
	defer s.Unlock()
	query := fontscan.Query{Families: families(word)}
	if style.Has(doc.Bold) {
		query.Aspect.Weight = font.WeightBold
	}
	s.fonts.SetQuery(query)

	runes := []rune(word)
	parts := s.segmenter.Split(shaping.Input{Text: runes, RunEnd: len(runes), Size: fixed.I(unitsPerEm)}, s.fonts)
	run := Run{Text: word, Shaped: true, RightToLeft: parts[0].Direction == di.DirectionRTL}
	if run.RightToLeft {
		slices.Reverse(parts)
	}
	toEm := func(units fixed.Int26_6) Em { return Em(units) / 64 / unitsPerEm }
	for _, part := range parts {
		for _, glyph := range s.harfbuzz.Shape(part).Glyphs {
			outline, drawable := part.Face.GlyphData(glyph.GlyphID).(font.GlyphOutline)
			if glyph.GlyphID == 0 || !drawable {
				return Run{}, missing(runes[glyph.TextIndex()], word)
			}
			run.trace(outline, Point{run.Width + toEm(glyph.XOffset), -toEm(glyph.YOffset)}, 1/Em(part.Face.Upem()))
			run.Width += toEm(glyph.Advance)
		}
	}
	return run, nil
}

func (r *Run) trace(outline font.GlyphOutline, origin Point, scale Em) {
	var pen Point
	towards := func(from, to Point) Point { return Point{from.X + (to.X-from.X)*2/3, from.Y + (to.Y-from.Y)*2/3} }
	for _, segment := range outline.Segments {
		var points []Point
		for _, p := range segment.ArgsSlice() {
			points = append(points, Point{origin.X + Em(p.X)*scale, origin.Y - Em(p.Y)*scale})
		}
		if segment.Op == opentype.SegmentOpQuadTo { // PDF has only cubic curves
			points = []Point{towards(pen, points[0]), towards(points[1], points[0]), points[1]}
		}
		r.Outline, pen = append(r.Outline, Stroke{segment.Op == opentype.SegmentOpMoveTo, points}), points[len(points)-1]
	}
}
