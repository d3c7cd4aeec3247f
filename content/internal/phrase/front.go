package phrase

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"printkit/content/internal/markup"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/words"
)

// settingName gives the one name of a setting that other tools spell in several ways.
func settingName(name string) string {
	switch name {
	case "authors":
		return "author"
	case "license":
		return "licence"
	case "language":
		return "lang"
	}
	return name
}

// fillFront takes a page's settings from its front matter, and gives the picture that it names.
func (p *Page) fillFront(front []markup.Field, scope markup.Scope) (picture markup.Image, err error) {
	settings := map[string]*string{
		"title": &p.Title, "subtitle": &p.Subtitle, "description": &p.Description,
		"author": &p.Author, "date": &p.Date, "licence": &p.Licence, "lang": new(string), // see StatedLanguage
	}
	if scope.Picture != nil {
		settings["kicker"], settings["picture"], settings["picture-description"] = &p.Kicker, &picture.Address, &picture.Alt
	}
	for _, field := range front {
		name := settingName(field.Name)
		var problem error
		switch setting, known := settings[name]; {
		case !known:
			problem = unknownSetting(name, settings, scope)
		case *setting != "":
			problem = fault.New("markdown.given-twice", message.Quote("text", name))
		case name == "lang":
			*setting, problem = languageTag(field.Value.Text)
		case name == "picture": // the name of a file, and not Markdown
			picture.Address, picture.Line = field.Value.Text, field.Value.Line
		default:
			text, err := markup.ParseLine(field.Value).Text(scope)
			if err != nil {
				return picture, err
			}
			*setting = text.Words()
			p.keepFormulas(name, text)
		}
		if err := tolerate(scope, fault.Locate(problem, field.Value.File, field.Value.Line)); err != nil {
			return picture, err
		}
	}
	return picture, nil
}

// keepFormulas notes a title or subtitle that is more than its words.
func (p *Page) keepFormulas(setting string, text doc.Text) {
	switch {
	case !text.IsMoreThanWords():
	case setting == "title":
		p.Heading = text
	case setting == "subtitle":
		p.lead = text
	}
}

// unknownSetting is nil for what an author's page may hold for other tools: all but a slip for one of ours, and text for the reader.
func unknownSetting(name string, settings map[string]*string, scope markup.Scope) error {
	const shortestSlip = 5 // "math" and "name" are none for "date"
	names := slices.Sorted(maps.Keys(settings))
	_, isNear := fault.Nearest(name, names)
	switch {
	case scope.Report == nil || isNear && len(name) >= shortestSlip:
		return fault.New("markdown.no-such-front-setting", message.Quote("text", name)).Choose(name, names)
	case name == "abstract":
		return fault.New("markdown.abstract")
	}
	return nil
}

// tolerate makes a warning of a fault, if the scope takes warnings.
func tolerate(scope markup.Scope, err error) error {
	warning, isFault := errors.AsType[*fault.Error](err)
	if !isFault || scope.Report == nil {
		return err
	}
	scope.Report.Warn(warning)
	return nil
}

// StatedLanguage is the language tag in a page's front matter, if it has a sound one. FillPage reports any fault.
func StatedLanguage(source words.Source) string {
	front, _, _ := markup.SplitFront(source)
	stated := ""
	for _, field := range front {
		if settingName(field.Name) == "lang" {
			tag, _ := languageTag(field.Value.Text)
			stated = cmp.Or(stated, tag)
		}
	}
	return stated
}

func languageTag(typed string) (string, error) {
	code, _, _ := strings.Cut(typed, " #")
	tag, err := language.Parse(strings.TrimSpace(code))
	if err != nil || tag.IsRoot() {
		return "", fault.New("markdown.not-a-language", message.Quote("text", typed), message.Text("codes", Commas(words.Languages())))
	}
	return tag.String(), nil
}
