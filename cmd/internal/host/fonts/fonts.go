// Package fonts finds this computer's fonts, for the scripts that the embedded fonts lack.
package fonts

import (
	"iter"
	"slices"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"

	"printkit/internal/text"
)

// System is the embedded fonts with this computer's. It looks at the computer only once a character needs it.
func System() *text.Fonts { return system }

var system = text.NewFonts(newFinder(installed))

// finder has no lock, since text.Fonts calls it from one goroutine at a time.
type finder struct {
	index  func() []fontscan.Footprint
	loaded map[fontscan.Location]*font.Font // nil for a file that cannot be read
}

func newFinder(index func() []fontscan.Footprint) *finder {
	return &finder{index: sync.OnceValue(index), loaded: map[fontscan.Location]*font.Font{}}
}

func (f *finder) Find(need text.Need) iter.Seq[*font.Font] {
	return func(yield func(*font.Font) bool) {
		var found []fontscan.Footprint
		for _, candidate := range f.index() {
			if candidate.Runes.Contains(need.Character) && !drawsPlaceholders(candidate.Family) {
				found = append(found, candidate)
			}
		}
		slices.SortFunc(found, bestFirst(need))
		for _, candidate := range found {
			loaded, tried := f.loaded[candidate.Location]
			if !tried {
				loaded = load(candidate.Location)
				f.loaded[candidate.Location] = loaded
			}
			if loaded != nil && !yield(loaded) {
				return
			}
		}
	}
}
