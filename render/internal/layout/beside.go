package layout

import (
	"slices"

	"printkit/internal/doc"
	"printkit/internal/look"
)

// sideShares are tried in turn: of the width, what the figures beside a text may take.
var sideShares = []doc.Length{64.0 / 182, 82.0 / 182, 90.0 / 182}

// beside sets figures at the right of a text where both stay legible, and else within it.
func (s *setter) beside(b *doc.Beside, width doc.Length) []slab {
	const leastTextEms = 21
	gutter := width * 10 / 182
	for _, share := range sideShares {
		sideWidth := width * share
		textWidth := width - gutter - sideWidth
		if s.isEased() || textWidth < leastTextEms*s.style.body || s.err != nil {
			break
		}
		outer := s.mayWiden
		s.mayWiden = true
		side, text := stack(s.sideColumn(b.Side, sideWidth)), s.blocks(b.Text, textWidth)
		s.mayWiden = outer
		if s.forgiveCramped() {
			continue
		}
		if side.height < s.style.frame.H*0.8 && len(text) > 0 {
			return alongside(text, s.blockEnds(b.Text, textWidth), side, width-sideWidth)
		}
	}
	before, after := b.Parted()
	return s.blocks(slices.Concat(before, b.Side, after), width)
}

// sideColumn has a rule at its head if it opens with a title.
func (s *setter) sideColumn(blocks []doc.Block, width doc.Length) []slab {
	slabs := tagged(s.blocks(blocks, width), Division)
	if len(slabs) == 0 {
		return nil
	}
	if figure, is := blocks[0].(*doc.Figure); is && len(figure.Title) > 0 {
		slabs[0].before = 0
		rule := slab{height: s.style.body * 0.8, items: []Item{ruleAt(0, s.style.body*0.3, width, look.HeavyLine, doc.Black)}}
		slabs = append([]slab{rule}, slabs...)
	}
	return slabs
}

// blockEnds counts the slabs up to the end of each block.
func (s *setter) blockEnds(blocks []doc.Block, width doc.Length) []int {
	ends, count := make([]int, len(blocks)), 0
	for i, block := range blocks {
		count += len(s.cachedBlock(block, width))
		ends[i] = count
	}
	return ends
}

// alongside joins the side to the lines that are level with it. The later lines may run on overleaf.
func alongside(text []slab, blockEnds []int, side slab, x doc.Length) []slab {
	level, height := 1, text[0].height
	for ; level < len(text) && height < side.height; level++ {
		height += gapBetween(text[level-1], text[level]) + text[level].height
	}
	joined := stack(text[:level])
	// A screen reader must meet the side between two blocks, never within a paragraph.
	place := 0
	for _, end := range blockEnds {
		if end <= level {
			place = end
		}
	}
	joined.items = slices.Insert(joined.items, place, Item(Group{At: doc.Pos(x, 0), Items: side.items}))
	if level == len(text) {
		joined.keep, joined.after = false, max(joined.after, side.after-max(0, joined.height-side.height))
	}
	joined.height = max(joined.height, side.height)
	return append([]slab{joined}, text[level:]...)
}
