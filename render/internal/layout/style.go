package layout

import (
	"cmp"

	"printkit/internal/doc"
	"printkit/internal/look"
	"printkit/internal/text"
)

// style is the type scale and the page frame for one paper.
type style struct {
	scale                 look.Scale
	body, small, smallest doc.Length
	frame                 doc.Rect // the room for blocks
	footY                 doc.Length
}

const (
	hairline     = look.Hairline
	heavyLine    = look.HeavyLine
	usualLeading = 1.3 // of labels and table cells, in ems
)

func styleFor(setup doc.Setup) style {
	scale, paper := look.ScaleFor(setup), setup.Paper.Size()
	s := style{scale: scale, body: scale.Body, small: scale.Small, smallest: setup.SmallestType()}
	s.footY = paper.H - look.Edge - pen{size: scale.Furniture}.lineHeight()
	width := paper.W - 2*scale.Side
	if setup.Spaced { // one column, in the middle of a large sheet
		width = min(width, scale.Body*doc.Length(scale.Measure)*1.1)
	}
	s.frame = doc.Area((paper.W-width)/2, scale.Top, width, s.footY-scale.Furniture-scale.Top)
	return s
}

// pen is how a stretch of text is set.
type pen struct {
	size    doc.Length
	ink     doc.Ink
	style   doc.Style
	align   doc.Align
	spacing text.Spacing
	leading float64 // in ems, if not the usual
}

func (p pen) lineHeight() doc.Length {
	return p.size * doc.Length(cmp.Or(p.leading, usualLeading))
}

// baseline is how far down its line the text stands.
func (p pen) baseline() doc.Length { return (p.lineHeight() + text.CapHeight.At(p.size)) / 2 }

// textPen is for running text. Prose gives up some of its leading to save a page.
func (s *setter) textPen(size doc.Length, ink doc.Ink) pen {
	scale := s.style.scale
	p := pen{size: size, ink: ink, leading: scale.Leading}
	if s.document.Prose {
		p.leading = max(scale.Leading, scale.ProseLeading-(1-s.density)*0.45)
	}
	return p
}

// headingPen sets its lines closer, the larger they are.
func (s *setter) headingPen(size doc.Length, weight doc.Style) pen {
	p := pen{size: size, ink: doc.Black, style: weight, leading: 1.2}
	switch {
	case s.setup.Spaced && size < s.style.scale.SmallTitle:
		p.leading = s.style.scale.Leading
	case size > 22*doc.Pt:
		p.leading = 1.12
	}
	return p
}

// asPrinted gives words the pen's style. Spaced print opens up letters, words and lines, and has bold for italics.
func (s *setter) asPrinted(words doc.Text, p pen) (doc.Text, pen) {
	if p.style == 0 && !s.setup.Spaced {
		return words, p
	}
	words = words.With(p.style)
	if !s.setup.Spaced {
		return words, p
	}
	for i, span := range words {
		if span.Style.Has(doc.Italic) {
			words[i].Style = span.Style&^doc.Italic | doc.Bold
		}
	}
	scale := s.style.scale
	p.leading, p.spacing.Letter = cmp.Or(p.leading, scale.Leading), text.Em(scale.LetterSpacing)
	if !p.style.Has(doc.Mono) { // whose columns must stay in line
		p.spacing.Word = text.Em(scale.WordSpacing)
	}
	return words, p
}

// isEased reports whether the page is for a reader who needs large or spaced print.
func (s *setter) isEased() bool { return s.setup.LargePrint || s.setup.Spaced }

// measure is the width for running text, in a column that may be wider.
func (s *setter) measure(size, width doc.Length) doc.Length {
	return min(width, size*doc.Length(s.style.scale.Measure))
}

// space is a gap, in ems of body text. Gaps give way faster than figures do.
func (s *setter) space(ems float64) doc.Length {
	return s.style.body * doc.Length(ems*s.density*s.density)
}

func (s *setter) around(slabs []slab, space look.Space) []slab {
	return spaced(slabs, s.space(space.Before), s.space(space.After))
}
