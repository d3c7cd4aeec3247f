package content

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/chance"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/option"
	"printkit/internal/typeface"
	"printkit/internal/words"
)

// request is checked values, and the means to write pages from them.
type request struct {
	option.Values
	explain.Teacher
	drawn    *chance.Seed // once something has asked for it
	warnings []string
	pages    []string // of the site that is being made
}

func newRequest(values option.Values) (*request, error) {
	for _, text := range []option.Option[string]{titleOption, headerOption} {
		if _, err := typeface.Measure(text.In(values), doc.Bold); err != nil {
			return nil, fault.Blame(err, text.Name)
		}
	}
	r := &request{Values: values}
	return r, r.speak(langOption.In(values), "")
}

// speak sets the language of printkit's words. The tag is that of the pages, if it says more.
func (r *request) speak(lang words.Language, tag string) (err error) {
	book := phrase.New(words.Open(lang))
	if folder, given := templatesOption.Input(r.Values); given {
		if r.warnings, err = book.Adopt(folder); err != nil {
			return err
		}
	}
	r.Teacher = explain.New(phrase.Desk{
		Book: book, Tag: cmp.Or(tag, string(lang)), Title: titleOption.In(r.Values), Header: headerOption.In(r.Values),
		Setup: doc.Setup{Paper: paperOption.In(r.Values), LargePrint: largePrintOption.In(r.Values)},
	})
	return nil
}

// speakAsStated takes the language that a user's file states, such as de-AT.
func (r *request) speakAsStated(tag, file string) error {
	if base, _, _ := strings.Cut(tag, "-"); slices.Contains(langOption.Choices, base) {
		return r.speak(words.Language(base), tag)
	}
	err := r.speak(r.Language, tag)
	r.warnings = append(r.warnings, fmt.Sprintf("warning: %s: printkit has no words in the language %q, so its own labels stay in %q\n"+
		"hint: translate them with \"printkit templates DIR\" and --templates DIR", file, tag, r.Language))
	return err
}

// seed is the user's, or a fresh one.
func (r *request) seed() chance.Seed {
	if r.drawn == nil {
		if r.drawn = new(chance.Fresh()); seedOption.Given(r.Values) {
			*r.drawn = seedOption.In(r.Values)
		}
	}
	return *r.drawn
}

// formats gives those that the user named, or nil.
func (r *request) formats() []doc.Format { return cardFormatOption.In(r.Values) }

func (r *request) finish(bundle *doc.Bundle) {
	bundle.Warnings = append(r.warnings, bundle.Warnings...)
	if formats := r.formats(); formats != nil && !bundle.IsSite {
		pages := slices.DeleteFunc(formats, func(format doc.Format) bool { return format == doc.JSON })
		for i := range bundle.Documents {
			bundle.Documents[i].Formats = pages
		}
	}
	if bundle.Seeded = r.drawn != nil; bundle.Seeded {
		bundle.Reports = append(bundle.Reports, fmt.Sprintf("Seed %d. Add --seed %[1]d to make the same pages again.", *r.drawn))
	}
}

func (r *request) addAll(bundle *doc.Bundle, builders ...builder) error {
	for _, build := range builders {
		part, err := build(r)
		if err != nil {
			return err
		}
		bundle.Add(part)
	}
	return nil
}

func bundleOf(documents ...doc.Document) doc.Bundle { return doc.Bundle{Documents: documents} }
