package scene

import (
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"printkit/internal/doc"
	"printkit/internal/text"
)

// lettering is text that is part of the artwork. It is drawn as outlines, so that no rule on the size of type holds for it.
type lettering struct {
	text  string
	style doc.Style
}

// letter centres lettering on a spot, whose scale is the size of the type.
func (st *stage) letter(l lettering, where spot, ink doc.Ink) {
	trace, known := st.studio.lettered[l]
	if !known {
		trace = l.outline(st.studio.book.Fonts)
		st.studio.lettered[l] = trace
	}
	if len(trace) > 0 {
		st.draw(trace.Transformed(where.Matrix), doc.Filled(ink))
	}
}

// outline is one em high, about its middle, and no wider than three digits: a coin's letter may be a user's whole word.
func (l lettering) outline(fonts *text.Fonts) doc.Trace {
	const widest = 1.8
	runs, _ := fonts.Runs(l.text, l.style) // the Book has checked its words against the fonts
	var trace doc.Trace
	var width doc.Length
	for _, run := range runs {
		trace = append(trace, outlineOf(run).Transformed(at(width, 0).Matrix)...)
		width += run.Width.At(1)
	}
	return trace.Transformed(at(0, 0).scaled(float64(min(1, widest/width))).moved(-width/2, text.CapHeight.At(0.5)).Matrix)
}

func outlineOf(run text.Run) doc.Trace {
	if !run.Shaped {
		return embeddedOutline(run)
	}
	var trace doc.Trace
	for stroke := range run.Outline() {
		switch p := stroke.Points; {
		case stroke.Move:
			trace.MoveTo(p[0].At(1))
		case len(p) == 1:
			trace.LineTo(p[0].At(1))
		default:
			trace.CurveTo(p[0].At(1), p[1].At(1), p[2].At(1))
		}
	}
	return trace
}

// embeddedOutline cannot fail: a run holds only characters that its face has, and package text has read that face.
func embeddedOutline(run text.Run) doc.Trace {
	const em = 1 << 16
	face, _ := sfnt.Parse(run.Face.TTF())
	var trace doc.Trace
	var start fixed.Int26_6
	point := func(p fixed.Point26_6) doc.Point { return doc.Pos(doc.Length(start+p.X)/em, doc.Length(p.Y)/em) }
	for _, character := range run.Text {
		glyph, _ := face.GlyphIndex(nil, character)
		segments, _ := face.LoadGlyph(nil, glyph, em, nil)
		for _, segment := range segments {
			a, b, c := point(segment.Args[0]), point(segment.Args[1]), point(segment.Args[2])
			switch segment.Op {
			case sfnt.SegmentOpMoveTo:
				trace.MoveTo(a)
			case sfnt.SegmentOpLineTo:
				trace.LineTo(a)
			case sfnt.SegmentOpQuadTo:
				trace.CurveTo(between(trace[len(trace)-1].To, a, 2.0/3), between(b, a, 2.0/3), b)
			case sfnt.SegmentOpCubeTo:
				trace.CurveTo(a, b, c)
			}
		}
		advance, _ := face.GlyphAdvance(nil, glyph, em, 0)
		start += advance
	}
	return trace
}
