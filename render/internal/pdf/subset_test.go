package pdf

import (
	"regexp"
	"testing"

	"printkit/internal/text"
)

func TestASubsetIsNamedForItsFaceAndItsCharacters(t *testing.T) {
	nameOf := func(characters string) string {
		cut, err := subsetOf(text.Heavy, []rune(characters))
		if err != nil {
			t.Fatal(err)
		}
		return cut.name
	}
	first, other, again := nameOf("Łu"), nameOf("Ωu"), nameOf("uŁ")
	if !regexp.MustCompile(`^[A-Z]{6}\+Roboto-Black$`).MatchString(first) || first == other || first != again {
		t.Errorf("the names are %s, %s and %s", first, other, again)
	}
}
