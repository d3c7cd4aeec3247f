package formula

import (
	"fmt"
	"html"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"printkit/internal/doc"
)

// mathML writes MathML Core. Browsers differ in how they space signs, so each gets TeX's space in so many words.
// Whatever an author wrote goes through element, and so stays text.
type mathML struct {
	out    strings.Builder
	colour func(doc.Ink) string
}

// MathML gives a formula's elements for a web page. They need the style sheet math.css.
func MathML(formula *doc.Formula, colour func(doc.Ink) string) string {
	m := mathML{colour: colour}
	if formula.Display {
		m.display(formula)
	} else {
		m.breakable(withTag(formula), style{size: doc.TextSize})
	}
	return m.out.String()
}

// breakable writes a long row as several formulas, since browsers break no line inside one.
func (m *mathML) breakable(row doc.MathRow, st style) {
	const shortest = 8
	attributes := when(st.isDisplay(), ` displaystyle="true"`)
	gaps, start := gapsOf(row, false), 0
	for i, mayBreak := range breaksOf(row, false) {
		if mayBreak && i-start >= shortest {
			m.within("math", attributes, func() { m.parts(row[start:i], gaps[start:i], gaps[i], st) })
			m.out.WriteString("<wbr>")
			start, gaps[i] = i, 0
		}
	}
	m.within("math", attributes, func() { m.parts(row[start:], gaps[start:], 0, st) })
}

func (m *mathML) display(formula *doc.Formula) {
	const alwaysFits, fitsAPhone = 12, 20 // ems
	width, st := (&Setter{}).Width(formula), style{size: doc.DisplaySize}
	m.within("span", ` class="formula"`+when(width > alwaysFits, ` tabindex="0"`), func() { // it may have to be scrolled
		if width > fitsAPhone && slices.Contains(breaksOf(formula.Body, false), true) {
			m.within("span", "", func() { m.breakable(formula.Body, st) })
		} else {
			m.within("math", ` display="block"`, func() { m.row(formula.Body, st) })
		}
		if formula.Tag != nil {
			m.within("math", "", func() { m.row(formula.Tag, style{size: doc.TextSize}) })
		}
	})
}

func (m *mathML) within(name, attributes string, content func()) {
	m.out.WriteString("<" + name + attributes + ">")
	content()
	m.out.WriteString("</" + name + ">")
}

func (m *mathML) element(name, attributes, content string) {
	m.within(name, attributes, func() { m.out.WriteString(html.EscapeString(content)) })
}

func length(ems em) string {
	if ems == 0 {
		return "0"
	}
	return strconv.FormatFloat(float64(ems), 'g', 3, 64) + "em"
}

// row writes exactly one element.
func (m *mathML) row(row doc.MathRow, st style) {
	if len(row) == 1 {
		m.part(row[0], st)
		return
	}
	m.within("mrow", "", func() { m.parts(row, gapsOf(row, st.isSmall()), 0, st) })
}

// parts gives each gap to an operator beside it, if there is one.
func (m *mathML) parts(row doc.MathRow, gaps []em, last em, st style) {
	gaps = append(slices.Clone(gaps), last)
	for i, part := range row {
		if sign, is := part.(doc.MathSign); is && elementOf(sign) == "mo" {
			m.operator(sign, gaps[i], gaps[i+1])
			gaps[i+1] = 0
			continue
		}
		m.space(gaps[i])
		m.part(part, st)
	}
	m.space(gaps[len(row)])
}

func (m *mathML) space(ems em) {
	switch {
	case ems > 0:
		m.element("mspace", ` width="`+length(ems)+`"`, "")
	case ems < 0:
		m.element("mspace", ` style="margin-left:`+length(ems)+`"`, "")
	}
}

func elementOf(sign doc.MathSign) string {
	switch first, _ := utf8.DecodeRuneInString(sign.Text); {
	case unicode.IsDigit(first):
		return "mn"
	case unicode.IsLetter(first) && sign.Class != doc.Binary, strings.ContainsRune("∞∂∅", first):
		return "mi"
	}
	return "mo"
}

