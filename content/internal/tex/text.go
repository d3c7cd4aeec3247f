package tex

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"printkit/internal/doc"
)

// text reads the argument of \text and its like. Spaces count there, and dollar signs lead back to mathematics.
func (p *parser) text(tokens []token, style doc.Style) doc.MathRow {
	defer p.descend()()
	if p.failed != nil {
		return nil
	}
	after := p.waiting
	p.waiting = reversed(tokens)
	var row doc.MathRow
	var words strings.Builder
	add := func(parts doc.MathRow) {
		row = append(append(row, p.spaced(words.String(), style)...), parts...)
		words.Reset()
	}
	for len(p.waiting) > 0 {
		if p.expand() {
			continue
		}
		next := p.raw()
		inner, isStyle := textStyleOf(next.text)
		switch letters, isLetters := p.textLetters(next); {
		case isLetters:
			words.WriteString(letters)
		case next.text == "$":
			add(p.inside(p.rawUntil("$", "$")))
		case next.text == `\(`:
			add(p.inside(p.rawUntil(`\(`, `\)`)))
		case isStyle:
			add(p.text(p.rawArgument(next.text), style|inner))
		default:
			add(p.command(next.text))
		}
	}
	add(nil)
	if p.failed == nil {
		p.waiting = after
	}
	if row == nil {
		return doc.MathRow{doc.MathGroup{}} // something for scripts to attach to
	}
	return row
}

// textLetters gives what a token of text prints, unless it is more than letters.
func (p *parser) textLetters(t token) (letters string, is bool) {
	const accents = "\"'`^~"
	switch name := strings.TrimPrefix(t.text, `\`); {
	case t.text == "{", t.text == "}":
		return "", true
	case t.text == "~", t.text == `\ `:
		return "\u00a0", true
	case !t.isCommand():
		return t.text, t.text != "$"
	case len(name) == 1 && strings.Contains(accents, name):
		mark := []rune("\u0308\u0301\u0300\u0302\u0303")[strings.Index(accents, name)]
		return norm.NFC.String(p.word(t.text) + string(mark)), true
	case len(name) == 1 && strings.ContainsAny(name, "{}$%&#_"):
		return name, true
	}
	letters, is = map[string]string{`\textbackslash`: `\`, `\textasciicircum`: "^", `\textasciitilde`: "~", `\ss`: "ß"}[t.text]
	return letters, is
}

// spaced gives words with their outer spaces as room, which no format trims.
func (p *parser) spaced(words string, style doc.Style) doc.MathRow {
	var row doc.MathRow
	if strings.HasPrefix(words, " ") {
		row = space(textSpace)
	}
	if inner := strings.FieldsFunc(words, func(r rune) bool { return r == ' ' }); len(inner) > 0 {
		row = append(row, p.words(strings.Join(inner, " "), style))
		if strings.HasSuffix(words, " ") {
			row = append(row, space(textSpace)...)
		}
	}
	return row
}
