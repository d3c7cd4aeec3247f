package web

import (
	"cmp"
	"net/http"

	"golang.org/x/text/language"

	"printkit/internal/message"
	"printkit/internal/words"
)

// voice words the page in one language.
type voice struct{ *words.Catalog }

// voiceOf takes the language from the address, or else from the browser.
func voiceOf(r *http.Request) voice {
	languages := words.Languages()
	tags := make([]language.Tag, len(languages))
	for i, lang := range languages {
		tags[i] = language.Make(string(lang))
	}
	query := r.URL.Query()
	_, index := language.MatchStrings(language.NewMatcher(tags), query.Get("ui"), query.Get("lang"), r.Header.Get("Accept-Language"))
	return voice{words.Open(languages[index])}
}

// Say gives the first of the named messages that there is.
func (v voice) Say(names ...string) string {
	for _, name := range names {
		if key := words.Key("serve." + name); v.Has(key) {
			return v.Message(key, 0).Text
		}
	}
	return ""
}

// say words a message as the page shows it, with the labels of its form.
func (v voice) say(m message.Message) string {
	label := func(option, value string) string { return cmp.Or(v.Say(option+"="+value), value) }
	return message.Voice{Language: v.Language, Label: label}.Say(m)
}
