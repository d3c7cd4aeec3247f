package tex

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"printkit/internal/doc"
)

// command reads a command with its arguments.
func (p *parser) command(name string) doc.MathRow {
	if known, is := symbols().commands[name[1:]]; is {
		return doc.MathRow{p.symbol(known)}
	}
	if ems, is := spaceOf(name); is {
		return space(ems)
	}
	for _, read := range []func(string) doc.Math{p.structure, p.decoration, p.styled, p.bracket} {
		if part := read(name); part != nil {
			return doc.MathRow{part}
		}
	}
	if style, is := textStyleOf(name); is {
		return p.text(p.rawArgument(name), style)
	}
	if alphabet, is := alphabetOf(name); is {
		return p.inAlphabet(name, alphabet)
	}
	return p.other(name)
}

func (p *parser) other(name string) doc.MathRow {
	switch name {
	case `\begin`:
		return p.environment()
	case `\TeX`, `\LaTeX`:
		return doc.MathRow{p.words(name[1:], 0)}
	case `\dots`:
		return p.dots()
	case `\substack`:
		return p.substack()
	case `\pmod`, `\pod`, `\mod`:
		return p.modulus(name)
	case `\hspace`, `\hskip`, `\kern`, `\mkern`, `\mskip`, `\mspace`:
		return p.length(name)
	case `\implies`, `\impliedby`, `\iff`:
		arrow := map[string]string{`\implies`: "⟹", `\impliedby`: "⟸", `\iff`: "⟺"}[name]
		return doc.MathRow{doc.MathSpace{Ems: thickSpace}, p.sign(arrow, doc.Relation), doc.MathSpace{Ems: thickSpace}}
	case `\color`, `\textcolor`:
		return p.coloured(name)
	case `\rm`, `\bf`, `\it`, `\cal`, `\sf`, `\tt`:
		p.alphabet, _ = alphabetOf(`\math` + name[1:])
	case `\newcommand`, `\renewcommand`, `\providecommand`, `\def`, `\DeclareMathOperator`:
		p.define(name)
	case `\tag`:
		p.readTag()
	case `\label`: // these say nothing to a reader
		p.rawArgument(name)
	case `\nonumber`, `\notag`, `\allowbreak`, `\nobreak`, `\relax`, `\/`:
	default:
		return p.unknown(name)
	}
	return nil
}

