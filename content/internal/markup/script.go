package markup

import (
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
)

// Text has one level above the line and one below it.
const scripts = doc.Raised | doc.Lowered

// startInnerScript writes a <sup> or <sub> inside another with ^ or _, so that it keeps its meaning.
func (s *spans) startInnerScript(tag token) error {
	s.write(map[string]string{"sup": "^(", "sub": "_("}[tag.name], 0)
	s.tags.innerScripts++
	return s.warnAt(fault.New("math.nested-script", message.Text("name", tag.name)), tag.line)
}

var loneScript = lazyPattern(`([_^])\((\pL|\d+)\)$`)

// endScript closes the brackets of an inner script. The outer one drops them again, if it ends with one letter or number in them.
func (s *spans) endScript() (wasInner bool) {
	if s.tags.innerScripts > 0 {
		s.tags.innerScripts--
		s.write(")", 0)
		s.tags.endedInner = true
		return true
	}
	if s.tags.endedInner && len(s.text) > 0 {
		last := &s.text[len(s.text)-1]
		if last.Inset == nil {
			last.Text = loneScript().ReplaceAllString(last.Text, "$1$2")
		}
	}
	s.tags.endedInner = false
	return false
}

// asScript raises or lowers a formula by its own means, since the style of a span does not move an inset.
func asScript(span doc.Span) doc.Span {
	if span.Formula() == nil || !span.Style.Has(scripts) {
		return span
	}
	formula := *span.Formula()
	script, mark := doc.MathScripts{Base: doc.MathGroup{}, Above: formula.Body}, "^"
	if span.Style.Has(doc.Lowered) {
		script, mark = doc.MathScripts{Base: doc.MathGroup{}, Below: formula.Body}, "_"
	}
	formula.Body, formula.TeX = doc.MathRow{script}, "{}"+mark+"{"+formula.TeX+"}"
	moved := formulaSpan(&formula)
	moved.Style, moved.Link = span.Style&^scripts, span.Link
	return moved
}
