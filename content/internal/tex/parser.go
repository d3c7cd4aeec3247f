package tex

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/mathfont"
	"printkit/internal/message"
)

type parser struct {
	input
	display  bool
	alphabet doc.Alphabet
	depth    int
	rows     int
	tag      doc.MathRow // of the row that is being read
	letters  strings.Builder
}

// formula reads everything. Lines that are parted by \\ are stacked, and lined up at any &.
func (p *parser) formula() doc.MathRow {
	array := p.array(environment{kind: alignedOrCentred})
	if next := p.next(); next.text != "" {
		p.failAt("math.misplaced", next.text)
	}
	return array
}

// endsRow reports whether a token is for the caller of row to deal with.
func endsRow(text string) bool {
	return slices.Contains([]string{"", "}", "&", `\\`, `\cr`, `\newline`, `\end`, `\right`}, text)
}

// descend counts a level of nesting; the caller defers the result.
func (p *parser) descend() (ascend func()) {
	p.depth++
	if p.depth > maxDepth {
		p.fail(fault.New("math.too-deep", message.Number("most", maxDepth)))
	}
	return func() { p.depth-- }
}

// row reads parts up to the end of their group or cell.
func (p *parser) row() doc.MathRow {
	defer p.descend()()
	outer := p.alphabet
	defer func() { p.alphabet = outer }()
	var row doc.MathRow
	for !endsRow(p.peek()) {
		switch name := p.peek(); name {
		case `\over`, `\atop`, `\choose`:
			p.next()
			return doc.MathRow{fraction(name, row, p.row())}
		case "^", "_", "'", "’", `\limits`, `\nolimits`:
			row = p.attach(row)
		default:
			row = append(row, p.parts(true)...)
		}
	}
	return row
}

// group reads up to the brace that closes one just taken.
func (p *parser) group() doc.MathRow {
	line := p.line
	row := p.row()
	p.expect("}", "{", line)
	return row
}

// expect takes the token that ends what an opener began, on some line.
func (p *parser) expect(end, opener string, line int) {
	switch next := p.next(); next.text {
	case end:
	case "&", `\\`:
		p.failAt("math.misplaced", next.text)
	default:
		p.line = line
		p.failAt("math.unclosed", opener)
	}
}

// argument reads a group, or else one token.
func (p *parser) argument(command string) doc.MathRow {
	defer p.descend()()
	switch next := p.peek(); {
	case endsRow(next), next == "^", next == "_":
		p.failAt("math.no-argument", command)
		return nil
	case p.takes("{"):
		return p.group()
	}
	return p.parts(false)
}

// inside reads tokens that were taken raw, as mathematics.
func (p *parser) inside(tokens []token) doc.MathRow {
	p.push(append(tokens, token{"}", p.line})...)
	return p.group()
}

// parts reads what one token starts. As an argument, a digit stands alone: \frac12 is a half.
func (p *parser) parts(wholeNumber bool) doc.MathRow {
	next := p.next()
	r, _ := utf8.DecodeRuneInString(next.text)
	switch {
	case next.isCommand():
		return p.command(next.text)
	case r == '{':
		return doc.MathRow{doc.MathGroup{Body: p.group()}}
	case r == '~', r == '\u00a0':
		return space(wordSpace)
	case unicode.IsSpace(r):
		return space(thinSpace)
	case r == '$', r == '\\':
		p.failAt("math.misplaced", next.text)
		return nil
	case isDigit(r) && wholeNumber:
		return doc.MathRow{p.sign(p.number(next.text), doc.Ordinary)}
	case r == ':' && p.peekRaw() == "=":
		p.raw()
		return doc.MathRow{p.sign("≔", doc.Relation)}
	case unicode.IsLetter(r) && !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Common):
		return doc.MathRow{p.words(next.text+p.lettersOfText(), 0)}
	}
	return doc.MathRow{p.character(r)}
}

