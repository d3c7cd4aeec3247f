package doc

import (
	"slices"
	"strings"
	"unicode"
)

// String spells a formula on one line, in signs that need no translation: x = (−b ± √(b^2 − 4ac))/(2a).
// In a PDF, that is what a screen reader gets and a search finds.
func (f *Formula) String() string { return strings.TrimSpace(f.Body.String() + " " + f.Tag.String()) }

// String spells a part of a formula likewise.
func (r MathRow) String() string { return strings.Join(strings.Fields(spellRow(r)), " ") }

func spellRow(row MathRow) string { return strings.TrimSpace(strings.Join(row.Spelling(), "")) }

// Spelling gives each part of a row as String would, with the spaces round it.
func (r MathRow) Spelling() []string {
	parts := make([]string, len(r))
	classes := r.Classes()
	for i, class := range classes {
		part := spellPart(r[i])
		scripts, isScripts := r[i].(MathScripts)
		isScripts = isScripts && !strings.HasSuffix(part, "′") && len(scripts.Above)+len(scripts.Below) > 0
		switch {
		case isFraction(r[i]) && isFactor(r, classes, i):
			part = "(" + part + ")"
		case class == Binary, class == Relation, isFraction(r[i]), class == Operator && !opensAt(r, i+1):
			part = " " + part + " "
		case class == Operator:
			part = " " + part
		case class == Punctuation, isScripts && i+1 < len(r) && startsWord(r[i+1]):
			part += " "
		}
		parts[i] = part
	}
	return parts
}

func isFraction(part Math) bool {
	if group, is := part.(MathGroup); is && len(group.Body) == 1 {
		return isFraction(group.Body[0])
	}
	_, is := part.(MathFraction)
	return is
}

// isFactor reports whether a fraction needs brackets, since a/b c might be a/(bc), and x ÷ a/b is not x ÷ (a/b).
func isFactor(row MathRow, classes []MathClass, at int) bool {
	if at > 0 {
		if sign, _ := row[at-1].(MathSign); sign.Text == "/" || sign.Text == "÷" || isFraction(row[at-1]) {
			return true
		}
	}
	for i := at + 1; i < len(row); i++ {
		if _, is := row[i].(MathSpace); is {
			continue
		}
		_, isText := row[i].(MathText)
		sign, _ := row[i].(MathSign)
		isStop := slices.Contains([]string{".", ",", ";"}, sign.Text)
		return !isText && !isStop && slices.Contains([]MathClass{Ordinary, Operator, Opening, Inner}, classes[i])
	}
	return false
}

// spellFence writes a binomial as C(n, k), or it would read as a vector.
func spellFence(fence MathFence) string {
	if len(fence.Body) == 1 && fence.Open == '(' {
		if pair, _ := fence.Body[0].(MathFraction); pair.Unruled {
			return "C(" + spellRow(pair.Above) + ", " + spellRow(pair.Below) + ")"
		}
	}
	return bracketText(fence.Open) + spellRow(fence.Body) + bracketText(fence.Close)
}

func opensAt(row MathRow, i int) bool {
	if i >= len(row) {
		return false
	}
	sign, _ := row[i].(MathSign)
	return sign.Class == Opening
}

// startsWord is false only for a sign that cannot be taken for more of the script before it.
func startsWord(part Math) bool {
	sign, is := part.(MathSign)
	return !is || strings.ContainsFunc(sign.Text, isWordly)
}

func isWordly(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit) }

// spellTerm brackets a row, unless it is one sign or has brackets of its own.
func spellTerm(row MathRow) string {
	if len(row) == 1 {
		switch part := row[0].(type) {
		case MathSign, MathFence:
			return spellPart(part)
		case MathGroup:
			if part.Effect == NoEffect {
				return spellTerm(part.Body)
			}
		case MathText, MathSpace, MathFraction, MathRoot, MathScripts, MathBracket, MathAccent, MathArray:
		}
	}
	return "(" + spellRow(row) + ")"
}

func spellPart(part Math) string {
	switch p := part.(type) {
	case MathSign:
		return p.plain()
	case MathText:
		return p.Text
	case MathSpace:
		if p.Ems > 0 {
			return " "
		}
		return ""
	case MathFraction:
		if p.Unruled {
			return spellRow(p.Above) + "; " + spellRow(p.Below)
		}
		return spellTerm(p.Above) + "/" + spellTerm(p.Below)
	case MathRoot:
		if p.Index != nil {
			return "(" + spellTerm(p.Body) + "^(1/" + spellTerm(p.Index) + "))"
		}
		if !strings.HasSuffix(spellTerm(p.Body), ")") {
			return "√" + spellTerm(p.Body) + " "
		}
		return "√" + spellTerm(p.Body)
	case MathScripts:
		return spellScripts(p)
	case MathFence:
		return spellFence(p)
	case MathBracket:
		return bracketText(p.Sign)
	case MathAccent:
		if p.Mark == '⏞' || p.Mark == '⏟' { // a brace, whose label says it all
			return spellTerm(p.Body)
		}
		return spellTerm(p.Body) + string(p.Mark)
	case MathArray:
		return spellArray(p)
	case MathGroup:
		return spellGroup(p)
	}
	panic(Unhandled(part))
}

func bracketText(sign rune) string {
	if sign == 0 {
		return ""
	}
	return string(sign)
}

func spellScripts(scripts MathScripts) string {
	spelt := spellPart(scripts.Base)
	if group, is := scripts.Base.(MathGroup); isFraction(scripts.Base) || is && len(group.Body) > 1 {
		spelt = "(" + spelt + ")"
	}
	if len(scripts.Below) > 0 {
		spelt += "_" + spellTerm(scripts.Below)
	}
	primes := ""
	for _, part := range scripts.Above {
		if sign, _ := part.(MathSign); sign.Text != "′" {
			return spelt + "^" + spellTerm(scripts.Above)
		}
		primes += "′"
	}
	return spelt + primes
}

func spellArray(array MathArray) string {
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

func spellGroup(group MathGroup) string {
	switch group.Effect {
	case Phantom, Strut:
		return ""
	case RuledAbove:
		return spellTerm(group.Body) + "\u0305"
	case Cancelled:
		return spellTerm(group.Body) + "\u0338"
	case NoEffect, Framed, RuledBelow:
	}
	return spellRow(group.Body)
}
