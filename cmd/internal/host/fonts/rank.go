package fonts

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"

	"printkit/internal/text"
)

// Families that suit the embedded type, on Linux, macOS and Windows.
var (
	emoji    = []string{"Noto Emoji", "Segoe UI Emoji", "Noto Color Emoji", "Apple Color Emoji", "Twemoji", "Symbola"}
	japanese = []string{"Noto Sans CJK JP", "Noto Sans JP", "Source Han Sans JP", "Hiragino Sans", "Yu Gothic", "Meiryo"}
	chinese  = []string{"Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei"}
	korean   = []string{"Noto Sans CJK KR", "Noto Sans KR", "Apple SD Gothic Neo", "Malgun Gothic"}
	general  = []string{"Noto Sans", "Arial", "Segoe UI", "Nirmala UI", "Leelawadee UI", "Geeza Pro", "Kohinoor Devanagari", "Thonburi"}
)

// favourites gives families in the form in which the index has them.
func favourites(need text.Need) []string {
	var families []string
	switch {
	case need.Emoji:
		families = emoji
	case unicode.Is(unicode.Hangul, need.Character):
		families = korean
	case need.Japanese:
		families = japanese
	}
	families = slices.Concat([]string{"Noto Sans " + scriptName(need.Character)}, families, general, chinese, []string{"DejaVu Sans"})
	for i, family := range families {
		families[i] = font.NormalizeFamily(family)
	}
	return families
}

func scriptName(r rune) string {
	for name, script := range unicode.Scripts {
		if unicode.Is(script, r) {
			return strings.ReplaceAll(name, "_", " ")
		}
	}
	return "Unknown"
}

// bestFirst orders fonts by family, and only then by weight: a variable font is listed at its default, which may be Thin.
func bestFirst(need text.Need) func(a, b fontscan.Footprint) int {
	families := favourites(need)
	place := func(family string) int {
		switch at := slices.Index(families, family); {
		case at >= 0:
			return at
		case strings.Contains(family, "sans") && !strings.Contains(family, "mono"):
			return len(families)
		}
		return len(families) + 1
	}
	weight := font.WeightNormal
	if need.Bold {
		weight = font.WeightBold
	}
	return func(a, b fontscan.Footprint) int {
		return cmp.Or(
			cmp.Compare(place(a.Family), place(b.Family)),
			cmp.Compare(a.Aspect.Style, b.Aspect.Style),
			cmp.Compare(math.Abs(float64(a.Aspect.Stretch-font.StretchNormal)), math.Abs(float64(b.Aspect.Stretch-font.StretchNormal))),
			cmp.Compare(math.Abs(float64(a.Aspect.Weight-weight)), math.Abs(float64(b.Aspect.Weight-weight))),
			cmp.Compare(a.Location.File, b.Location.File),
			cmp.Compare(a.Location.Index, b.Location.Index),
		)
	}
}

// drawsPlaceholders is true of the fonts that claim every character, and draw a box or nothing.
func drawsPlaceholders(family string) bool {
	return strings.Contains(family, "lastresort") || strings.Contains(family, "adobeblank")
}
