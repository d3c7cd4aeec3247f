package typeface

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
)

// Run is text that one font draws.
type Run struct {
	Face  Face
	Text  string
	Width Em
	// A word that no embedded font can set as it stands is shaped, and drawn from its outline.
	Shaped      bool
	RightToLeft bool
	Outline     []Stroke
}

// Runs splits one line of text between the fonts that can draw it, in order from left to right.
func Runs(text string, style doc.Style) ([]Run, error) { return AppendRuns(nil, text, style) }

// AppendRuns is Runs for a caller that has room for them. Most text is one run.
func AppendRuns(runs []Run, text string, style doc.Style) ([]Run, error) {
	if run, is := asciiRun(text, style); is {
		return append(runs, run), nil
	}
	mixed, err := mixedRuns(text, style)
	return append(runs, mixed...), err
}

func mixedRuns(text string, style doc.Style) ([]Run, error) {
	preferred := faceOf(style)
	var runs []Run
	for text != "" {
		r, length := utf8.DecodeRuneInString(text)
		switch face, drawable := faceFor(r, preferred); {
		case drawable && !marked(text[length:]):
			run := embeddedRun(text, face, preferred)
			runs, length = append(runs, run), len(run.Text)
		case r == utf8.RuneError || unicode.IsControl(r):
			return nil, missing(r, text)
		case !isInvisible(r):
			run, err := shaped(foreignWord(text, preferred), style)
			if err != nil {
				return nil, err
			}
			runs, length = append(runs, run), len(run.Text)
		}
		text = text[length:]
	}
	return inVisualOrder(runs), nil
}

// asciiRun sets the text that fills most pages, at a fraction of the cost.
func asciiRun(text string, style doc.Style) (run Run, is bool) {
	run = Run{Face: faceOf(style), Text: text}
	widths := &run.Face.metrics().ascii
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' {
			return Run{}, false
		}
		run.Width += widths[c]
	}
	return run, text != ""
}

// marked reports whether text starts with an accent that belongs to the letter before it.
func marked(text string) bool {
	if text == "" || text[0] < utf8.RuneSelf {
		return false
	}
	r, _ := utf8.DecodeRuneInString(text)
	return unicode.IsMark(r) && !isInvisible(r)
}

// foreignWord takes from the start of text all that must be shaped together.
func foreignWord(text string, preferred Face) string {
	for i, r := range text {
		_, drawable := faceFor(r, preferred)
		if i > 0 && (drawable && !marked(text[i+utf8.RuneLen(r):]) || unicode.IsControl(r)) {
			return text[:i]
		}
	}
	return text
}

var mirrored = strings.NewReplacer("(", ")", ")", "(", "[", "]", "]", "[")

// inVisualOrder reverses each stretch of right-to-left words, with the spaces and signs between them.
func inVisualOrder(runs []Run) []Run {
	for start := 0; start < len(runs); start++ {
		if !runs[start].RightToLeft {
			continue
		}
		end := start
		for i := start; i < len(runs) && (runs[i].RightToLeft || !strings.ContainsFunc(runs[i].Text, unicode.IsLetter)); i++ {
			if runs[i].RightToLeft {
				end = i
			}
		}
		slices.Reverse(runs[start : end+1])
		for i := start; i < end; i++ {
			if signs := []rune(runs[i].Text); !runs[i].Shaped && !slices.ContainsFunc(signs, unicode.IsDigit) {
				slices.Reverse(signs)
				runs[i].Text = mirrored.Replace(string(signs))
			}
		}
		start = end
	}
	return runs
}

// embeddedRun takes from the start of text all that belongs to one face.
func embeddedRun(text string, face, preferred Face) Run {
	run := Run{Face: face, Text: text}
	for i, r := range text {
		if next, drawable := faceFor(r, preferred); !drawable || next != face || marked(text[i+utf8.RuneLen(r):]) {
			run.Text = text[:i]
			break
		}
		run.Width += face.advance(r)
	}
	return run
}

func faceFor(r rune, preferred Face) (face Face, drawable bool) {
	switch {
	case ' ' <= r && r <= '~':
		return preferred, true
	case r == utf8.RuneError, isInvisible(r), needsShaping(r):
		return 0, false
	case preferred.advance(r) > 0:
		return preferred, true
	}
	return Symbols, Symbols.advance(r) > 0
}

// needsShaping reports whether a character's form or place depends on its neighbours,
// so that having a glyph for it is not enough.
func needsShaping(r rune) bool {
	return unicode.IsMark(r) || !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common)
}

func isInvisible(r rune) bool { return unicode.In(r, unicode.Cf, unicode.Variation_Selector) }

func missing(r rune, text string) error {
	return fault.New("text.no-glyph", message.Text("character", fmt.Sprintf("%U", r)), message.Quote("text", strings.TrimSpace(text)))
}

// Measure gives the width of one line of text.
func Measure(text string, style doc.Style) (Em, error) {
	runs, err := AppendRuns(make([]Run, 0, 1), text, style)
	return widthOf(runs), err
}

// CanDraw reports whether a name shows in both plain and bold type.
func CanDraw(name string) bool {
	bold, errBold := Measure(name, doc.Bold)
	_, errPlain := Measure(name, 0)
	return bold > 0 && errBold == nil && errPlain == nil
}

func widthOf(runs []Run) Em {
	var width Em
	for _, run := range runs {
		width += run.Width
	}
	return width
}
