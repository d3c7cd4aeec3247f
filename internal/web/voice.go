package web

import (
	"cmp"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"

	"printkit/internal/fault"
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

// blanks are the values of a message's {{names}}.
type blanks map[string]string

func (all blanks) fill(message string) string {
	var pairs []string
	for name, value := range all {
		pairs = append(pairs, "{{"+name+"}}", value)
	}
	return strings.NewReplacer(pairs...).Replace(message)
}

func (v voice) count(name string, count int) string {
	return blanks{"count": strconv.Itoa(count)}.fill(v.Message(words.Key("serve."+name), count).Text)
}

var (
	verb = regexp.MustCompile(`%[.\d]*[a-zA-Z]`)
	flag = regexp.MustCompile(`--[a-z][a-z-]*`)
)

// translate rewords a sentence of the command line. One that is not listed stays English.
func (v voice) translate(s fault.Sentence) string {
	key := words.Key("serve-faults." + s.Format)
	if !v.Has(key) {
		return s.String()
	}
	given := blanks{}
	for i, form := range verb.FindAllString(s.Format, len(s.Values)) {
		given[strconv.Itoa(i+1)] = fmt.Sprintf(form, s.Values[i])
	}
	if options := flag.FindAllString(s.Format, -1); slices.ContainsFunc(options, func(name string) bool { return strings.Contains(s.Format, name+" %s") }) {
		for i, name := range options { // the values are choices, which the page knows by other names
			place := strconv.Itoa(i + 1)
			given[place] = cmp.Or(v.Say(name[2:]+"="+given[place]), given[place])
		}
	}
	return given.fill(v.Message(key, 0).Text)
}
