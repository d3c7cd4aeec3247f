// Package message holds what printkit says to its user: faults, warnings and results.
//
// A message is an id with arguments. It is put into words at the edge of the program, by a [Voice],
// from templates/LANGUAGE/messages/GROUP.yaml. The words on printed pages are in package words.
package message

import (
	"slices"
	"strconv"
	"strings"
)

// ID names a message, as "group.name".
type ID string

// Message is something to say, in no language yet.
type Message struct {
	ID   ID
	Args []Arg
}

// New gives a message its arguments. Each fills the %{name} of the same name.
func New(id ID, args ...Arg) Message { return Message{id, args} }

// String is the message as the terminal shows it.
func (m Message) String() string { return Terminal.Say(m) }

// Has reports whether the message has an argument of that name.
func (m Message) Has(name string) bool {
	return slices.ContainsFunc(m.Args, func(arg Arg) bool { return arg.name == name })
}

// Arg is a named value of a message.
type Arg struct {
	name  string
	kind  argKind
	text  string
	part  *Message
	lists []ID // if there are any, text stands between their keywords
}

type argKind uint8

const (
	literalArg argKind = iota
	quotedArg
	choiceArg
	partArg
)

// Number is a whole number. The one named "count" also picks the plural form.
func Number[N ~int | ~int64](name string, n N) Arg {
	return Text(name, strconv.FormatInt(int64(n), 10))
}

// Text is said as it stands.
func Text[T ~string](name string, text T) Arg { return Arg{name: name, text: string(text)} }

// List is several texts, parted by commas.
func List[T ~string](name string, items []T) Arg {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = string(item)
	}
	return Text(name, strings.Join(texts, ", "))
}

// Quote is the user's own text. It is said in quotation marks, and cut short if it is long.
func Quote[T ~string](name string, text T) Arg {
	return Arg{name: name, kind: quotedArg, text: Clip(string(text))}
}

// Choice is a value of an option, and is named after the option. A form may know the value by a label.
func Choice[T ~string](option string, value T) Arg {
	return Arg{name: option, kind: choiceArg, text: string(value)}
}

// Keywords are words for the user to type, in her language. Each is the first in a message that lists synonyms, parted by commas.
func Keywords(name, between string, lists ...ID) Arg {
	return Arg{name: name, text: between, lists: lists}
}

// QuotedKeyword is one of [Keywords], in quotation marks.
func QuotedKeyword(name string, list ID) Arg {
	return Arg{name: name, kind: quotedArg, lists: []ID{list}}
}

// Part is a message inside another.
func Part(name string, part Message) Arg { return Arg{name: name, kind: partArg, part: &part} }

// Clip shortens the user's text to a length fit for quoting in a message.
func Clip(text string) string {
	const longest = 48
	count := 0
	for i := range text {
		if count == longest {
			return text[:i] + "…"
		}
		count++
	}
	return text
}

// Reading says what was made of one of the user's files: a summary, and what was assumed or left out.
type Reading struct {
	Summary Message
	Details []Message
}

// Lines is the reading as the terminal shows it.
func (r Reading) Lines() []string {
	lines := []string{r.Summary.String()}
	for _, detail := range r.Details {
		lines = append(lines, "  "+detail.String())
	}
	return lines
}