// dots stand level with a sign that follows them, and else on the line.
func (p *parser) dots() doc.MathRow {
	next := p.peek()
	first, _ := utf8.DecodeRuneInString(next)
	class := symbols().characters[first].class
	if name, is := strings.CutPrefix(next, `\`); is {
		class = symbols().commands[name].class
	}
	if class == doc.Binary || class == doc.Relation || next == "-" {
		return doc.MathRow{p.sign("⋯", doc.Inner)}
	}
	return doc.MathRow{p.sign("…", doc.Inner)}
}

// unknown leaves a command as it was typed, with the braces of its arguments.
func (p *parser) unknown(name string) doc.MathRow {
	p.warn("math.unknown-command", name)
	row := doc.MathRow{p.words(name, doc.Mono)}
	if p.peekRaw() != "{" {
		return append(row, doc.MathSpace{Ems: thinSpace}) // or a letter after it would seem a part of its name
	}
	for p.peekRaw() == "{" {
		p.raw()
		row = append(row, p.words("{", doc.Mono))
		row = append(row, p.group()...)
		row = append(row, p.words("}", doc.Mono))
	}
	return row
}

// structure reads the commands that set rows above one another. Like the next three, it gives nil for any other.
func (p *parser) structure(name string) doc.Math {
	switch name {
	case `\frac`, `\dfrac`, `\tfrac`, `\cfrac`, `\binom`, `\dbinom`, `\tbinom`:
		above := p.argument(name)
		return fraction(name, above, p.argument(name))
	case `\sqrt`:
		index := p.option()
		return doc.MathRoot{Index: index, Body: p.argument(name)}
	case `\overset`, `\stackrel`, `\underset`:
		script := p.argument(name)
		scripts := doc.MathScripts{Base: asOne(p.argument(name)), Above: script, Place: doc.Stacked}
		if name == `\underset` {
			scripts.Above, scripts.Below = nil, script
		}
		return scripts
	case `\xrightarrow`, `\xleftarrow`, `\xleftrightarrow`, `\xRightarrow`, `\xLeftarrow`, `\xLeftrightarrow`, `\xmapsto`:
		below := p.option()
		return doc.MathScripts{Base: p.symbol(symbols().commands[name[2:]]), Below: below, Above: p.argument(name), Place: doc.OnArrow}
	case `\operatorname`:
		return p.operatorName()
	}
	return nil
}

func (p *parser) option() doc.MathRow {
	p.skipSpaces()
	if tokens, given := p.rawOption(); given {
		return p.inside(tokens)
	}
	return nil
}

func asOne(row doc.MathRow) doc.Math {
	if len(row) == 1 {
		return row[0]
	}
	return doc.MathGroup{Body: row}
}

func fraction(name string, above, below doc.MathRow) doc.Math {
	binomial := strings.HasSuffix(name, "binom") || name == `\choose`
	var part doc.Math = doc.MathFraction{Above: above, Below: below, Unruled: binomial || name == `\atop`}
	if binomial {
		part = doc.MathGroup{Body: doc.MathRow{doc.MathFence{Open: '(', Close: ')', Body: doc.MathRow{part}}}}
	}
	switch name {
	case `\dfrac`, `\dbinom`, `\cfrac`:
		return doc.MathGroup{Body: doc.MathRow{part}, Size: doc.DisplaySize}
	case `\tfrac`, `\tbinom`:
		return doc.MathGroup{Body: doc.MathRow{part}, Size: doc.TextSize}
	}
	return part
}

func (p *parser) operatorName() doc.Math {
	limits := p.takes("*")
	name := doc.MathGroup{Body: p.inAlphabet(`\operatorname`, doc.UprightLetters), Class: doc.Operator}
	if limits {
		return doc.MathScripts{Base: name, Place: doc.StackedInDisplay}
	}
	return name
}

// inAlphabet reads an argument. Upright letters that follow one another are one name, such as cm.
func (p *parser) inAlphabet(name string, alphabet doc.Alphabet) doc.MathRow {
	outer := p.alphabet
	p.alphabet = alphabet
	parts := p.argument(name)
	p.alphabet = outer
	var row doc.MathRow
	inName := false
	for _, part := range parts {
		sign, _ := part.(doc.MathSign)
		isName := sign.Alphabet == doc.UprightLetters && len(sign.Text) == 1 && isLetter(rune(sign.Text[0]))
		if isName && inName {
			before, _ := row[len(row)-1].(doc.MathSign)
			sign.Text = before.Text + sign.Text
			row[len(row)-1] = sign
		} else {
			row = append(row, part)
		}
		inName = isName
	}
	return doc.MathRow{asOne(row)}
}

func (p *parser) decoration(name string) doc.Math {
	if accent, is := accentOf(name); is {
		accent.Body = p.argument(name)
		if name == `\overbrace` || name == `\underbrace` {
			return doc.MathScripts{Base: accent, Place: doc.Stacked}
		}
		return accent
	}
	if effect := effectOf(name); effect != doc.NoEffect {
		return doc.MathGroup{Body: p.argument(name), Effect: effect}
	}
	switch name {
	case `\fbox`:
		return doc.MathGroup{Body: p.text(p.rawArgument(name), 0), Effect: doc.Framed}
	case `\mathstrut`, `\strut`:
		return doc.MathGroup{Body: doc.MathRow{doc.MathSign{Text: "("}}, Effect: doc.Strut}
	case `\not`:
		return p.negated(p.argument(name))
	}
	return nil
}

// negated gives the sign that Unicode has for a struck relation, if it has one.
func (p *parser) negated(row doc.MathRow) doc.Math {
	if sign, is := asOne(row).(doc.MathSign); is {
		struck := norm.NFC.String(strings.ReplaceAll(sign.Text, "|", "∣") + "\u0338")
		if utf8.RuneCountInString(struck) == 1 {
			return p.sign(struck, doc.Relation)
		}
	}
	return doc.MathGroup{Body: row, Class: doc.Relation, Effect: doc.Cancelled}
}

func (p *parser) styled(name string) doc.Math {
	if size := sizeOf(name); size != doc.SameSize {
		return doc.MathGroup{Body: p.row(), Size: size}
	}
	if class, is := classOf(name); is {
		group := doc.MathGroup{Body: p.argument(name), Class: class}
		if class == doc.Operator {
			return doc.MathScripts{Base: group, Place: doc.StackedInDisplay}
		}
		return group
	}
	return nil
}

func (p *parser) coloured(name string) doc.MathRow {
	colour := p.word(name)
	ink, known := inkOf(colour)
	if !known {
		p.warn("math.unknown-colour", colour)
	}
	if name == `\color` {
		return doc.MathRow{doc.MathGroup{Body: p.row(), Ink: ink}}
	}
	group := doc.MathGroup{Body: p.argument(name), Ink: ink}
	if sign, is := asOne(group.Body).(doc.MathSign); is {
		group.Class = sign.Class
	}
	return doc.MathRow{group}
}

func (p *parser) bracket(name string) doc.Math {
	switch name {
	case `\left`:
		line := p.line
		fence := doc.MathFence{Open: p.delimiter(name)}
		fence.Body = p.row()
		p.expect(`\right`, name, line)
		fence.Close = p.delimiter(`\right`)
		return fence
	case `\middle`:
		return doc.MathBracket{Sign: p.delimiter(name), Class: doc.Relation}
	}
	if bracket, is := bigBracketOf(name); is {
		bracket.Sign = p.delimiter(name)
		if class := symbols().characters[bracket.Sign].class; bracket.Class == doc.Ordinary && class != doc.Binary {
			bracket.Class = class
		}
		return bracket
	}
	return nil
}

// delimiter reads a sign that can grow. A point stands for none, and gives 0.
func (p *parser) delimiter(command string) rune {
	next := p.next()
	text := next.text
	if next.isCommand() {
		text = symbols().commands[text[1:]].text
	}
	sign, _ := utf8.DecodeRuneInString(strings.NewReplacer("<", "⟨", ">", "⟩", "∣", "|", "∥", "‖").Replace(text))
	switch {
	case next.text == ".":
		return 0
	case next.text == "{", next.text == "}", !strings.ContainsRune(`()[]{}|‖/\⟨⟩⌊⌋⌈⌉⟦⟧↑↓↕⇑⇓⇕`, sign):
		p.failAt("math.no-bracket", command)
	}
	return sign
}

func (p *parser) modulus(name string) doc.MathRow {
	gap := 8.0 / 18
	if p.display {
		gap = 1
	}
	row := p.argument(name)
	if name != `\pod` {
		row = append(doc.MathRow{doc.MathSign{Text: "mod", Alphabet: doc.UprightLetters}, doc.MathSpace{Ems: wordSpace}}, row...)
	}
	if name != `\mod` {
		row = append(append(doc.MathRow{doc.MathSign{Text: "(", Class: doc.Opening}}, row...), doc.MathSign{Text: ")", Class: doc.Closing})
	}
	return doc.MathRow{doc.MathSpace{Ems: gap}, doc.MathGroup{Body: row}}
}

func (p *parser) readTag() {
	bare := p.takes("*")
	tokens := p.rawArgument(`\tag`)
	if !bare {
		tokens = append(append([]token{{"(", p.line}}, tokens...), token{")", p.line})
	}
	p.tag = append(p.tag, p.text(tokens, 0)...)
}

func space(ems float64) doc.MathRow { return doc.MathRow{doc.MathSpace{Ems: ems}} }

// length reads the room that a command asks for: a number and a unit of two letters, with or without braces.
func (p *parser) length(name string) doc.MathRow {
	p.takes("*")
	var written string
	if p.peek() == "{" {
		written = p.word(name)
	} else {
		for len(p.peek()) == 1 && strings.ContainsAny(p.peek(), "0123456789.-+") {
			written += p.raw().text
		}
		written += p.next().text + p.next().text
	}
	ems, valid := emsOf(written)
	if !valid {
		p.failAt("math.no-length", name)
	}
	return space(ems)
}

// emsOf reads a length, as TeX would at 10 pt.
func emsOf(length string) (ems float64, valid bool) {
	unitAt := max(0, len(length)-2)
	unit := map[string]float64{"em": 1, "ex": 0.43, "mu": 1.0 / 18, "pt": 0.1, "px": 0.075, "mm": 0.2845, "cm": 2.845, "in": 7.227}
	number, err := strconv.ParseFloat(strings.TrimSpace(length[:unitAt]), 64)
	ems = number * unit[length[unitAt:]]
	return ems, err == nil && unit[length[unitAt:]] != 0 && -maxSpace <= ems && ems <= maxSpace
}
