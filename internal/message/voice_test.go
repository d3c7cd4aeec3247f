package message

import (
	"strings"
	"testing"
)

func TestEachVoiceHasItsOwnWords(t *testing.T) {
	label := func(option, value string) string { return option + " " + strings.ToUpper(value) }
	german := Voice{Language: "de", Label: label}
	for _, c := range []struct {
		voice Voice
		said  Message
		want  string
	}{
		{Terminal, New("paper.use", Choice("paper", "a3")), "use --paper a3"},
		{Voice{Language: English, Label: label}, New("paper.use", Choice("paper", "a3")), "choose the paper paper A3"},
		{german, New("paper.use", Choice("paper", "a3")), "wählen Sie das Papier paper A3"},
		{Terminal, New("option.not-whole", Quote("text", "a\"\u200b")), `"a\"\u200b" is not a whole number`},
		{german, New("option.not-whole", Quote("text", `a"%{text}`)), `„a"%{text}“ ist keine ganze Zahl`},
		{Terminal, New("option.not-whole", Quote("text", strings.Repeat("é", 49))), `"` + strings.Repeat("é", 48) + `…" is not a whole number`},
		{Terminal, New("paper.too-small", Part("what", New("paper.table"))), "a table cannot be printed legibly on this paper"},
		{german, New("terminal.no-board"), "solve needs a board"},
	} {
		if got := c.voice.Say(c.said); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestPluralsFollowTheLanguage(t *testing.T) {
	if FormFor("fr", 0) != "one" || FormFor("de", 0) != Other || FormFor("de", 1) != "one" {
		t.Error("French has the singular for 0, and German for 1 alone")
	}
	both := forms{"one": "a pupil", Other: "pupils"}
	if both.pick(English, 1) != "a pupil" || both.pick(English, 2) != "pupils" {
		t.Error("the wrong form was picked")
	}
}

func TestAMissingMessageFailsATest(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("it passed unnoticed")
		}
	}()
	Terminal.Say(New("general.nothing-of-the-kind"))
}
