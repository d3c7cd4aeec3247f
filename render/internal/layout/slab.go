package layout

import "printkit/internal/doc"

// slab is a strip of a page that cannot be split: a line, a table row, a figure.
type slab struct {
	items   []Item
	height  doc.Length
	sunk    doc.Length // how far a tall inset has pushed its first baseline down
	before  doc.Length // space above; of it and the last slab's after, the larger counts
	after   doc.Length
	keep    bool  // stays on a page with the next slab
	spreads bool  // takes a share of its page's spare height, as room below it
	newPage bool  // starts a page
	repeat  *slab // set above this slab if it opens a page: a table's head
	// Only the slabs of a page, and not their parts, know the footnotes that must stand below them.
	notes       []int
	notesHeight doc.Length
}

// taken is the room that a slab takes on its page.
func (s slab) taken() doc.Length { return s.height + s.notesHeight }

func gapBetween(above, below slab) doc.Length { return max(above.after, below.before) }

// stack joins slabs into one.
func stack(slabs []slab) slab {
	if len(slabs) == 0 {
		return slab{}
	}
	last := slabs[len(slabs)-1]
	joined := slab{sunk: slabs[0].sunk, before: slabs[0].before, after: last.after, keep: last.keep, items: make([]Item, 0, len(slabs))}
	for i, s := range slabs {
		if i > 0 {
			joined.height += gapBetween(slabs[i-1], s)
		}
		joined.items = append(joined.items, Group{At: doc.Pos(0, joined.height), Items: s.items})
		joined.height += s.height
	}
	return joined
}

// tagged makes slabs one part of the document's structure.
func tagged(slabs []slab, role Role) []slab {
	if len(slabs) == 0 {
		return nil
	}
	first, last := &slabs[0], &slabs[len(slabs)-1]
	first.items = append([]Item{Open{Role: role}}, first.items...)
	last.items = append(last.items[:len(last.items):len(last.items)], Close{})
	return slabs
}

func spaced(slabs []slab, before, after doc.Length) []slab {
	if len(slabs) > 0 {
		slabs[0].before, slabs[len(slabs)-1].after = before, after
	}
	return slabs
}

func indented(slabs []slab, by doc.Length) []slab {
	for i := range slabs {
		slabs[i].items = []Item{Group{At: doc.Pos(by, 0), Items: slabs[i].items}}
		if head := slabs[i].repeat; head != nil {
			slabs[i].repeat = &indented([]slab{*head}, by)[0]
		}
	}
	return slabs
}

// keepEnds stops a page break from leaving fewer than n slabs on either side.
func keepEnds(slabs []slab, n int) []slab {
	for i := range len(slabs) - 1 {
		if i < n-1 || i >= len(slabs)-n {
			slabs[i].keep = true
		}
	}
	return slabs
}

func ruleAt(x, y, width, weight doc.Length, ink doc.Ink) Item {
	return Ornament{doc.Line(doc.Pos(x, y), doc.Pos(x+width, y), doc.Stroked(ink, weight))}
}
