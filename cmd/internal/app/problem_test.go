package app

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"printkit/internal/words"
)

func classForm(list, perPupil string) string {
	return url.Values{"make": {"worksheet"}, "roster": {list}, "per-pupil": {perPupil}}.Encode()
}

func TestFaultsOfPupilsSettingsOfferTheWordsOfThePage(t *testing.T) {
	const list = "Name;Niveau;Druck;Kurs\nAnna Müller;Mit Hilfe;groß;leicht\nBen Schmidt;kniflig;LRS;schwer"
	for _, c := range []struct {
		lang           words.Language
		perPupil, want string
	}{
		{"de", "Stufe", "Niveau, Felder, Sprache, Druck"},
		{"de", "Niveau=Kurs", "mit Hilfe, Standard, knifflig"},
		{"de", "Niveau", "„knifflig“"},
		{"de", "Druck", "normal, groß, weit"},
		{"de", "Sprache", "Sprache=D"},
		{"de", "Druck,print", "Druck ist zweimal"},
		{"de", "", "Niveau,Druck"},
		{"es", "nivel=D", "guiado, estándar, reto"},
		{"fr", "x", "niveau, cases, langue, caractères"},
		{"en", "level=D", "guided, standard, challenge"},
	} {
		got := previewOf(t, c.lang, classForm(list, c.perPupil))
		if said := fmt.Sprint(got.Problem, got.Warnings); !strings.Contains(said, c.want) {
			t.Errorf("%s, %q: %s lacks %q", c.lang, c.perPupil, said, c.want)
		}
	}
}
