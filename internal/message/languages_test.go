package message

import (
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"printkit/templates"
)

// isPlain reports whether the browser page may show a message. Only those are translated.
func isPlain(id ID) bool {
	return !strings.HasPrefix(string(id), "terminal.") && !strings.HasSuffix(string(id), "@terminal")
}

// translations gives the messages of every language but English.
func translations(t *testing.T) map[string]map[ID]forms {
	t.Helper()
	all := map[string]map[ID]forms{}
	folders, _ := fs.Glob(templates.Files(), "*/words") // the pattern is well formed
	for _, folder := range folders {
		if lang := path.Dir(folder); lang != string(English) {
			all[lang] = catalog(t, lang+"/messages")
		}
	}
	if len(all) < 3 {
		t.Fatalf("found only %v", slices.Collect(maps.Keys(all)))
	}
	return all
}

func TestEveryLanguageHasTheMessagesAndBlanksOfEnglish(t *testing.T) {
	english := catalog(t, "en/messages")
	for lang, messages := range translations(t) {
		for id, original := range english {
			switch translated := messages[id]; {
			case !isPlain(id):
			case translated[Other] == "":
				t.Errorf("%s lacks %s", lang, id)
			case !slices.Equal(translated.blanks(), original.blanks()):
				t.Errorf("%s: %s has the blanks %q, but English has %q", lang, id, translated.blanks(), original.blanks())
			}
		}
		for id := range messages {
			if english[id] == nil || !isPlain(id) {
				t.Errorf("%s has %s, which nothing says in that language", lang, id)
			}
		}
	}
}

func TestNoSentenceIsLeftInEnglish(t *testing.T) {
	word := regexp.MustCompile(`\pL{2,}`)
	english := catalog(t, "en/messages")
	for lang, messages := range translations(t) {
		for id, translated := range messages {
			for form, text := range translated {
				isSentence := len(word.FindAllString(blank.ReplaceAllString(text, ""), -1)) > 1 // one word may be the same
				if isSentence && text == english[id][form] {
					t.Errorf("%s: %s is in English", lang, id)
				}
			}
		}
	}
}

func TestNoPlainMessageNamesAFlag(t *testing.T) {
	flag := regexp.MustCompile(`--[a-z%]`)
	all := translations(t)
	all[string(English)] = catalog(t, "en/messages")
	for lang, messages := range all {
		for id, message := range messages {
			if isPlain(id) && slices.ContainsFunc(slices.Collect(maps.Values(message)), flag.MatchString) {
				t.Errorf("%s: %s names a flag, which the browser page does not have; move that to %[2]s@terminal in English", lang, id)
			}
		}
	}
}
