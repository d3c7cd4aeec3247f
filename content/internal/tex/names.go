package tex

import (
	"slices"
	"strings"

	"printkit/internal/doc"
)

// Spaces, in ems.
const (
	thinSpace   = 3.0 / 18
	mediumSpace = 4.0 / 18
	thickSpace  = 5.0 / 18
	wordSpace   = 6.0 / 18
	textSpace   = 0.28 // at the ends of \text
)

func spaceOf(name string) (ems float64, is bool) {
	switch name {
	case `\,`, `\thinspace`:
		return thinSpace, true
	case `\:`, `\>`, `\medspace`:
		return mediumSpace, true
	case `\;`, `\thickspace`:
		return thickSpace, true
	case `\!`, `\negthinspace`:
		return -thinSpace, true
	case `\ `, `\space`:
		return wordSpace, true
	case `\enspace`:
		return 0.5, true
	case `\quad`:
		return 1, true
	case `\qquad`:
		return 2, true
	}
	return 0, false
}

func alphabetOf(name string) (alphabet doc.Alphabet, is bool) {
	switch name {
	case `\mathnormal`:
		return doc.UsualLetters, true
	case `\mathrm`, `\mathup`:
		return doc.UprightLetters, true
	case `\mathit`:
		return doc.ItalicLetters, true
	case `\mathbf`, `\bold`:
		return doc.BoldLetters, true
	case `\boldsymbol`, `\bm`, `\pmb`:
		return doc.BoldItalicLetters, true
	case `\mathcal`, `\mathscr`:
		return doc.ScriptLetters, true
	case `\mathfrak`:
		return doc.FrakturLetters, true
	case `\mathbb`, `\Bbb`, `\mathds`:
		return doc.DoubleLetters, true
	case `\mathsf`:
		return doc.SansLetters, true
	case `\mathtt`:
		return doc.MonoLetters, true
	}
	return 0, false
}

func textStyleOf(name string) (style doc.Style, is bool) {
	switch name {
	case `\text`, `\textrm`, `\textnormal`, `\textup`, `\textsf`, `\mbox`, `\hbox`:
		return 0, true
	case `\textbf`:
		return doc.Bold, true
	case `\textit`, `\emph`:
		return doc.Italic, true
	case `\texttt`:
		return doc.Mono, true
	}
	return 0, false
}

func accentOf(name string) (accent doc.MathAccent, is bool) {
	narrow := []string{`\grave`, `\acute`, `\hat`, `\tilde`, `\bar`, `\breve`, `\dot`, `\ddot`, `\mathring`, `\check`, `\vec`, `\dddot`}
	if at := slices.Index(narrow, name); at >= 0 {
		return doc.MathAccent{Mark: []rune("\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030c\u20d7\u20db")[at]}, true
	}
	wide := []string{`\widehat`, `\widetilde`, `\widecheck`, `\overrightarrow`, `\overleftarrow`, `\overleftrightarrow`,
		`\overparen`, `\overarc`, `\wideparen`, `\overbrace`, `\underbrace`}
	if at := slices.Index(wide, name); at >= 0 {
		return doc.MathAccent{Mark: []rune("\u0302\u0303\u030c\u20d7\u20d6\u20e1⏜⏜⏜⏞⏟")[at], Wide: true, Under: name == `\underbrace`}, true
	}
	return accent, false
}

func effectOf(name string) doc.MathEffect {
	switch name {
	case `\boxed`:
		return doc.Framed
	case `\cancel`:
		return doc.Cancelled
	case `\overline`:
		return doc.RuledAbove
	case `\underline`:
		return doc.RuledBelow
	case `\phantom`, `\hphantom`:
		return doc.Phantom
	case `\vphantom`:
		return doc.Strut
	}
	return doc.NoEffect
}

func sizeOf(name string) doc.MathSize {
	return doc.DisplaySize + doc.MathSize(slices.Index([]string{`\displaystyle`, `\textstyle`, `\scriptstyle`, `\scriptscriptstyle`}, name))
}

func classOf(name string) (class doc.MathClass, is bool) {
	at := slices.Index([]string{`\mathord`, `\mathop`, `\mathbin`, `\mathrel`, `\mathopen`, `\mathclose`, `\mathpunct`, `\mathinner`}, name)
	return doc.MathClass(at), at >= 0
}

// bigBracketOf knows \big, \Bigl, \biggr and the rest.
func bigBracketOf(name string) (bracket doc.MathBracket, is bool) {
	for i, size := range []string{`\big`, `\Big`, `\bigg`, `\Bigg`} {
		side, found := strings.CutPrefix(name, size)
		if at := slices.Index([]string{"", "l", "r", "m"}, side); found && at >= 0 {
			class := []doc.MathClass{doc.Ordinary, doc.Opening, doc.Closing, doc.Relation}[at]
			return doc.MathBracket{Class: class, Ems: []float64{1.2, 1.8, 2.1, 2.55}[i]}, true
		}
	}
	return bracket, false
}

// inkOf gives the palette's nearest ink, which reads on a dark screen and in a photocopy too.
func inkOf(colour string) (ink doc.Ink, known bool) {
	switch strings.ToLower(colour) {
	case "black":
		return doc.Black, true
	case "gray", "grey":
		return doc.Soft, true
	case "red", "orange":
		return doc.Signal, true
	case "green", "teal", "cyan":
		return doc.Accent, true
	case "blue", "purple", "violet":
		return doc.Second, true
	case "magenta":
		return doc.Pen, true
	}
	return doc.NoInk, false
}
