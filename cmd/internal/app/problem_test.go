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

func TestAFaultInAnOwnHandoutStandsUnderItsField(t *testing.T) {
	for _, text := range []string{"# Test\n\n```problem\nsquares: 15\n```\n", "# Test\n\n```problem\nsqares: 16\n```\n", " "} {
		got := previewOf(t, words.English, "make=handout&handout=dice&own-handout="+url.QueryEscape(text))
		if got.Problem == nil || got.Problem.Field != "own-handout" {
			t.Errorf("%q: %+v", text, got.Problem)
		}
	}
}

func TestAMissingImageLeadsToTheCommandLine(t *testing.T) {
	for _, lang := range words.Languages() {
		got := previewOf(t, lang, "make=handout&handout=dice&own-handout="+url.QueryEscape("# Test\n\n![A circle](photo.png)\n"))
		if len(got.Warnings) != 1 || !strings.Contains(got.Warnings[0].Message, "printkit handout") {
			t.Errorf("%s: %+v", lang, got.Warnings)
		}
	}
}

func TestAQuestionNamesItsRowOnce(t *testing.T) {
	for _, lang := range words.Languages() {
		got := previewOf(t, lang, classForm("Igel\nAnna Müller\nBen Schmidt\nCem Yilmaz\nDora Weber", "")).Problem
		if got == nil || strings.Count(got.Message, " 1") != 1 {
			t.Errorf("%s: %+v", lang, got)
		}
	}
}
