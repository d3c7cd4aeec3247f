package formula

import (
	"cmp"
	"slices"

	"printkit/internal/doc"
	"printkit/internal/mathfont"
	"printkit/internal/text"
)

// Setter sets formulas for one size of type.
type Setter struct {
	Fonts   *text.Fonts
	Least   text.Em      // the smallest type allowed
	Spacing text.Spacing // of words in a formula
	err     error
}

func (s *Setter) row(row doc.MathRow, st style) Box {
	if len(row) == 1 {
		return s.part(row[0], st)
	}
	var b Box
	for i, gap := range gapsOf(row, st.isSmall()) {
		b.Width += gap * st.scale()
		b.add(s.part(row[i], st))
	}
	return b
}

func (s *Setter) part(part doc.Math, st style) Box {
	switch p := part.(type) {
	case doc.MathSign:
		return s.sign(p, st)
	case doc.MathText:
		return s.words(p, st)
	case doc.MathSpace:
		return Box{Width: em(p.Ems) * st.scale()}
	case doc.MathFraction:
		return s.fraction(p, st)
	case doc.MathRoot:
		return s.root(p, st)
	case doc.MathScripts:
		return s.scripts(p, st)
	case doc.MathFence:
		return s.fence(p, st)
	case doc.MathBracket:
		return bracket(p.Sign, cmp.Or(em(p.Ems)*st.scale(), st.fence), st)
	case doc.MathAccent:
		return s.accent(p, st)
	case doc.MathArray:
		return s.array(p, st)
	case doc.MathGroup:
		return s.group(p, st)
	}
	panic(doc.Unhandled(part))
}

func (s *Setter) fraction(f doc.MathFraction, st style) Box {
	const margin, overhang = 0.1, 0.04
	above, below := s.row(f.Above, st.numerator()), s.row(f.Below, st.numerator().cramp())
	up := st.either(mathfont.FractionNumeratorDisplayStyleShiftUp, mathfont.FractionNumeratorShiftUp)
	down := st.either(mathfont.FractionDenominatorDisplayStyleShiftDown, mathfont.FractionDenominatorShiftDown)
	b := Box{Width: max(above.Width, below.Width)}
	if f.Unruled {
		least := 2 * st.either(mathfont.StackDisplayStyleGapMin, mathfont.StackGapMin) // the font's own gap lets rows all but touch
		lacking := max(0, least-(up-above.Descent)-(down-below.Ascent))
		up, down = up+lacking/2, down+lacking/2
	} else {
		axis, rule := st.of(mathfont.AxisHeight), st.of(mathfont.FractionRuleThickness)
		up = max(up, axis+rule/2+above.Descent+st.either(mathfont.FractionNumDisplayStyleGapMin, mathfont.FractionNumeratorGapMin))
		down = max(down, rule/2-axis+below.Ascent+st.either(mathfont.FractionDenomDisplayStyleGapMin, mathfont.FractionDenominatorGapMin))
		b.Width += 2 * (margin + overhang) * st.scale()
		b.line(margin*st.scale(), axis, b.Width-margin*st.scale(), axis, rule, st.ink)
	}
	b.centre(above, up)
	b.centre(below, -down)
	return b
}

func (s *Setter) root(root doc.MathRoot, st style) Box {
	const overlap = 0.02 // of the rule and the sign, so that no gap shows between them
	body := s.row(root.Body, st.cramp())
	rule, gap := st.of(mathfont.RadicalRuleThickness), st.either(mathfont.RadicalDisplayStyleVerticalGap, mathfont.RadicalVerticalGap)
	if st.isDisplay() {
		gap *= 1.5 // as in TeX; the font has the same gap for both
	}
	sign := stretched('√', mathfont.Upwards, body.height()+gap+rule, st)
	gap = max(gap, (sign.height()-rule-body.height()+gap)/2)
	top := body.Ascent + gap + rule
	sign = raised(sign, top-sign.Ascent)
	var b Box
	if root.Index != nil {
		index := s.row(root.Index, st.sized(doc.TinySize))
		before := st.of(mathfont.RadicalKernBeforeDegree)
		b.Width = before + index.Width + st.of(mathfont.RadicalKernAfterDegree)
		b.put(index, before-min(b.Width, 0), mathfont.RadicalDegreeBottomRaise.Of(sign.height())-sign.Descent+max(0, index.Descent))
		b.Width = max(b.Width, 0)
	}
	b.add(sign)
	b.line(b.Width-overlap, top-rule/2, b.Width+body.Width, top-rule/2, rule, st.ink)
	b.add(body)
	b.Width += st.of(mathfont.SpaceAfterScript)
	b.Ascent = max(b.Ascent, top+st.of(mathfont.RadicalExtraAscender))
	return b
}