func (m *mathML) operator(sign doc.MathSign, before, after em) {
	attributes := fmt.Sprintf(` lspace="%s" rspace="%s"`, length(before), length(after))
	if isLarge(sign) {
		attributes += ` movablelimits="false"`
	} else if !strings.ContainsAny(sign.Text, "+−×⋅,.<>′") { // no browser stretches these
		attributes += ` stretchy="false"`
	}
	m.element("mo", attributes, sign.Text)
}

func (m *mathML) sign(sign doc.MathSign) {
	name, spelt := elementOf(sign), sign.Alphabet.Spell(sign.Text)
	single := utf8.RuneCountInString(sign.Text) == 1
	switch {
	case name == "mo":
		m.operator(sign, 0, 0)
	case name == "mi" && single && spelt == sign.Text:
		m.element(name, ` mathvariant="normal"`, spelt)
	case name == "mi" && single && sign.Alphabet == doc.UsualLetters: // a browser slants it
		m.element(name, "", sign.Text)
	default:
		m.element(name, "", spelt)
	}
}

func (m *mathML) part(part doc.Math, st style) {
	switch p := part.(type) {
	case doc.MathSign:
		m.sign(p)
	case doc.MathText:
		m.words(p)
	case doc.MathSpace:
		m.within("mrow", "", func() { m.space(em(p.Ems)) })
	case doc.MathFraction:
		m.within("mfrac", when(p.Unruled, ` linethickness="0"`), func() {
			m.row(p.Above, st.numerator())
			m.row(p.Below, st.numerator())
		})
	case doc.MathRoot:
		m.root(p, st)
	case doc.MathScripts:
		m.scripts(p, st)
	case doc.MathFence:
		m.fence(p, st)
	case doc.MathBracket:
		m.bracket(p)
	case doc.MathAccent:
		m.accent(p, st)
	case doc.MathArray:
		m.array(p, st)
	case doc.MathGroup:
		m.group(p, st)
	}
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func (m *mathML) words(words doc.MathText) {
	classes := when(words.Style.Has(doc.Bold), " bold") + when(words.Style.Has(doc.Italic), " italic") +
		when(words.Style.Has(doc.Mono), " code")
	m.element("mtext", when(classes != "", ` class="`+strings.TrimSpace(classes)+`"`), words.Text)
}

func (m *mathML) root(root doc.MathRoot, st style) {
	if root.Index == nil {
		m.within("msqrt", "", func() { m.row(root.Body, st) })
		return
	}
	m.within("mroot", "", func() {
		m.row(root.Body, st)
		m.row(root.Index, st.script())
	})
}

func (m *mathML) scripts(scripts doc.MathScripts, st style) {
	names := [4]string{"mrow", "msub", "msup", "msubsup"}
	if isStacked(scripts, st.isDisplay()) {
		names = [4]string{"mrow", "munder", "mover", "munderover"}
	}
	m.within(names[min(len(scripts.Below), 1)+2*min(len(scripts.Above), 1)], "", func() {
		if arrow, is := scripts.Base.(doc.MathSign); is && scripts.Place == doc.OnArrow {
			m.element("mo", growing, arrow.Text)
		} else {
			m.part(scripts.Base, st)
		}
		for _, script := range []doc.MathRow{scripts.Below, scripts.Above} {
			if len(script) > 0 && scripts.Place == doc.OnArrow {
				script = slices.Concat(doc.MathRow{doc.MathSpace{Ems: 0.4}}, script, doc.MathRow{doc.MathSpace{Ems: 0.4}})
			}
			if len(script) > 0 {
				m.row(script, st.script())
			}
		}
	})
}

const growing = ` lspace="0" rspace="0" stretchy="true"`

func (m *mathML) fence(fence doc.MathFence, st style) {
	m.within("mrow", "", func() {
		m.bracket(doc.MathBracket{Sign: fence.Open})
		m.parts(fence.Body, gapsOf(fence.Body, st.isSmall()), 0, st)
		m.bracket(doc.MathBracket{Sign: fence.Close})
	})
}

func (m *mathML) bracket(bracket doc.MathBracket) {
	if bracket.Sign == 0 {
		m.space(0.12)
		return
	}
	size := when(bracket.Ems > 0, fmt.Sprintf(` minsize="%s" maxsize="%[1]s"`, length(em(bracket.Ems))))
	m.element("mo", growing+` symmetric="true"`+size, string(bracket.Sign))
}

// WideAccents are the characters that a browser will stretch, each followed by the one whose glyph a font can stretch.
const WideAccents = "^\u0302~\u0303"

// accentSign gives the character that MathML wants for a combining mark.
func accentSign(accent doc.MathAccent) string {
	signs := []rune("`\u0300´\u0301ˆ\u0302˜\u0303¯\u0304˘\u0306˙\u0307¨\u0308˚\u030aˇ\u030c…\u20db")
	if accent.Wide {
		signs = append([]rune(WideAccents), signs...)
	}
	if at := slices.Index(signs, accent.Mark); at > 0 {
		return string(signs[at-1])
	}
	return string(accent.Mark)
}

func (m *mathML) accent(accent doc.MathAccent, st style) {
	const arrow = '\u20d7' // browsers only centre it if they may stretch it
	name, attribute := "mover", ` accent="true"`
	if accent.Under {
		name, attribute = "munder", ` accentunder="true"`
	}
	m.within(name, attribute, func() {
		m.row(accent.Body, st)
		m.element("mo", fmt.Sprintf(` stretchy="%t"`, accent.Wide || accent.Mark == arrow), accentSign(accent))
	})
}

func (m *mathML) array(array doc.MathArray, outer style) {
	st := outer.sized(array.Size)
	attributes := when(st.isDisplay(), ` displaystyle="true"`) + when(st.isSmall() && !outer.isSmall(), ` scriptlevel="1"`)
	attributes += fmt.Sprintf(` style="--row-gap:%s"`, length(rowGap(array)))
	m.within("mtable", attributes, func() {
		for i, cells := range array.Rows {
			m.within("mtr", "", func() {
				for j := range array.Columns {
					var cell doc.MathRow
					if j < len(cells) {
						cell = cells[j]
					}
					m.within("mtd", cellAttributes(array, i, j), func() { m.row(cell, st) })
				}
			})
		}
	})
}

func cellAttributes(array doc.MathArray, row, column int) string {
	margin := 0.2
	if isRuled(array) {
		margin = 0.8
	}
	own, before, after := array.Columns[column], margin, margin
	if column > 0 {
		before = own.GapBefore
	}
	last := column == len(array.Columns)-1
	if !last {
		after = array.Columns[column+1].GapBefore
	}
	classes := when(own.RuleBefore, " rule-left") + when(last && array.RuleAfter, " rule-right") +
		when(slices.Contains(array.RulesBefore, row), " rule-above") +
		when(row == len(array.Rows)-1 && slices.Contains(array.RulesBefore, row+1), " rule-below")
	return when(own.Align == doc.Left, ` columnalign="left"`) + when(own.Align == doc.Right, ` columnalign="right"`) +
		when(classes != "", ` class="`+strings.TrimSpace(classes)+`"`) +
		fmt.Sprintf(` style="padding-inline:%s %s"`, length(em(before/2)), length(em(after/2)))
}

func (m *mathML) group(group doc.MathGroup, st style) {
	name, attributes := "mrow", ""
	if group.Size != doc.SameSize {
		st = st.sized(group.Size)
		level := max(st.size, doc.TextSize) - doc.TextSize
		name, attributes = "mstyle", fmt.Sprintf(` displaystyle="%t" scriptlevel="%d"`, st.isDisplay(), level)
	}
	if group.Ink != doc.NoInk {
		attributes += ` style="color:` + m.colour(group.Ink) + `"`
	}
	notation := ""
	switch group.Effect {
	case doc.NoEffect:
	case doc.Framed:
		notation = "box"
	case doc.Cancelled:
		notation = "updiagonalstrike"
	case doc.RuledAbove:
		notation = "top"
	case doc.RuledBelow:
		notation = "bottom"
	case doc.Phantom:
		name = "mphantom"
	case doc.Strut:
		m.within("mpadded", ` width="0"`, func() { m.group(doc.MathGroup{Body: group.Body, Effect: doc.Phantom}, st) })
		return
	}
	// Only some browsers draw menclose, but screen readers know it. So it names the effect, and math.css draws it where they do not.
	if notation != "" {
		name, attributes = "menclose", attributes+` notation="`+notation+`"`
	}
	m.within(name, attributes, func() { m.parts(group.Body, gapsOf(group.Body, st.isSmall()), 0, st) })
}
