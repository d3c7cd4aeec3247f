package layout

import (
	"slices"
	"strings"

	"printkit/internal/doc"
	"printkit/internal/look"
)

// note is a cream panel with an outline, which a photocopier keeps.
// One as wide as the page gives up most of its padding rather than refuse a figure.
func (s *setter) note(b *doc.Note, width doc.Length) []slab {
	slabs := s.paddedNote(b, width, min(s.style.body*1.5, width/22))
	if width == s.style.frame.W && s.forgiveCramped() {
		return s.paddedNote(b, width, s.style.body/2)
	}
	return slabs
}

func (s *setter) paddedNote(b *doc.Note, width, pad doc.Length) []slab {
	if width-2*pad < 5*s.style.body {
		s.tooSmall("paper.deep-quotation")
		return nil
	}
	outline := doc.Stroked(doc.Fine, look.FineLine)
	padTop, padBottom := s.space(0.9), s.space(0.9)
	var pill slab
	if b.Label != "" {
		outline, pill = doc.Stroked(doc.Black, look.PanelLine), s.pill(b.Label, width-2*pad)
		padTop = pill.height/2 + s.space(0.7)
	}
	slabs := indented(s.blocks(b.Blocks, width-2*pad), pad)
	if len(slabs) == 0 && b.Label == "" {
		return nil
	}
	wholeUpTo := s.style.frame.H / 2
	if doc.Holds[*doc.Figure](b.Blocks) { // a question stays with its figure
		wholeUpTo = s.style.frame.H - pill.height - padTop - padBottom
	}
	if whole := stack(slabs); whole.height < wholeUpTo {
		slabs = []slab{whole}
	}
	slabs = s.onPanel(slabs, width, padTop, padBottom, outline)
	if b.Label != "" {
		first := &slabs[0]
		ground, content := first.items[:len(first.items)-1], first.items[len(first.items)-1:]
		first.height += pill.height / 2
		first.items = []Item{
			Group{At: doc.Pos(0, pill.height/2), Items: ground},
			Group{At: doc.Pos(pad, 0), Items: pill.items},
			Group{At: doc.Pos(0, pill.height/2), Items: content},
		}
	}
	return s.around(tagged(slabs, Quote), look.AroundPanel)
}

// onPanel gives each slab its strip of the panel, and its content as its last item. The panel may so run on overleaf.
func (s *setter) onPanel(slabs []slab, width, padTop, padBottom doc.Length, outline doc.Paint) []slab {
	strips := make([]slab, len(slabs))
	for i, content := range slabs {
		first, last := i == 0, i == len(slabs)-1
		top, bottom := doc.Length(0), padBottom
		if first {
			top = padTop
		}
		if !last {
			bottom = gapBetween(content, slabs[i+1])
		}
		height := top + content.height + bottom
		strips[i] = slab{height: height, keep: content.keep && !last, items: append(s.panelStrip(width, height, first, last, outline),
			Group{At: doc.Pos(0, top), Items: content.items})}
	}
	return strips
}

func (s *setter) panelStrip(width, height doc.Length, first, last bool, outline doc.Paint) []Item {
	area := doc.Area(outline.Width/2, 0, width-outline.Width, height)
	if first && last {
		outline.Fill = doc.Panel
		return []Item{Ornament{doc.Box{Rect: area, Radius: min(s.style.body, height/2), Paint: outline}}}
	}
	items := []Item{creamStrip(width, height)}
	for _, x := range []doc.Length{area.X, area.Right()} {
		items = append(items, Ornament{doc.Line(doc.Pos(x, 0), doc.Pos(x, height), outline)})
	}
	if first {
		items = append(items, ruleAt(0, 0, width, outline.Width, outline.Stroke))
	}
	if last {
		items = append(items, ruleAt(0, height, width, outline.Width, outline.Stroke))
	}
	return items
}

// creamStrip overlaps the next by a hair, or viewers draw seams between them.
func creamStrip(width, height doc.Length) Item {
	return Ornament{doc.Box{Rect: doc.Area(0, 0, width, height+hairline), Paint: doc.Filled(doc.Panel)}}
}

// pill is a panel's label.
func (s *setter) pill(label string, room doc.Length) slab {
	p := s.headingPen(s.style.scale.Subhead, doc.Heavy)
	pad := p.size * 1.2
	_, wide := s.extent(doc.Plain(label), p)
	words := stack(tagged(s.lines(doc.Plain(label), p, room-2*pad), Paragraph))
	height, paint := words.height+p.size*0.5, doc.Paint{Fill: doc.Gold, Stroke: doc.Black, Width: look.PanelLine}
	return slab{height: height, items: []Item{
		Ornament{doc.Box{Rect: doc.Area(0, 0, min(room, wide+2*pad), height), Radius: min(height/2, p.size), Paint: paint}},
		Group{At: doc.Pos(pad, p.size*0.25), Items: words.items},
	}}
}

func (s *setter) code(b *doc.Code, width doc.Length) []slab {
	p := pen{size: s.style.small, ink: doc.Black, style: doc.Mono}
	pad := s.style.body * 0.7
	spans := slices.Clone(b.Spans())
	for i, span := range spans {
		spans[i].Text = strings.ReplaceAll(span.Text, "\t", "    ")
	}
	slabs := indented(s.lines(spans, p, width-2*pad), pad)
	for i := range slabs {
		var top doc.Length
		if i == 0 {
			top = pad / 2
		}
		slabs[i].height += top
		if i == len(slabs)-1 {
			slabs[i].height += pad / 2
		}
		slabs[i].items = []Item{creamStrip(width, slabs[i].height), Group{At: doc.Pos(0, top), Items: slabs[i].items}}
	}
	return s.around(tagged(slabs, Paragraph), look.AroundCode)
}
