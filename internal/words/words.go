// Package words looks up the printed words of one language.
//
// A language's folder holds pages (NAME.md) and messages (words/GROUP.yaml). A message's
// key is "group.name".
package words

import (
	"io/fs"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"printkit/templates"
)

// Language is a two-letter code, and the name of a folder of templates.
type Language string

// English is the language that every other is checked against.
const English Language = "en"

// Languages lists the built-in languages, English first.
func Languages() []Language {
	all := []Language{English}
	folders, _ := fs.Glob(templates.Files(), "??") // the pattern is well formed
	for _, folder := range folders {
		if !slices.Contains(all, Language(folder)) {
			all = append(all, Language(folder))
		}
	}
	return all
}

// Source is text, and where it stands.
type Source struct {
	Text string
	File string
	Line int // of the text's first line
}

// Key names a message.
type Key string

// Catalog is one language's words. It reads each file when it is first needed,
// and is not safe for concurrent use.
type Catalog struct {
	Language Language
	tag      language.Tag
	groups   map[string]Group
	own      map[string]ownPage
}

// Open gives the built-in words of a language.
func Open(lang Language) *Catalog {
	return &Catalog{Language: lang, tag: language.Make(string(lang)), groups: map[string]Group{}, own: map[string]ownPage{}}
}

// Page gives the template NAME.md.
func (c *Catalog) Page(name string) Source {
	if page, found := c.own[name]; found {
		return page.Source
	}
	return c.builtIn(name + ".md")
}

func (c *Catalog) builtIn(path string) Source {
	path = string(c.Language) + "/" + path
	data, err := fs.ReadFile(templates.Files(), path)
	if err != nil {
		panic("words: " + err.Error())
	}
	return Source{string(data), path, 1}
}

// Message gives a message in the form that suits a count. Keys come from the program,
// and tests hold every language to them, so a missing one is a bug.
func (c *Catalog) Message(key Key, count int) Source {
	groupName, name, _ := strings.Cut(string(key), ".")
	forms, found := c.group(groupName)[name]
	if !found {
		panic("words: no message " + string(key) + " in " + string(c.Language))
	}
	if len(forms) > 1 {
		if message, found := forms[formNames[plural.Cardinal.MatchPlural(c.tag, count, 0, 0, 0, 0)]]; found {
			return message
		}
	}
	return forms[Other]
}

// Has reports whether there is such a message.
func (c *Catalog) Has(key Key) bool {
	group, name, _ := strings.Cut(string(key), ".")
	return c.group(group)[name] != nil
}

// Names lists the messages of a group.
func (c *Catalog) Names(group string) []string { return slices.Sorted(maps.Keys(c.group(group))) }

func (c *Catalog) group(name string) Group {
	group, found := c.groups[name]
	if !found {
		var err error
		if group, err = ParseGroup(c.builtIn("words/" + name + ".yaml")); err != nil {
			panic("words: " + err.Error())
		}
		c.groups[name] = group
	}
	return group
}
