package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"printkit/internal/doc"
)

// RaisedScale is the size of an exponent against its line.
const RaisedScale = 0.75

// Line is text that fits a width. A line that was broken at a space keeps that space,
// for screen readers, but Width leaves it out.
type Line struct {
	Text  doc.Text
	Width Em
}

// word is the text between two chances to break.
type word struct {
	text      doc.Text
	width     Em
	space     Em   // of the spaces that end it
	endsLine  bool // a forced break follows
	hasLetter bool
}

// Wrap breaks text into lines. A word wider than a line is broken where it must be.
func (f *Fonts) Wrap(text doc.Text, width Em) ([]Line, error) {
	words, err := f.split(text, false)
	if err != nil {
		return nil, err
	}
	var lines []Line
	var line Line
	var space Em
	for i := 0; i < len(words); i++ {
		w := words[i]
		if w.width > width+slack && utf8.RuneCountInString(strings.TrimSpace(w.text.String())) > 1 {
			letters, err := f.split(w.text, true)
			if err != nil {
				return nil, err
			}
			if len(letters) > 1 {
				letters[len(letters)-1].endsLine = w.endsLine
				words, i = append(letters, words[i+1:]...), 0
				w = words[0]
			}
		}
		if len(line.Text) > 0 && line.Width+space+w.width > width+slack {
			lines, line, space = append(lines, line), Line{}, 0
		}
		line.Text = join(line.Text, w.text)
		line.Width, space = line.Width+space+w.width, w.space
		if w.endsLine || i == len(words)-1 {
			lines, line, space = append(lines, line), Line{}, 0
		}
	}
	return lines, nil
}

// slack forgives rounding, so that text fits a width that was measured from it.
const slack Em = 1e-6

// Extent gives the narrowest width that breaks no word, and the width that breaks no line.
func (f *Fonts) Extent(text doc.Text) (narrowest, widest Em, err error) {
	words, err := f.split(text, false)
	var line Em
	for _, w := range words {
		narrowest, widest = max(narrowest, w.width), max(widest, line+w.width)
		if line += w.width + w.space; w.endsLine {
			line = 0
		}
	}
	return narrowest, widest, err
}

func (f *Fonts) split(text doc.Text, anywhere bool) ([]word, error) {
	var words []word
	var current word
	var previous rune
	for _, span := range text {
		start := 0
		for i, r := range span.Text {
			if r == '\n' || current.hasLetter && mayBreak(previous, r, anywhere) && (anywhere || previous != '-' || !span.Style.Has(doc.Mono)) { // a --flag stays whole
				if err := current.add(f, span, span.Text[start:i]); err != nil {
					return nil, err
				}
				if start = i; r == '\n' {
					start, current.endsLine = i+1, true
				}
				words, current = append(words, current), word{}
			}
			previous, current.hasLetter = r, current.hasLetter || r != ' ' && r != '\n'
		}
		if err := current.add(f, span, span.Text[start:]); err != nil {
			return nil, err
		}
	}
	if len(current.text) > 0 {
		words = append(words, current)
	}
	return words, nil
}

func (w *word) add(f *Fonts, span doc.Span, part string) error {
	if part == "" {
		return nil
	}
	letters := strings.TrimRight(part, " ")
	width, err := f.Measure(letters, span.Style)
	if span.Style.Has(doc.Raised) {
		width *= RaisedScale
	}
	if letters != "" {
		w.width, w.space = w.width+w.space+width, 0
	}
	w.space += Em(len(part)-len(letters)) * faceOf(span.Style).advance(' ')
	span.Text = part
	w.text = append(w.text, span)
	return err
}

func mayBreak(before, after rune, anywhere bool) bool {
	switch {
	case after == ' ':
		return false
	case before == ' ':
		return anywhere || !strings.ContainsRune("+×⊕=→", after) // a line ends with a sign, and does not start with one
	case after < utf8.RuneSelf && !anywhere:
		return before == '-' && unicode.IsLetter(after) || isIdeograph(before) && unicode.IsLetter(after)
	case unicode.IsMark(after):
		return false
	}
	return anywhere || isIdeograph(after)
}

func isIdeograph(r rune) bool {
	return r >= 0x2E80 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

// join appends spans, merging neighbours of one style.
func join(text, more doc.Text) doc.Text {
	for _, span := range more {
		if last := len(text) - 1; last >= 0 && text[last].Style == span.Style && text[last].Link == span.Link {
			text[last].Text += span.Text
		} else {
			text = append(text, span)
		}
	}
	return text
}
