package phrase

import (
	"testing"
	"testing/fstest"

	"printkit/internal/option"
	"printkit/internal/words"
)

func TestSpanishAndFollowsTheSoundOfTheLastWord(t *testing.T) {
	book := New(words.Open("es"), nil)
	for and, lasts := range map[string][]string{
		"e": {"Inés", "Íñigo", "Hilario", "Híjar", "Yvonne", "Ian", "İpek", "i1"},
		"y": {"hielo", "Hierro", "Yolanda", "Hugo", "Luis", "8", ""},
	} {
		for _, last := range lasts {
			if got, want := book.And([]string{"Ana", "Eva", last}), "Ana, Eva "+and+" "+last; got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
	if got := New(words.Open("fr"), nil).And([]string{"Ana", "Inès"}); got != "Ana et Inès" {
		t.Errorf("French gives %q", got)
	}
}

func TestAUsersOwnAndServesBeforeAnI(t *testing.T) {
	for saved, want := range map[string]string{
		`and: "{{others}} & {{last}}"`: "Ana & Inés",
		`and: "{{others}} y {{last}}"`: "Ana e Inés",
	} {
		book := New(words.Open("es"), nil)
		folder := option.Input{Folder: fstest.MapFS{"words/common.yaml": {Data: []byte(saved)}}}
		if _, err := book.Adopt(folder, words.RunsLanguage, option.NewDecoder(option.NewValues())); err != nil {
			t.Fatal(err)
		}
		if got := book.And([]string{"Ana", "Inés"}); got != want {
			t.Errorf("%s gives %q, want %q", saved, got, want)
		}
	}
}