// lettersOfText takes the rest of a word in a script whose letters may join.
func (p *parser) lettersOfText() string {
	var word strings.Builder
	for {
		r, _ := utf8.DecodeRuneInString(p.peekRaw())
		if r < utf8.RuneSelf || !unicode.In(r, unicode.Letter, unicode.Mark) {
			return word.String()
		}
		word.WriteString(p.raw().text)
	}
}

// number takes the digits after a first, and a point between them. A long one comes in parts, so that it can be broken.
func (p *parser) number(digits string) string {
	const longest = 24
	startsWithDigit := func(text string) bool { return text != "" && isDigit(rune(text[0])) }
	for len(digits) < longest {
		beforeDigit := len(p.waiting) > 1 && startsWithDigit(p.waiting[len(p.waiting)-2].text)
		if !startsWithDigit(p.peekRaw()) && (p.peekRaw() != "." || !beforeDigit) {
			break
		}
		digits += p.raw().text
	}
	return digits
}

func (p *parser) sign(text string, class doc.MathClass) doc.MathSign {
	if strings.ContainsFunc(text, func(r rune) bool { return mathfont.Find(r) == 0 }) {
		p.letters.WriteString(text)
	}
	return doc.MathSign{Text: text, Class: class, Alphabet: p.alphabet}
}

func (p *parser) words(text string, style doc.Style) doc.MathText {
	p.letters.WriteString(text)
	return doc.MathText{Text: text, Style: style}
}

// character gives a sign that was typed as itself the class of its command.
func (p *parser) character(r rune) doc.Math {
	if at := strings.IndexRune("-*'", r); at >= 0 {
		r = []rune("−∗′")[at]
	}
	if r == '·' {
		r = '⋅'
	}
	known := symbols().characters[r]
	known.text = string(r)
	return p.symbol(known)
}

func (p *parser) symbol(s symbol) doc.Math {
	sign := p.sign(s.text, s.class)
	if s.class == doc.Operator || len(s.text) > 1 && isLetter(rune(s.text[0])) {
		sign.Alphabet = doc.UprightLetters
	}
	if s.limits {
		return doc.MathScripts{Base: sign, Place: doc.StackedInDisplay}
	}
	return sign
}

// attach gives the last part of a row the scripts that follow it.
func (p *parser) attach(row doc.MathRow) doc.MathRow {
	scripts := doc.MathScripts{Base: doc.MathGroup{}}
	if last := len(row) - 1; last >= 0 {
		scripts.Base, row = row[last], row[:last]
	}
	if bare, is := scripts.Base.(doc.MathScripts); is && bare.Above == nil && bare.Below == nil {
		scripts = bare
	}
	hasAbove, hasBelow := false, false
	for {
		switch next := p.peek(); {
		case next == "^" && hasAbove, next == "_" && hasBelow:
			p.failAt("math.double-script", p.next().text)
		case p.takes("^"):
			scripts.Above, hasAbove = append(scripts.Above, p.argument("^")...), true
		case p.takes("_"):
			scripts.Below, hasBelow = p.argument("_"), true
		case p.takes("'"), p.takes("’"):
			scripts.Above = append(scripts.Above, p.sign("′", doc.Ordinary))
		case p.takes(`\limits`):
			scripts.Place = doc.Stacked
		case p.takes(`\nolimits`):
			scripts.Place = doc.AtTheSide
		default:
			return append(row, degrees(scripts)...)
		}
	}
}

// degrees sets 90^\circ with the sign that is meant, which can be searched for and read aloud.
func degrees(scripts doc.MathScripts) doc.MathRow {
	if len(scripts.Above) == 1 && scripts.Below == nil && scripts.Place == doc.AtTheSide {
		if sign, is := scripts.Above[0].(doc.MathSign); is && sign.Text == "∘" {
			return doc.MathRow{scripts.Base, doc.MathSign{Text: "°"}}
		}
	}
	return doc.MathRow{scripts}
}
