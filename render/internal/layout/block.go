package layout

import (
	"slices"
	"strconv"
	"strings"

	"printkit/internal/doc"
	"printkit/internal/message"
	"printkit/internal/text"
)

// setter turns blocks into slabs. Its first error sticks, and is checked once a section is set.
type setter struct {
	fonts       *text.Fonts
	document    *doc.Document
	setup       doc.Setup
	style       style
	headerItems []Item       // the user's line, set once for all pages
	stopped     func() error // reports that the pages are no longer wanted
	density     float64      // scales figures and the space between blocks, to save a page
	// A class set repeats most of its blocks, so what the last section set is kept for the next.
	recent, older map[settingKey][]slab
	recipes       map[recipeKey]recipe
	cells         map[cellKey]cell
	typeSizes     map[*doc.Layer]doc.Length // the smallest in each layer of this section
	err           error
}

type settingKey struct {
	block   doc.Block
	width   doc.Length
	density float64
}

func (s *setter) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

func (s *setter) tooSmall(what message.ID) { s.fail(&doc.TooSmallError{What: what}) }

// space is a gap, in ems of body text.
func (s *setter) space(ems float64) doc.Length { return s.style.body * doc.Length(ems*s.density) }

func (s *setter) blocks(blocks []doc.Block, width doc.Length) []slab {
	var slabs []slab
	for i, block := range blocks {
		s.fail(s.stopped())
		if s.err != nil {
			return nil
		}
		set := s.cachedBlock(block, width)
		slabs = append(slabs, set...)
		if len(set) > 0 && i+1 < len(blocks) && introduces(block, len(set), blocks[i+1]) {
			slabs[len(slabs)-1].keep = true
		}
	}
	return slabs
}

func (s *setter) cachedBlock(block doc.Block, width doc.Length) []slab {
	key := settingKey{block, width, s.density}
	if set, found := s.recent[key]; found {
		return set
	}
	set, found := s.older[key]
	if !found {
		set = s.block(block, width)
	}
	if s.err == nil {
		s.recent[key] = set
	}
	return set
}

// introduces reports whether a block is a short paragraph that leads into a figure or table.
func introduces(block doc.Block, lines int, next doc.Block) bool {
	if _, is := block.(*doc.Paragraph); !is || lines > 3 {
		return false
	}
	switch next.(type) {
	case *doc.Figure, *doc.Grid, *doc.Table, *doc.Answer:
		return true
	case *doc.Heading, *doc.Paragraph, *doc.List, *doc.Note, *doc.Code, *doc.Rule, *doc.PageBreak, *doc.Image, *doc.Fields,
		*doc.PaperOnly, *doc.Reveal, *doc.Game, *doc.Shelf:
		return false
	}
	panic(doc.Unhandled(next))
}

func (s *setter) block(block doc.Block, width doc.Length) []slab {
	switch b := block.(type) {
	case *doc.Heading:
		return s.setHeading(b, width)
	case *doc.Paragraph:
		return s.paragraph(b, width)
	case *doc.List:
		return s.list(b, width)
	case *doc.Note:
		return s.note(b, width)
	case *doc.Code:
		return s.code(b, width)
	case *doc.Rule:
		return spaced([]slab{{items: []Item{ruleAt(0, 0, width, hairline, doc.Soft)}, keep: true}}, s.space(1.2), s.space(1.2))
	case *doc.PageBreak:
		return []slab{{newPage: true}}
	case *doc.Figure:
		return s.figure(b, width)
	case *doc.Image:
		return s.image(b, width)
	case *doc.Answer:
		return s.answer(b, width)
	case *doc.Fields:
		return s.fields(b, width)
	case *doc.PaperOnly:
		return s.blocks(b.Blocks, width)
	case *doc.Grid:
		return s.grid(b, width)
	case *doc.Table:
		return s.table(b, width)
	case *doc.Reveal, *doc.Game, *doc.Shelf: // only a screen shows these
		return nil
	}
	panic(doc.Unhandled(block))
}

func (s *setter) setHeading(h *doc.Heading, width doc.Length) []slab {
	p, before, after := pen{size: s.style.subheading, ink: doc.Black, style: doc.Bold}, 1.1, 0.25
	switch h.Level {
	case 1:
		p.size, p.ink, before, after = s.style.title, doc.Accent, 1.6, 0.3
	case 2:
		p.size, p.ink, before, after = s.style.heading, doc.Accent, 1.4, 0.35
	}
	slabs := s.prose(h.Text, p, width, width)
	for i := range slabs {
		slabs[i].keep = true
	}
	return spaced(tagged(slabs, Heading+Role(h.Level-1)), s.space(before), s.space(after))
}

