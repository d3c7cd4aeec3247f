package tex

import (
	"strings"
	"unicode"

	"printkit/internal/doc"
)

// Spell writes a formula on one line, in signs that need no translation: x = (−b ± √(b^2 − 4ac))/(2a).
// It is what a screen reader gets in a PDF, and what stands in a title.
func Spell(formula *doc.Formula) string {
	return strings.Join(strings.Fields(spellRow(formula.Body)+" "+spellRow(formula.Tag)), " ")
}

func spellRow(row doc.MathRow) string {
	var out strings.Builder
	for i, class := range row.Classes() {
		part := spell(row[i])
		scripts, isScripts := row[i].(doc.MathScripts)
		isScripts = isScripts && !strings.HasSuffix(part, "′") && len(scripts.Above)+len(scripts.Below) > 0
		isFraction := isFraction(row[i])
		switch {
		case class == doc.Binary, class == doc.Relation, isFraction && len(row) > 1:
			part = " " + part + " "
		case class == doc.Operator && !opens(row, i+1):
			part = " " + part + " "
		case class == doc.Operator:
			part = " " + part
		case class == doc.Punctuation, isScripts && i+1 < len(row) && startsWord(row[i+1]):
			part += " "
		}
		out.WriteString(part)
	}
	return strings.TrimSpace(out.String())
}

func isFraction(part doc.Math) bool {
	if group, is := part.(doc.MathGroup); is && len(group.Body) == 1 {
		return isFraction(group.Body[0])
	}
	_, is := part.(doc.MathFraction)
	return is
}

func opens(row doc.MathRow, i int) bool {
	if i >= len(row) {
		return false
	}
	sign, _ := row[i].(doc.MathSign)
	return sign.Class == doc.Opening
}

// startsWord is false only for a sign that cannot be taken for more of the script before it.
func startsWord(part doc.Math) bool {
	sign, is := part.(doc.MathSign)
	return !is || strings.ContainsFunc(sign.Text, isWordly)
}

func isWordly(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit) }

// term brackets a row, unless it is one sign or has brackets of its own.
func term(row doc.MathRow) string {
	if len(row) == 1 {
		switch part := row[0].(type) {
		case doc.MathSign, doc.MathFence:
			return spell(part)
		case doc.MathGroup:
			if part.Effect == doc.NoEffect {
				return term(part.Body)
			}
		case doc.MathText, doc.MathSpace, doc.MathFraction, doc.MathRoot, doc.MathScripts, doc.MathBracket, doc.MathAccent, doc.MathArray:
		}
	}
	return "(" + spellRow(row) + ")"
}

func spell(part doc.Math) string {
	switch p := part.(type) {
	case doc.MathSign:
		return p.Plain()
	case doc.MathText:
		return p.Text
	case doc.MathSpace:
		if p.Ems > 0 {
			return " "
		}
		return ""
	case doc.MathFraction:
		if p.Unruled {
			return spellRow(p.Above) + "; " + spellRow(p.Below)
		}
		return term(p.Above) + "/" + term(p.Below)
	case doc.MathRoot:
		if p.Index != nil {
			return "(" + term(p.Body) + "^(1/" + term(p.Index) + "))"
		}
		if _, is := asOne(p.Body).(doc.MathSign); is {
			return "√" + term(p.Body) + " "
		}
		return "√" + term(p.Body)
	case doc.MathScripts:
		return spellScripts(p)
	case doc.MathFence:
		return bracketText(p.Open) + spellRow(p.Body) + bracketText(p.Close)
	case doc.MathBracket:
		return bracketText(p.Sign)
	case doc.MathAccent:
		return term(p.Body) + string(p.Mark)
	case doc.MathArray:
		return spellArray(p)
	case doc.MathGroup:
		return spellGroup(p)
	}
	panic(doc.Unhandled(part))
}

func bracketText(sign rune) string {
	if sign == 0 {
		return ""
	}
	return string(sign)
}

func spellScripts(scripts doc.MathScripts) string {
	spelt := spell(scripts.Base)
	if group, is := scripts.Base.(doc.MathGroup); isFraction(scripts.Base) || is && len(group.Body) > 1 {
		spelt = "(" + spelt + ")"
	}
	if len(scripts.Below) > 0 {
		spelt += "_" + term(scripts.Below)
	}
	primes := ""
	for _, part := range scripts.Above {
		if sign, _ := part.(doc.MathSign); sign.Text != "′" {
			return spelt + "^" + term(scripts.Above)
		}
		primes += "′"
	}
	return spelt + primes
}

func spellArray(array doc.MathArray) string {
	rows := make([]string, len(array.Rows))
	for i, cells := range array.Rows {
		for j, cell := range cells {
			spelt := spellRow(cell)
			if array.Columns[j].GapBefore > 0 && spelt != "" && !strings.HasSuffix(rows[i], ",") {
				rows[i] += ","
			}
			rows[i] = strings.TrimSpace(rows[i] + " " + spelt)
		}
	}
	return strings.Join(rows, "; ")
}

func spellGroup(group doc.MathGroup) string {
	switch group.Effect {
	case doc.Phantom, doc.Strut:
		return ""
	case doc.RuledAbove:
		return term(group.Body) + "\u0305"
	case doc.Cancelled:
		return term(group.Body) + "\u0338"
	case doc.NoEffect, doc.Framed, doc.RuledBelow:
	}
	return spellRow(group.Body)
}
