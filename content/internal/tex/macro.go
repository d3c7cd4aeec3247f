package tex

import (
	"slices"
	"strconv"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// Macros holds the commands that an author has defined. The zero value has none.
type Macros struct {
	defined  map[string]macro
	expanded int
}

type macro struct {
	arguments int
	body      []token
}

// expand replaces the next token, if it is a macro.
func (in *input) expand() bool {
	m, is := in.macros.defined[in.peekRaw()]
	if !is {
		return false
	}
	name := in.raw()
	arguments := make([][]token, m.arguments)
	for i := range arguments {
		arguments[i] = in.rawArgument(name.text)
	}
	var made []token
	for i := 0; i < len(m.body); i++ {
		part := []token{{m.body[i].text, name.line}}
		if m.body[i].text == "#" && i+1 < len(m.body) {
			if n, err := strconv.Atoi(m.body[i+1].text); err == nil && 1 <= n && n <= len(arguments) {
				part = arguments[n-1]
				i++
			}
		}
		if !in.spend(max(1, len(part))) {
			return false
		}
		made = append(made, part...)
	}
	in.push(made...)
	return true
}

// spend counts tokens against the limits, since a macro may call itself.
func (in *input) spend(tokens int) bool {
	in.expanded += tokens
	in.macros.expanded += tokens
	if in.expanded > MaxLength || in.macros.expanded > maxExpanded {
		in.fail(fault.New("math.macros", message.Number("most", MaxLength), message.Number("all", maxExpanded)))
	}
	return in.failed == nil
}

// define reads \newcommand and its like.
func (in *input) define(command string) {
	starred := in.peekRaw() == "*"
	if starred {
		in.raw()
	}
	name := in.rawArgument(command)
	if len(name) != 1 || !name[0].isCommand() {
		in.failAt("math.no-argument", command)
		return
	}
	m := macro{arguments: in.argumentCount()}
	if in.peekRaw() == "[" { // an optional argument
		in.failAt("math.misplaced", "[")
	}
	m.body = in.rawArgument(command)
	if command == `\DeclareMathOperator` {
		opening := `\operatorname{`
		if starred {
			opening = `\operatorname*{`
		}
		m.body = slices.Concat(tokensOf(opening), m.body, tokensOf("}"))
	}
	if in.macros.defined == nil {
		in.macros.defined = map[string]macro{}
	}
	if in.failed == nil {
		in.macros.defined[name[0].text] = m
	}
}

// argumentCount reads LaTeX's [2], or TeX's #1#2.
func (in *input) argumentCount() int {
	const most = 9
	in.skipSpaces()
	if option, given := in.rawOption(); given {
		count, err := strconv.Atoi(joined(option))
		if err != nil || count < 0 || count > most {
			in.failAt("math.misplaced", "["+joined(option)+"]")
			return 0
		}
		return count
	}
	count := 0
	for ; in.peekRaw() == "#" && count < most; count++ {
		in.raw()
		in.raw()
	}
	return count
}
