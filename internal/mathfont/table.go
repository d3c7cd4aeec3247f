package mathfont

import (
	"encoding/binary"

	"printkit/internal/text"
)

// table is an OpenType table, or a part of one from its start onwards.
type table []byte

// Where the offsets of parts lie: in the MATH table, and in its part about glyphs.
const (
	constantsAt, glyphInfoAt, variantsAt = 4, 6, 8
	italicsAt, accentsAt                 = 0, 2
)

func (t table) word(at int) int { return int(binary.BigEndian.Uint16(t[at:])) }

func (t table) length(at int) text.Em { return text.Em(int16(t.word(at))) / unitsPerEm }

// at follows an offset.
func (t table) at(offset int) table { return t[t.word(offset):] }

// index finds a glyph in a coverage table.
func (t table) index(id ID) (index int, found bool) {
	const listOfGlyphs = 1
	for i := range t.word(2) {
		if t.word(0) == listOfGlyphs {
			if t.word(4+2*i) == int(id) {
				return i, true
			}
		} else if first, last := t.word(4+6*i), t.word(6+6*i); first <= int(id) && int(id) <= last {
			return t.word(8+6*i) + int(id) - first, true
		}
	}
	return 0, false
}

// valueFor reads a table that has a length for each glyph that it covers.
func (t table) valueFor(id ID, otherwise text.Em) text.Em {
	if i, found := t.at(0).index(id); found {
		return t.length(4 + 4*i)
	}
	return otherwise
}

// Constant names one of the font's measures for setting formulas. The values are their places in the MATH table.
type Constant int

// The constants that we use, by their names in the OpenType specification.
const (
	DisplayOperatorMinHeight                 Constant = 6
	AxisHeight                               Constant = 12
	AccentBaseHeight                         Constant = 16
	SubscriptShiftDown                       Constant = 24
	SubscriptTopMax                          Constant = 28
	SubscriptBaselineDropMin                 Constant = 32
	SuperscriptShiftUp                       Constant = 36
	SuperscriptShiftUpCramped                Constant = 40
	SuperscriptBottomMin                     Constant = 44
	SuperscriptBaselineDropMax               Constant = 48
	SubSuperscriptGapMin                     Constant = 52
	SuperscriptBottomMaxWithSubscript        Constant = 56
	SpaceAfterScript                         Constant = 60
	UpperLimitGapMin                         Constant = 64
	UpperLimitBaselineRiseMin                Constant = 68
	LowerLimitGapMin                         Constant = 72
	LowerLimitBaselineDropMin                Constant = 76
	StackGapMin                              Constant = 96
	StackDisplayStyleGapMin                  Constant = 100
	FractionNumeratorShiftUp                 Constant = 120
	FractionNumeratorDisplayStyleShiftUp     Constant = 124
	FractionDenominatorShiftDown             Constant = 128
	FractionDenominatorDisplayStyleShiftDown Constant = 132
	FractionNumeratorGapMin                  Constant = 136
	FractionNumDisplayStyleGapMin            Constant = 140
	FractionRuleThickness                    Constant = 144
	FractionDenominatorGapMin                Constant = 148
	FractionDenomDisplayStyleGapMin          Constant = 152
	OverbarVerticalGap                       Constant = 164
	OverbarRuleThickness                     Constant = 168
	OverbarExtraAscender                     Constant = 172
	UnderbarVerticalGap                      Constant = 176
	UnderbarRuleThickness                    Constant = 180
	UnderbarExtraDescender                   Constant = 184
	RadicalVerticalGap                       Constant = 188
	RadicalDisplayStyleVerticalGap           Constant = 192
	RadicalRuleThickness                     Constant = 196
	RadicalExtraAscender                     Constant = 200
	RadicalKernBeforeDegree                  Constant = 204
	RadicalKernAfterDegree                   Constant = 208
)

// Em is the constant's value.
func (c Constant) Em() text.Em { return loaded().math.at(constantsAt).length(int(c)) }

// Share names one of the font's proportions, in the same way.
type Share int

// The shares.
const (
	ScriptScale              Share = 0
	ScriptScriptScale        Share = 2
	RadicalDegreeBottomRaise Share = 212
)

// Of gives that share of a length.
func (s Share) Of(length text.Em) text.Em {
	return length * text.Em(loaded().math.at(constantsAt).word(int(s))) / 100
}

// scriptForm gives the glyph that the feature ssty puts in the place of another.
func scriptForm(id ID) ID {
	gsub := loaded().gsub
	features, lookups := gsub.at(6), gsub.at(8)
	for i := range features.word(0) {
		if record := 2 + 6*i; string(features[record:record+4]) == "ssty" {
			alternates := lookups.at(2 + 2*features.at(record+4).word(4)).at(6)
			if index, found := alternates.at(2).index(id); found {
				return ID(alternates.at(6 + 2*index).word(2))
			}
		}
	}
	return id
}
