package fault

import (
	"fmt"
	"strings"
	"testing"
)

func TestAFaultNamesThePlaceThatSaysMost(t *testing.T) {
	fresh := func() *Error { return NoSuchChoice("leter", []string{"a4", "letter"}) }
	for want, err := range map[string]error{
		`"leter"`:    fresh(),
		"--paper: ":  Blame(Blame(fresh(), "paper"), "lang"),
		"own.md: ":   fresh().For("paper").At("own.md", 0),
		"own.md:3: ": Locate(Locate(fresh(), "own.md", 3), "other.md", 9),
	} {
		if text := err.Error(); !strings.HasPrefix(text, want) || !strings.Contains(text, "\nhint: did you mean \"letter\"?") {
			t.Errorf("%q does not start with %q, or lacks its way out", text, want)
		}
	}
	inner := fresh()
	if err := Locate(fmt.Errorf("reading: %w", inner), "own.md", 2); err == nil || inner.Line != 2 {
		t.Error("a wrapped fault was not placed")
	}
}

func TestOnlyASlipIsNear(t *testing.T) {
	for typed, want := range map[string]string{"LETER": "letter", "legl": "legal", "tabloid": "", "x": ""} {
		if near, found := Nearest(typed, []string{"a4", "letter", "legal"}); near != want || found != (want != "") {
			t.Errorf("%q is taken for %q, want %q", typed, near, want)
		}
	}
}
