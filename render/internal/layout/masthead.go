package layout

import (
	"strings"

	"printkit/internal/doc"
	"printkit/internal/look"
)

// masthead is the emblem, and beside it the kicker, the title and the lines under it.
func (s *setter) masthead(b *doc.Masthead, width doc.Length) []slab {
	scale := s.style.scale
	size, emblemSide, space := scale.Title, 1.7*scale.Title, look.AroundMasthead
	switch {
	case b.Level > 1:
		size, emblemSide = scale.SmallTitle, 1.42*scale.SmallTitle
	case s.document.Prose && b.Emblem == nil:
		size = scale.Display
	}
	if s.document.Prose || len(b.Lead) > 0 {
		space = look.AroundProseMasthead
	}
	var indent doc.Length
	if b.Emblem != nil {
		indent = emblemSide * 1.24
	}
	room := width - indent

	titlePen := s.titlePen(b.Title, size, room)
	title := stack(tagged(s.prose(b.Title, titlePen, room, room), Heading+Role(max(b.Level, 1)-1)))
	title, below := s.withAsideAtRight(title, b, titlePen, room)
	parts := spaced(s.kicker(b.Kicker, room), 0, titlePen.size*0.08)
	parts = append(parts, title)
	parts = append(parts, below...)
	head := stack(parts)
	if b.Emblem != nil {
		head = besideEmblem(head, b.Emblem, emblemSide, indent)
	}
	slabs := append([]slab{head}, s.underTitle(b, width)...)
	for i := range slabs {
		slabs[i].keep = true
	}
	return s.around(slabs, space)
}

// titlePen shrinks a title to fit one line. One that is too long for that takes few lines, in smaller type.
func (s *setter) titlePen(title doc.Text, size, width doc.Length) pen {
	const shrinksTo, slack = 0.62, 0.995
	scale := s.style.scale
	word, line := s.extent(title, s.headingPen(size, doc.Heavy))
	if fitting := size * min(1, slack*width/line); fitting >= max(size*shrinksTo, scale.Heading) {
		return s.headingPen(fitting, doc.Heavy)
	}
	for _, smaller := range []doc.Length{scale.Title, scale.SmallTitle} {
		p := s.headingPen(smaller, doc.Heavy)
		if smaller < size && word*smaller/size <= width && len(s.lines(title, p, width)) <= 2 {
			return p
		}
	}
	return s.headingPen(scale.Heading, doc.Heavy)
}

func (s *setter) kicker(kicker string, width doc.Length) []slab {
	p := pen{size: s.style.scale.Furniture, ink: doc.Accent, style: doc.Bold}
	if !s.isEased() { // capitals are slower to read
		kicker, p.spacing.Letter = strings.ToUpper(kicker), look.KickerSpacing
	}
	return tagged(s.lines(doc.Plain(kicker), p, width), Paragraph)
}

// withAsideAtRight sets the aside level with the title, or else returns it to stand below.
func (s *setter) withAsideAtRight(title slab, b *doc.Masthead, titlePen pen, width doc.Length) (joined slab, below []slab) {
	if len(b.Aside) == 0 {
		return title, nil
	}
	p := s.textPen(s.style.small, doc.Soft)
	_, taken := s.extent(b.Title, titlePen)
	if room := width - taken - 2*s.style.body; room >= 12*p.size && !s.setup.Spaced {
		atRight := p
		atRight.align = doc.Right
		if lines := s.lines(b.Aside, atRight, room); len(lines) <= 3 {
			aside := stack(tagged(lines, Paragraph))
			height := max(title.height, aside.height)
			return slab{height: height, items: []Item{
				Group{At: doc.Pos(0, (height-title.height)/2), Items: title.items},
				Group{At: doc.Pos(width-room, (height-aside.height)/2), Items: aside.items},
			}}, nil
		}
	}
	return title, tagged(s.prose(b.Aside, p, width, s.measure(p.size, width)), Paragraph)
}

func besideEmblem(words slab, emblem *doc.Figure, side, indent doc.Length) slab {
	height := max(side, words.height)
	scale := float64(side / max(emblem.Drawing.Size.W, emblem.Drawing.Size.H))
	return slab{height: height, items: append(artOf(emblem, doc.Point{}, scale),
		Group{At: doc.Pos(indent, (height-words.height)/2), Items: words.items})}
}

// underTitle is the lead and the byline.
func (s *setter) underTitle(b *doc.Masthead, width doc.Length) []slab {
	lead := s.textPen(s.style.scale.Subhead, doc.Accent)
	if s.document.Prose && b.Emblem == nil && !s.isEased() {
		lead.size, lead.leading = s.style.scale.Heading, 1.3
	}
	gap := s.style.body * 0.55
	leadLines := tagged(s.prose(b.Lead, lead, width, s.measure(lead.size, width)), Paragraph)
	byline := tagged(s.prose(doc.Plain(b.Byline), s.textPen(s.style.small, doc.Soft), width, width), Paragraph)
	return append(spaced(leadLines, gap, 0), spaced(byline, gap, 0)...)
}
