package layout

import (
	"slices"
	"strings"

	"printkit/internal/doc"
	"printkit/internal/typeface"
)

// lines sets text in a width, one slab to a line.
func (s *setter) lines(text doc.Text, p pen, width doc.Length) []slab {
	if p.style != 0 {
		text = text.With(p.style)
	}
	lines, err := typeface.Wrap(text, typeface.Em(width/p.size))
	s.fail(err)
	slabs := make([]slab, len(lines))
	for i, line := range lines {
		height := p.lineHeight()
		start := doc.Pos(p.align.Offset(width-line.Width.At(p.size)), (height+typeface.CapHeight.At(p.size))/2)
		slabs[i] = slab{items: s.line(line.Text, start, p), height: height}
	}
	return keepEnds(slabs, 2)
}

// line sets unbroken text on a baseline.
func (s *setter) line(text doc.Text, at doc.Point, p pen) []Item {
	var items []Item
	for _, span := range text {
		runs, err := typeface.Runs(span.Text, span.Style)
		s.fail(err)
		set := Text{At: at, Size: p.size, Ink: p.ink, Link: span.Link}
		if span.Style.Has(doc.Raised) {
			set.At.Y -= p.size * 0.35
			set.Size = max(p.size*typeface.RaisedScale, s.style.smallest)
		}
		if span.Style.Has(doc.Solution) {
			set.Ink = doc.Pen
		}
		if span.Link != "" {
			set.Ink = doc.Accent
			items = append(items, Open{Role: Link, Alt: strings.TrimSpace(span.Text)})
		}
		for _, set.Run = range runs {
			items = append(items, set)
			set.At.X += set.Run.Width.At(set.Size)
		}
		if span.Link != "" {
			items = append(items, Close{}, ruleAt(at.X, at.Y+p.size*0.14, s.inked(span, set.Size), hairline, set.Ink))
		}
		if span.Style.Has(doc.Struck) {
			items = append(items, ruleAt(at.X, at.Y-p.size*0.28, s.inked(span, set.Size), hairline*1.5, set.Ink))
		}
		at.X = set.At.X
	}
	return items
}

// inked is a span's width without the spaces that end it.
func (s *setter) inked(span doc.Span, size doc.Length) doc.Length {
	width, err := typeface.Measure(strings.TrimRight(span.Text, " "), span.Style)
	s.fail(err)
	return width.At(size)
}

// extent gives the width of the longest word, and of the longest line.
func (s *setter) extent(text doc.Text, p pen) (narrowest, widest doc.Length) {
	if p.style != 0 {
		text = text.With(p.style)
	}
	word, line, err := typeface.Extent(text)
	s.fail(err)
	return word.At(p.size), line.At(p.size)
}

// shrunk makes the type smaller, down to a floor, until the text fits on one line.
func (s *setter) shrunk(text doc.Text, p pen, width, floor doc.Length) pen {
	if _, widest := s.extent(text, p); widest > width {
		p.size = max(floor, p.size*width/widest)
	}
	return p
}

// withAddresses spells out where each link leads, since paper cannot be clicked.
func withAddresses(text doc.Text) doc.Text {
	if !slices.ContainsFunc(text, func(span doc.Span) bool { return span.Link != "" }) {
		return text
	}
	var spelt doc.Text
	for i, span := range text {
		_, address, isWeb := strings.Cut(strings.TrimSuffix(span.Link, "/"), "://")
		if spelt = append(spelt, span); isWeb && !strings.Contains(span.Text, address) && (i+1 == len(text) || text[i+1].Link != span.Link) {
			spelt = append(spelt, doc.Span{Text: " (" + address + ")"})
		}
	}
	return spelt
}
