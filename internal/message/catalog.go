package message

import (
	"io/fs"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"printkit/templates"
)

// Form is a plural form, as the Unicode CLDR names it.
type Form string

// Other is the form that every message has.
const Other Form = "other"

var formNames = []Form{
	plural.Other: Other, plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many",
}

// Forms lists every plural form.
func Forms() []Form { return formNames }

// FormFor is the plural form that a language uses for a count.
func FormFor(lang Language, count int) Form {
	return formNames[plural.Cardinal.MatchPlural(language.Make(string(lang)), count, 0, 0, 0, 0)]
}

// forms is a message's text in each of its plural forms.
type forms map[Form]string

// UnmarshalYAML lets a message without plurals be a plain string.
func (f *forms) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*f = forms{Other: node.Value}
		return nil
	}
	return node.Decode((*map[Form]string)(f))
}

func (f forms) pick(lang Language, count int) string {
	if len(f) > 1 {
		if text, found := f[FormFor(lang, count)]; found {
			return text
		}
	}
	return f[Other]
}

// group is the messages of one file, by name.
type group map[string]forms

// loaded holds each group from its first use on, by its path. Most runs need only one or two.
var loaded = struct {
	sync.Mutex
	groups map[string]group
}{groups: map[string]group{}}

func lookUp(lang Language, id ID) forms {
	groupName, name, _ := strings.Cut(string(id), ".")
	path := string(lang) + "/messages/" + groupName + ".yaml"
	loaded.Lock()
	defer loaded.Unlock()
	messages, found := loaded.groups[path]
	if !found {
		messages, _ = readGroup(path) // the tests read every file, and Say reports what is missing
		loaded.groups[path] = messages
	}
	return messages[name]
}

func readGroup(path string) (group, error) {
	data, err := fs.ReadFile(templates.Files(), path)
	if err != nil {
		return nil, err
	}
	var messages group
	err = yaml.Unmarshal(data, &messages)
	return messages, err
}

// Exists reports whether there is such a message.
func Exists(id ID) bool { return lookUp(English, id) != nil }