func (s *Setter) fence(fence doc.MathFence, st style) Box {
	// The parts are set once, and only the brackets among them again: a second pass over all would double with each level.
	st.fence = 0
	parts := make([]Box, len(fence.Body))
	var reach Box
	for i, part := range fence.Body {
		parts[i] = s.part(part, st)
		reach.Ascent, reach.Descent = max(reach.Ascent, parts[i].Ascent), max(reach.Descent, parts[i].Descent)
	}
	st.fence = fenceHeight(reach, st)
	if isBinomial(fence) { // it has no rule to hold it together
		st.fence = max(st.fence, reach.height()*1.05)
	}
	var b Box
	b.add(bracket(fence.Open, st.fence, st))
	for i, gap := range gapsOf(fence.Body, st.isSmall()) {
		if middle, is := fence.Body[i].(doc.MathBracket); is {
			parts[i] = s.part(middle, st)
		}
		b.Width += gap * st.scale()
		b.add(parts[i])
	}
	b.add(bracket(fence.Close, st.fence, st))
	return b
}

func isBinomial(fence doc.MathFence) bool {
	if len(fence.Body) != 1 {
		return false
	}
	fraction, _ := fence.Body[0].(doc.MathFraction)
	return fraction.Unruled
}

// fenceHeight lets brackets fall a little short of what they hold, as TeX does.
func fenceHeight(body Box, st style) em {
	const share, shortfall = 0.9, 0.2
	axis := st.of(mathfont.AxisHeight)
	height := 2 * max(body.Ascent-axis, body.Descent+axis)
	return max(height*share, height-shortfall*st.scale())
}

func (s *Setter) accent(accent doc.MathAccent, st style) Box {
	body := s.row(accent.Body, st.cramp())
	var width em
	if accent.Wide {
		width = body.Width
	}
	if accent.Wide && slices.Contains([]rune("\u0302\u0303\u030c"), accent.Mark) {
		width *= 0.85 // these come in a few sizes only, and should not overhang
	}
	pieces := mathfont.Stretched(mathfont.Find(accent.Mark), mathfont.Sideways, width/st.scale())
	mark := glyphs(pieces, mathfont.Sideways, st)
	last := pieces[len(pieces)-1]
	middle := (mathfont.Load(pieces[0].ID).Left + last.At + mathfont.Load(last.ID).Right) / 2 * st.scale()
	b := Box{Width: body.Width, slant: body.slant, accentShift: body.accentShift}
	b.put(body, 0, 0)
	raise := max(0, body.Ascent-st.of(mathfont.AccentBaseHeight))
	if accent.Under {
		raise = -body.Descent - st.of(mathfont.UnderbarVerticalGap) - mark.Ascent
	}
	b.put(mark, body.Width/2+body.accentShift-middle, raise)
	return b
}

func (s *Setter) group(group doc.MathGroup, st style) Box {
	st = st.sized(group.Size)
	st.ink = cmp.Or(group.Ink, st.ink)
	st.cramped = st.cramped || group.Effect == doc.RuledAbove
	b := s.row(group.Body, st)
	rule, inset := st.of(mathfont.OverbarRuleThickness), min(b.Width/4, 0.04*st.scale())
	switch group.Effect {
	case doc.NoEffect:
	case doc.Framed:
		return framed(b, rule, st)
	case doc.Cancelled:
		b.line(0, -b.Descent-2*rule, b.Width, b.Ascent+2*rule, rule, st.ink)
	case doc.RuledAbove:
		level := b.Ascent + st.of(mathfont.OverbarVerticalGap) + rule
		b.line(inset, level, b.Width-inset, level, rule, st.ink)
		b.Ascent = level + rule/2 + st.of(mathfont.OverbarExtraAscender)
	case doc.RuledBelow:
		rule = st.of(mathfont.UnderbarRuleThickness)
		level := b.Descent + st.of(mathfont.UnderbarVerticalGap) + rule
		b.line(inset, -level, b.Width-inset, -level, rule, st.ink)
		b.Descent = level + rule/2 + st.of(mathfont.UnderbarExtraDescender)
	case doc.Phantom:
		return Box{Width: b.Width, Ascent: b.Ascent, Descent: b.Descent}
	case doc.Strut:
		return Box{Ascent: b.Ascent, Descent: b.Descent}
	}
	return b
}

func framed(body Box, rule em, st style) Box {
	padding := 0.25 * st.scale()
	b := Box{Width: body.Width + 2*(padding+rule)}
	b.centre(body, 0)
	top, bottom := b.Ascent+padding, -b.Descent-padding
	b.line(0, top, b.Width, top, rule, st.ink)
	b.line(0, bottom, b.Width, bottom, rule, st.ink)
	b.line(rule/2, top, rule/2, bottom, rule, st.ink)
	b.line(b.Width-rule/2, top, b.Width-rule/2, bottom, rule, st.ink)
	b.Ascent, b.Descent = top+rule, rule-bottom
	return b
}