func (s *setter) paragraph(b *doc.Paragraph, width doc.Length) []slab {
	p, before, after := pen{size: s.style.body, ink: doc.Black}, 0.0, 0.6
	switch b.Voice {
	case doc.Body:
	case doc.Lead:
		p.size, p.ink, after = (s.style.body+s.style.heading)/2, doc.Soft, 1.1
	case doc.Aside:
		p.size, p.ink, after = s.style.small, doc.Soft, 0.4
	}
	slabs := s.prose(withAddresses(b.Text), p, width, min(width, measureEms*p.size))
	if len(slabs) > 0 && strings.HasSuffix(b.Text.String(), ":") {
		slabs[len(slabs)-1].keep = true
	}
	return spaced(tagged(slabs, Paragraph), s.space(before), s.space(after))
}

func (s *setter) list(b *doc.List, width doc.Length) []slab {
	role, indent := Bullets, s.style.body*1.3
	if b.Numbered {
		role, indent = Numbers, s.style.body*(1+0.56*doc.Length(len(strconv.Itoa(b.Start+len(b.Items)-1))))
	}
	if width-indent < 5*s.style.body {
		s.tooSmall("paper.deep-list")
		return nil
	}
	var slabs []slab
	for i, item := range b.Items {
		marker := "• "
		if b.Numbered {
			marker = strconv.Itoa(b.Start+i) + ". "
		}
		markerPen := pen{size: s.style.body, ink: doc.Accent, style: doc.Bold}
		markerWidth, body := indent, s.blocks(item, width-indent)
		if text.StartsRightToLeft(item) {
			marker, markerWidth, markerPen.align = text.RightToLeftMark+marker, width, doc.Right
		} else {
			body = indented(body, indent)
		}
		label := stack(tagged(s.lines(doc.Plain(marker), markerPen, markerWidth), ListLabel))
		if len(body) == 0 {
			body = []slab{{height: label.height}}
		}
		body = tagged(body, ListBody)
		body[0].items = slices.Concat(label.items, body[0].items)
		after := body[len(body)-1].after
		if len(item) == 0 || after <= s.space(0.6) {
			after = s.space(0.3)
		}
		slabs = append(slabs, spaced(tagged(body, ListItem), 0, after)...)
	}
	return spaced(tagged(slabs, role), s.space(0.3), s.space(0.7))
}

// note is a panel with a bar at its side. One too long to keep whole has only the bar.
func (s *setter) note(b *doc.Note, width doc.Length) []slab {
	const bar = 0.9 * doc.MM
	pad := s.style.body * 0.9
	if width-2*pad < 5*s.style.body {
		s.tooSmall("paper.deep-quotation")
		return nil
	}
	slabs := indented(s.blocks(b.Blocks, width-2*pad), pad*1.2)
	if whole := stack(slabs); len(slabs) > 0 && whole.height < s.style.frame.H/2 {
		height := whole.height + pad*1.3
		slabs = []slab{{height: height, items: []Item{
			Ornament{doc.Box{Rect: doc.Area(0, 0, width, height), Paint: doc.Filled(doc.Panel)}},
			Group{At: doc.Pos(0, pad*0.65), Items: whole.items},
		}}}
	}
	for i := range slabs {
		side := doc.Box{Rect: doc.Area(0, 0, bar, slabs[i].height), Paint: doc.Filled(doc.Accent)}
		slabs[i].items = append(slabs[i].items, Ornament{side})
	}
	return spaced(tagged(slabs, Quote), s.space(1), s.space(1))
}

func (s *setter) code(b *doc.Code, width doc.Length) []slab {
	p := pen{size: s.style.small, ink: doc.Black, style: doc.Mono}
	pad := s.style.body * 0.7
	slabs := indented(s.lines(doc.Plain(strings.ReplaceAll(b.Text, "\t", "    ")), p, width-2*pad), pad)
	for i := range slabs {
		var top doc.Length
		if i == 0 {
			top = pad / 2
		}
		slabs[i].height += top
		if i == len(slabs)-1 {
			slabs[i].height += pad / 2
		}
		// The grounds overlap by a hair, or viewers draw seams between them.
		ground := doc.Box{Rect: doc.Area(0, 0, width, slabs[i].height+hairline), Paint: doc.Filled(doc.Panel)}
		slabs[i].items = []Item{Ornament{ground}, Group{At: doc.Pos(0, top), Items: slabs[i].items}}
	}
	return spaced(tagged(slabs, Paragraph), s.space(0.7), s.space(0.9))
}
