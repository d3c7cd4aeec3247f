package formula

import (
	"printkit/internal/doc"
	"printkit/internal/mathfont"
)

func isStacked(scripts doc.MathScripts, display bool) bool {
	return scripts.Place == doc.Stacked || scripts.Place == doc.OnArrow || scripts.Place == doc.StackedInDisplay && display
}

func (s *Setter) scripts(scripts doc.MathScripts, st style) Box {
	base := s.part(scripts.Base, st)
	if len(scripts.Above)+len(scripts.Below) == 0 {
		return base
	}
	above, below := s.row(scripts.Above, st.script()), s.row(scripts.Below, st.script().cramp())
	if arrow, is := scripts.Base.(doc.MathSign); is && scripts.Place == doc.OnArrow {
		const head = 0.7
		base = stretched([]rune(arrow.Text)[0], mathfont.Sideways, max(above.Width, below.Width)+head*st.scale(), st)
	}
	if isStacked(scripts, st.isDisplay()) {
		return stacked(scripts, base, above, below, st)
	}
	up, down := shifts(scripts, base, above, below, st)
	b := Box{Width: base.Width}
	b.put(base, 0, 0)
	if len(scripts.Below) > 0 {
		b.put(below, base.Width-base.slant, -down)
		b.Width = max(b.Width, base.Width-base.slant+below.Width)
	}
	if len(scripts.Above) > 0 {
		b.put(above, base.Width, up)
		b.Width = max(b.Width, base.Width+above.Width)
	}
	b.Width += st.of(mathfont.SpaceAfterScript)
	return b
}

// shifts gives how far the scripts at a side stand above and below the baseline.
func shifts(scripts doc.MathScripts, base, above, below Box, st style) (up, down em) {
	up = st.of(mathfont.SuperscriptShiftUp)
	if st.cramped {
		up = st.of(mathfont.SuperscriptShiftUpCramped)
	}
	up = max(up, above.Descent+st.of(mathfont.SuperscriptBottomMin))
	down = max(st.of(mathfont.SubscriptShiftDown), below.Ascent-st.of(mathfont.SubscriptTopMax))
	if !isLetterLike(scripts.Base) {
		up = max(up, base.Ascent-st.of(mathfont.SuperscriptBaselineDropMax))
		down = max(down, base.Descent+st.of(mathfont.SubscriptBaselineDropMin))
	}
	if len(scripts.Above) == 0 || len(scripts.Below) == 0 {
		return up, down
	}
	lacking := max(0, st.of(mathfont.SubSuperscriptGapMin)-(up-above.Descent)-(down-below.Ascent))
	rise := min(lacking, max(0, st.of(mathfont.SuperscriptBottomMaxWithSubscript)-(up-above.Descent)))
	return up + rise, down + lacking - rise
}

// isLetterLike reports whether a part's scripts stand at the usual heights, whatever its own.
func isLetterLike(part doc.Math) bool {
	if accent, is := part.(doc.MathAccent); is && len(accent.Body) == 1 {
		part = accent.Body[0]
	}
	if group, is := part.(doc.MathGroup); is && len(group.Body) == 1 && group.Effect == doc.NoEffect {
		return isLetterLike(group.Body[0])
	}
	_, isText := part.(doc.MathText)
	sign, isSign := part.(doc.MathSign)
	return isText || isSign && !isLarge(sign)
}

func stacked(scripts doc.MathScripts, base, above, below Box, st style) Box {
	const air = 1.5 // the font's gaps are the least that keeps limits from touching
	b := Box{Width: max(base.Width, above.Width, below.Width)}
	b.centre(base, 0)
	if len(scripts.Below) > 0 {
		drop := max(st.of(mathfont.LowerLimitBaselineDropMin), air*st.of(mathfont.LowerLimitGapMin)+below.Ascent)
		b.put(below, (b.Width-below.Width-base.slant)/2, -base.Descent-drop)
	}
	if len(scripts.Above) > 0 {
		rise := max(st.of(mathfont.UpperLimitBaselineRiseMin), air*st.of(mathfont.UpperLimitGapMin)+above.Descent)
		b.put(above, (b.Width-above.Width+base.slant)/2, base.Ascent+rise)
	}
	return b
}
