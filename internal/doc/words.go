package doc

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Words spells a text for a place that has no styles, such as a spreadsheet's cell. It leaves out the marks of footnotes,
// and writes out the styles that change the meaning: 2^10, a_(i+1), ~~wrong~~.
func (t Text) Words() string {
	if !t.IsMoreThanWords() {
		return t.String()
	}
	return t.withoutMarks().spelt()
}

// IsMoreThanWords reports whether a text would lose more than emphasis if it were printed plain.
func (t Text) IsMoreThanWords() bool {
	return slices.ContainsFunc(t, func(span Span) bool { return span.Inset != nil || span.Style.Has(Raised|Lowered|Struck) })
}

// withoutMarks lacks the marks of footnotes, and the commas between them.
func (t Text) withoutMarks() Text {
	var kept Text
	for i, span := range t {
		partsMarks := span.Text == "," && i > 0 && t[i-1].Footnote() != nil && i+1 < len(t) && t[i+1].Footnote() != nil
		if span.Footnote() == nil && !partsMarks {
			kept = append(kept, span)
		}
	}
	return kept
}

func (t Text) spelt() string {
	var all strings.Builder
	for len(t) > 0 {
		style, length := t.firstRun()
		run, formula := t[:length], t[0].Formula() != nil
		t = t[length:]
		touches := len(t) > 0 && !t[0].Style.Has(Raised|Lowered) && isWordly(firstRune(t[0].Text))
		switch {
		case style == Struck:
			all.WriteString("~~" + run.lacking(Struck).spelt() + "~~")
		case style != 0:
			all.WriteString(spellScript(style, run.lacking(style).spelt(), touches))
		case formula:
			all.WriteString(setOff(run[0].Text, all.String(), touches))
		default:
			all.WriteString(run[0].Text)
		}
	}
	return all.String()
}

// firstRun gives the first span's outermost style that must be spelt, and how many spans share it.
func (t Text) firstRun() (style Style, length int) {
	for _, style := range []Style{Struck, Raised, Lowered} {
		for length < len(t) && t[length].Style.Has(style) {
			length++
		}
		if length > 0 {
			return style, length
		}
	}
	return 0, 1
}

func (t Text) lacking(style Style) Text {
	return mapped(t, func(span Span) Span {
		span.Style &^= style
		return span
	})
}

// spellScript writes Raised or Lowered text on the line. It has brackets, unless it is one sign or number that no word touches.
func spellScript(style Style, script string, touches bool) string {
	if strings.TrimSpace(script) == "" {
		return script
	}
	if touches || utf8.RuneCountInString(script) > 1 && strings.TrimFunc(script, unicode.IsDigit) != "" {
		script = "(" + script + ")"
	}
	if style == Lowered {
		return "_" + script
	}
	return "^" + script
}

// setOff keeps a spelt formula from running into the text on either side.
func setOff(formula, before string, touches bool) string {
	last, _ := utf8.DecodeLastRuneInString(before)
	switch {
	case touches && strings.Contains(formula, "/") && !strings.ContainsAny(formula[:1], "^_"):
		return "(" + formula + ")"
	case touches && strings.ContainsAny(formula, "^_√"):
		formula += " "
	}
	if unicode.IsDigit(last) && unicode.IsDigit(firstRune(formula)) { // a mixed number
		return " " + formula
	}
	return formula
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}
