// Package fonts finds this computer's fonts, for the scripts that the embedded fonts lack.
package fonts

import (
	"io"
	"iter"
	"log"
	"os"
	"path/filepath"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"

	"printkit/internal/text"
)

// System is the embedded fonts with this computer's. It looks at the computer only once a character needs it.
func System() *text.Fonts { return system }

var system = text.NewFonts(finder{})

type finder struct{}

var installed = sync.OnceValue(func() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	_ = fonts.UseSystemFonts(filepath.Join(cache, "printkit")) // without them, a character is reported as missing
	return fonts
})

func (finder) Find(need text.Need) iter.Seq[*font.Face] {
	return func(yield func(*font.Face) bool) {
		query := fontscan.Query{Families: []string{"Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans CJK SC", fontscan.SansSerif}}
		if need.Bold {
			query.Aspect.Weight = font.WeightBold
		}
		fonts := installed()
		fonts.SetQuery(query)
		fonts.SetScript(language.LookupScript(need.Character))
		if face := fonts.ResolveFace(need.Character); face != nil {
			if _, has := face.NominalGlyph(need.Character); has {
				yield(face)
			}
		}
	}
}
