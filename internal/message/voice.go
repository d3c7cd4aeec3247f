package message

import (
	"strconv"
	"strings"
	"testing"
)

// Language is a two-letter code, and the name of a folder of templates.
type Language string

// English is the language that every other is checked against.
const English Language = "en"

// Voice puts messages into words for one reader.
type Voice struct {
	Language Language
	// Label gives the name that a form shows for a value of an option. Without it, the value is said as it is typed.
	Label    func(option, value string) string
	terminal bool
}

// Terminal is the voice of the command line. It prefers a message's "NAME@terminal", which may name flags.
var Terminal = Voice{Language: English, terminal: true}

// Say words a message. One that the language lacks is said in English, and one that English lacks too as its id.
func (v Voice) Say(m Message) string {
	forms := v.find(m.ID)
	count, pairs := 0, make([]string, 0, 2*len(m.Args))
	for _, arg := range m.Args {
		pairs = append(pairs, "%{"+arg.name+"}", v.word(arg))
		if arg.name == "count" {
			count, _ = strconv.Atoi(arg.text) // for anything but a number, any form will do
		}
	}
	return strings.NewReplacer(pairs...).Replace(forms.pick(v.Language, count))
}

func (v Voice) find(id ID) forms {
	if v.terminal {
		if own := lookUp(v.Language, id+"@terminal"); own != nil {
			return own
		}
	}
	if own := lookUp(v.Language, id); own != nil {
		return own
	}
	if english := lookUp(English, id); english != nil {
		return english // the group "terminal" is in no other language
	}
	Missing(string(id))
	return forms{Other: string(id)}
}

// Keyword is the first of the synonyms that a message lists.
func (v Voice) Keyword(list ID) string {
	first, _, _ := strings.Cut(v.Say(New(list)), ",")
	return first
}

func (v Voice) word(arg Arg) string {
	if arg.lists != nil {
		keywords := make([]string, len(arg.lists))
		for i, list := range arg.lists {
			keywords[i] = v.Keyword(list)
		}
		arg.text = strings.Join(keywords, arg.text)
	}
	switch arg.kind {
	case quotedArg:
		quoted := strconv.Quote(arg.text) // which shows up unseen characters
		if v.terminal {
			return quoted
		}
		return v.Say(New("general.quoted", Text("text", strings.NewReplacer(`\"`, `"`, `\\`, `\`).Replace(quoted[1:len(quoted)-1]))))
	case choiceArg:
		if v.Label != nil {
			return v.Label(arg.name, arg.text)
		}
	case partArg:
		return v.Say(*arg.part)
	case literalArg:
	}
	return arg.text
}

// Missing is called for a message that the program asks for and the templates lack.
// It fails any test that gets here. A user's run goes on, with the best text there is.
func Missing(name string) {
	if testing.Testing() {
		panic("there is no message " + name)
	}
}
