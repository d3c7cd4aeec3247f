// Package tex reads mathematics that is written in TeX's notation.
//
// It only builds a tree of signs. No command reads a file, makes a link or passes markup on.
package tex

import (
	"strings"

	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
)

// MaxLength is the most bytes in a formula.
const MaxLength = 8000

const (
	maxDepth    = 40      // groups, arguments and environments in one another
	maxRows     = 200     // of all arrays in a formula
	maxColumns  = 50      // of an array
	maxExpanded = 200_000 // tokens that macros make, in all formulas that share them
	maxSpace    = 20      // ems
)

// Problem is something in a formula that could not be set.
type Problem struct {
	Fault *fault.Error
	Line  int // of the formula, from 0
}

// Result is a formula that has been read.
type Result struct {
	Formula  *doc.Formula // nil if a problem spoilt all of it
	Problems []Problem
	Letters  string // the characters that the fonts of the text must supply
}

// Parse reads a formula. An unknown command stays in it as text. Macros may be nil; the formula's definitions are added to it.
func Parse(source string, display bool, macros *Macros) Result {
	if len(source) > MaxLength {
		return Result{Problems: []Problem{{Fault: fault.New("math.too-long", message.Number("most", MaxLength))}}}
	}
	if macros == nil {
		macros = &Macros{}
	}
	source = Uncommented(source)
	p := parser{input: input{waiting: reversed(tokensOf(source)), macros: macros}, display: display}
	body := p.formula()
	if p.failed != nil {
		return Result{Problems: append(p.problems, *p.failed)}
	}
	formula := &doc.Formula{Body: body, Display: display, Tag: p.tag, TeX: strings.TrimSpace(source)}
	return Result{formula, p.problems, p.letters.String()}
}

// Uncommented leaves out comments, but keeps their line ends. A percent sign starts none after a digit or on the last line,
// where its writer surely meant it to show. A private comment of the handout, %%…%%, may stand anywhere.
func Uncommented(source string) string {
	var kept strings.Builder
	for i := 0; i < len(source); i++ {
		rest := source[i:]
		length := 0 // of the comment here
		switch {
		case rest[0] == '\\' && len(rest) > 1:
			kept.WriteByte('\\')
			i++
		case strings.HasPrefix(rest, "%%") && strings.Contains(rest[2:], "%%"):
			length = strings.Index(rest[2:], "%%") + len("%%%%")
		case rest[0] == '%' && (i == 0 || !isDigit(rune(source[i-1]))):
			length = max(0, strings.IndexByte(rest, '\n'))
		}
		if length == 0 {
			kept.WriteByte(source[i])
			continue
		}
		kept.WriteString(strings.Repeat("\n", strings.Count(rest[:length], "\n")))
		i += length - 1
	}
	return kept.String()
}

// Quote gives TeX that shows some text and does nothing else: as mathematics if it is numbers and signs, and else as words.
func Quote(text string) string {
	if strings.Trim(text, "0123456789 .,+-−×⊕=()/\u00a0\u202f") != "" {
		return `\text{` + textEscaper.Replace(text) + "}"
	}
	var quoted strings.Builder
	for i, r := range text {
		switch {
		case r == ',' && i+1 < len(text) && isDigit(rune(text[i+1])): // inside a number, where no space may follow
			quoted.WriteString("{,}")
		case r == '\u00a0' || r == '\u202f':
			quoted.WriteString(`\,`)
		default:
			quoted.WriteRune(r)
		}
	}
	return quoted.String()
}

var textEscaper = strings.NewReplacer(`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "$", `\$`, "%", `\%`, "&", `\&`, "#", `\#`,
	"_", `\_`, "^", `\textasciicircum{}`, "~", `\textasciitilde{}`)
