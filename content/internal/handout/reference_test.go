package handout

import (
	"os"
	"strings"
	"testing"
)

func TestTheReferenceShowsEveryDirectiveSettingAndValue(t *testing.T) {
	page, err := os.ReadFile("../../../docs/directives.md")
	if err != nil {
		t.Fatal(err)
	}
	want := func(text string) {
		if !strings.Contains(string(page), text) {
			t.Errorf("the reference lacks %q", text)
		}
	}
	for name, directive := range directives() {
		want("```" + name + "\n")
		for _, setting := range directive.settings {
			want("`" + setting + "`")
		}
	}
	for name := range formulas {
		want("{{" + name)
	}
}
