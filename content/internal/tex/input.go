package tex

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// token is one character, or a command with its backslash. All white space is " ", and the end of the formula is "".
type token struct {
	text string
	line int
}

func (t token) isCommand() bool { return len(t.text) > 1 && t.text[0] == '\\' }

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isLetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }

func tokensOf(source string) []token {
	var tokens []token
	line := 0
	for source != "" {
		r, length := utf8.DecodeRuneInString(source)
		if r == '\\' {
			_, next := utf8.DecodeRuneInString(source[1:])
			length = max(1+next, len(source)-len(strings.TrimLeftFunc(source[1:], isLetter)))
		}
		next := token{source[:length], line}
		line += strings.Count(next.text, "\n")
		source = source[length:]
		switch {
		case next.text == "\\\n", next.text == "\\\t":
			next.text = `\ `
		case r < utf8.RuneSelf && unicode.IsSpace(r):
			next.text = " "
		}
		tokens = append(tokens, next)
	}
	return tokens
}

func reversed(tokens []token) []token {
	tokens = slices.Clone(tokens)
	slices.Reverse(tokens)
	return tokens
}

func joined(tokens []token) string {
	var all strings.Builder
	for _, t := range tokens {
		all.WriteString(t.text)
	}
	return all.String()
}

// input hands out tokens, with macros expanded. After a failure it is at its end.
type input struct {
	waiting  []token // the next is last
	line     int     // of the token taken last
	macros   *Macros
	expanded int // tokens that macros have made in this formula
	problems []Problem
	failed   *Problem
}

func (in *input) warn(id message.ID, text string) {
	in.problems = append(in.problems, Problem{fault.New(id, message.Text("text", message.Clip(text))), in.line})
}

// fail gives the formula up.
func (in *input) fail(err *fault.Error) {
	if in.failed == nil {
		in.failed = &Problem{err, in.line}
	}
	in.waiting = nil
}

func (in *input) failAt(id message.ID, text string) {
	in.fail(fault.New(id, message.Text("text", message.Clip(text))))
}

func (in *input) push(tokens ...token) {
	if in.failed == nil {
		in.waiting = append(in.waiting, reversed(tokens)...)
	}
}

// raw takes the next token as it stands.
func (in *input) raw() token {
	if len(in.waiting) == 0 {
		return token{}
	}
	next := in.waiting[len(in.waiting)-1]
	in.waiting = in.waiting[:len(in.waiting)-1]
	in.line = next.line
	return next
}

func (in *input) peekRaw() string {
	if len(in.waiting) == 0 {
		return ""
	}
	return in.waiting[len(in.waiting)-1].text
}

func (in *input) skipSpaces() {
	for in.peekRaw() == " " {
		in.raw()
	}
}

// peek gives the next token that is neither a space nor a macro.
func (in *input) peek() string {
	in.skipSpaces()
	for in.expand() {
		in.skipSpaces()
	}
	return in.peekRaw()
}

func (in *input) next() token {
	in.peek()
	return in.raw()
}

// takes takes the next token if it is this one.
func (in *input) takes(text string) bool {
	is := in.peek() == text
	if is {
		in.raw()
	}
	return is
}

// rawArgument takes one token, or those between braces.
func (in *input) rawArgument(command string) []token {
	in.skipSpaces()
	switch first := in.raw(); first.text {
	case "{":
		return in.rawUntil("{", "}")
	case "", "}":
		in.failAt("math.no-argument", command)
		return nil
	default:
		return []token{first}
	}
}

// rawOption takes what stands between square brackets, if they come next.
func (in *input) rawOption() (tokens []token, given bool) {
	if in.peekRaw() != "[" {
		return nil, false
	}
	in.raw()
	return in.rawUntil("[", "]"), true
}

// rawUntil takes tokens up to an end that is outside braces, and drops the end.
func (in *input) rawUntil(opener, end string) []token {
	var tokens []token
	line := in.line
	for depth := 0; ; {
		next := in.raw()
		switch {
		case next.text == "":
			in.line = line
			in.failAt("math.unclosed", opener)
			return nil
		case next.text == end && depth == 0:
			return tokens
		case next.text == "{":
			depth++
		case next.text == "}":
			depth--
		}
		tokens = append(tokens, next)
	}
}

// word takes an argument that is a name or a length.
func (in *input) word(command string) string {
	return strings.TrimSpace(joined(in.rawArgument(command)))
}
