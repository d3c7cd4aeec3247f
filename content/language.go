package content

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/option"
	"printkit/internal/words"
)

var languageCode = regexp.MustCompile(`^[a-z]{2,3}$`)

// langOption takes any code at first, since the user's templates may add a language. The request checks it.
var langOption = option.New(option.Spec{
	Name: "lang", Kind: option.Choice, Common: true, Default: string(words.English), Choices: phrase.Strings(words.Languages()),
	Help: "the language of the pages; also one that --templates adds",
}, func(text string) (words.Language, error) {
	code := strings.ToLower(strings.TrimSpace(text))
	if !languageCode.MatchString(code) {
		return "", fault.NoSuchChoice(text, phrase.Strings(words.Languages()))
	}
	return words.Language(code), nil
})

// languages lists the built-in ones, and those of the user's templates.
func (r *request) languages() []words.Language {
	folder, given := templatesOption.Input(r.Values)
	if !given {
		return words.Languages()
	}
	return append(words.Languages(), words.AddedLanguages(folder)...)
}

// speak sets the language of printkit's words. The tag is that of the pages, if it says more.
func (r *request) speak(lang words.Language, tag string) (err error) {
	if !slices.Contains(r.languages(), lang) {
		return fault.NoSuchChoice(string(lang), phrase.Strings(r.languages())).For(langOption.Name)
	}
	book := phrase.New(words.Open(lang), r.world.Fonts)
	if folder, given := templatesOption.Input(r.Values); given {
		r.cautions, err = book.Adopt(folder, words.RunsLanguage, r.decoder)
		if err != nil {
			return err
		}
	}
	setup, err := r.setup()
	r.Explainer = explain.New(phrase.PageMaker{
		Book: book, Tag: cmp.Or(tag, string(lang)), Title: titleOption.In(r.Values), Header: headerOption.In(r.Values), Setup: setup,
	})
	return err
}

// speakAsStated takes the language that a user's file states, such as de-AT.
func (r *request) speakAsStated(tag, file string) error {
	if base, _, _ := strings.Cut(tag, "-"); slices.Contains(r.languages(), words.Language(base)) {
		return r.speak(words.Language(base), tag)
	}
	err := r.speak(r.Book.Catalog.Language, tag)
	unknown := fault.New("handout.no-words-in-language", message.Quote("stated", tag), message.Quote("used", r.Book.Catalog.Language))
	r.cautions = append(r.cautions, unknown.At(file, 0))
	return err
}

// explainerFor is the run's own, in a pupil's language and print.
func (r *request) explainerFor(lang words.Language, setup doc.Setup) (explain.Explainer, error) {
	pages := r.Pages
	pages.Setup = setup
	if lang == r.Book.Catalog.Language {
		return explain.New(pages), nil
	}
	pages.Book, pages.Tag = phrase.New(words.Open(lang), r.world.Fonts), string(lang)
	if folder, given := templatesOption.Input(r.Values); given {
		cautions, err := pages.Book.Adopt(folder, words.PupilsLanguage, r.decoder)
		if err != nil {
			return explain.Explainer{}, err
		}
		for _, caution := range cautions {
			if !slices.ContainsFunc(r.cautions, func(given *fault.Error) bool { return given.Error() == caution.Error() }) {
				r.cautions = append(r.cautions, caution)
			}
		}
	}
	return explain.New(pages), nil
}
