package layout

import (
	"slices"

	"printkit/internal/doc"
)

// densities are tried in turn when a little shrinking might save a page.
var densities = []float64{1, 0.97, 0.94, 0.91, 0.88, 0.85, 0.82, 0.79, 0.76, 0.73}

// nearlyEmpty is the share of a page that its content must fill not to look lost.
const nearlyEmpty = 0.22

// longStretch is the number of pages past which blocks are not kept for the next try.
// They would be kept at every density, and few of them come again.
const longStretch = 20

// recipe is how a stretch between page breaks came out. The next pupil's sheet tries it first.
type recipe struct {
	density float64
	pages   int
}

// recipeKey tells stretches apart well enough: a recipe that does not suit is only a wasted try.
type recipeKey struct{ index, blocks int }

// flow sets a section's blocks, one slab to a page.
func (s *setter) flow(blocks []doc.Block) []slab {
	var pages []slab
	for index := 0; len(blocks) > 0; index++ {
		end := slices.IndexFunc(blocks, isPageBreak)
		if end < 0 {
			end = len(blocks)
		}
		pages = append(pages, s.stretch(blocks[:end], index)...)
		blocks = blocks[min(end+1, len(blocks)):]
	}
	if len(pages) == 0 {
		return []slab{{}}
	}
	return tagged(pages, Section)
}

func isPageBreak(block doc.Block) bool {
	_, is := block.(*doc.PageBreak)
	return is
}

// stretch uses the fewest pages that it can, and on those the largest figures.
func (s *setter) stretch(blocks []doc.Block, index int) []slab {
	key := recipeKey{index, len(blocks)}
	known, tried := s.recipes[key]
	if tried {
		if pages, fits := s.attempt(blocks, known.density); fits && len(pages) <= known.pages {
			return s.balanced(pages)
		}
	}
	tightest, fits := s.attempt(blocks, densities[len(densities)-1])
	if !fits {
		s.tooSmall("paper.problem")
		return nil
	}
	fewest := len(tightest)
	for _, density := range densities {
		if pages, fits := s.attempt(blocks, density); fits && len(pages) <= fewest {
			if !tried || len(pages) <= known.pages {
				s.recipes[key] = recipe{density, len(pages)}
			}
			return s.balanced(pages)
		}
	}
	return nil
}

func (s *setter) attempt(blocks []doc.Block, density float64) (pages [][]slab, fits bool) {
	s.density = density
	slabs := s.blocks(blocks, s.style.frame.W)
	if s.err != nil {
		return nil, false
	}
	pages, fits = breakPages(slabs, s.style.frame.H)
	if len(pages) > longStretch {
		clear(s.recent)
	}
	return pages, fits
}

// balanced shortens the last pages a little, rather than end on a nearly empty one.
func (s *setter) balanced(pages [][]slab) []slab {
	if last := len(pages) - 1; last > 0 && !pages[last][0].newPage {
		both := slices.Concat(pages[last-1], pages[last])
		full := s.style.frame.H
		for room := full; stack(pages[last]).height < full*nearlyEmpty && room > full*0.6; room -= s.style.body {
			if again, fits := breakPages(both, room); fits && len(again) == 2 {
				copy(pages[last-1:], again)
			}
		}
	}
	joined := make([]slab, len(pages))
	for i, slabs := range pages {
		if head := slabs[0].repeat; head != nil {
			repeated := slab{height: head.height, items: []Item{Group{Items: head.items, Decoration: true}}}
			slabs = slices.Concat([]slab{repeated}, slabs)
		}
		joined[i] = stack(slabs)
	}
	return joined
}

// breakPages fills each page in turn, breaking at the last place that allows it.
func breakPages(slabs []slab, room doc.Length) (pages [][]slab, fits bool) {
	for len(slabs) > 0 {
		var used doc.Length
		if head := slabs[0].repeat; head != nil {
			used = head.height
		}
		fitting, allowed := 0, 0
		for i, next := range slabs {
			if i > 0 {
				used += gapBetween(slabs[i-1], next)
			}
			used += next.height
			if used > room || i > 0 && next.newPage {
				break
			}
			fitting = i + 1
			if !next.keep || fitting == len(slabs) {
				allowed = fitting
			}
		}
		if fitting == 0 {
			return nil, false
		}
		if allowed == 0 {
			allowed = fitting
		}
		pages, slabs = append(pages, slabs[:allowed]), slabs[allowed:]
	}
	return pages, true
}
