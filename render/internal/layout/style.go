package layout

import "printkit/internal/doc"

// style is the type scale and the page frame for one paper.
type style struct {
	title, heading, subheading doc.Length
	body, small, furniture     doc.Length
	smallest                   doc.Length
	figureScale                float64  // of a drawing's natural size
	frame                      doc.Rect // the room for blocks
	footY                      doc.Length
}

const (
	leading      = 1.36 // from baseline to baseline, in ems
	measureEms   = 39   // about 80 characters
	edge         = 10.5 * doc.MM
	writingRow   = 7.1 * doc.MM
	hairline     = 0.18 * doc.MM
	heavyLine    = 0.45 * doc.MM
	proseMaxEms  = 40
	largeFigures = 1.25
)

func styleFor(setup doc.Setup, prose bool) style {
	var sizes [6]doc.Length // in points, from the title down to the furniture
	var side doc.Length
	var figures float64
	switch setup.Paper {
	case doc.A4, doc.Letter, doc.Legal:
		sizes, side, figures = [6]doc.Length{23, 14, 11, 11, 9.5, 8}, 15*doc.MM, 1
	case doc.A5:
		sizes, side, figures = [6]doc.Length{18, 12.5, 10.5, 10.5, 9, 7.5}, 11*doc.MM, 0.9
	case doc.A3:
		sizes, side, figures = [6]doc.Length{32, 20, 15, 15, 13, 10}, 22*doc.MM, 1.4
	}
	if setup.LargePrint {
		sizes, side, figures = [6]doc.Length{28, 22, 18, 18, 18, 18}, 11*doc.MM, max(figures, largeFigures)
	}
	s := style{
		title: sizes[0] * doc.Pt, heading: sizes[1] * doc.Pt, subheading: sizes[2] * doc.Pt,
		body: sizes[3] * doc.Pt, small: sizes[4] * doc.Pt, furniture: sizes[5] * doc.Pt,
		smallest: setup.SmallestType(), figureScale: figures,
	}
	paper := setup.Paper.Size()
	width, top := paper.W-2*side, max(edge, side-2*doc.MM)
	if prose {
		width = min(width, proseMaxEms*s.body)
	}
	s.footY = paper.H - edge - s.furniture*leading
	s.frame = doc.Area((paper.W-width)/2, top, width, s.footY-s.furniture-top)
	return s
}

// pen is how a stretch of text is set.
type pen struct {
	size  doc.Length
	ink   doc.Ink
	style doc.Style
	align doc.Align
}

func (p pen) lineHeight() doc.Length {
	if p.style.Has(doc.Bold) && p.size > 16*doc.Pt {
		return p.size * 1.2
	}
	return p.size * leading
}
