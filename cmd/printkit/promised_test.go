package main

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"printkit/content"
	"printkit/internal/words"
)

// offered lists the names that scripts and users' templates can rely on, one a line.
func offered(t *testing.T) (names []string) {
	for _, command := range newRoot().Commands() {
		names = append(names, "command "+command.Name())
		command.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "flag "+command.Name()+" --"+f.Name) })
	}
	for _, printable := range content.Printables() {
		for _, spec := range printable.Options {
			for _, choice := range spec.Choices {
				names = append(names, "choice "+spec.Name+"="+choice)
			}
		}
	}
	for _, source := range words.BuiltIn() {
		file, isEnglish := strings.CutPrefix(source.File, "en/")
		if !isEnglish || strings.HasPrefix(file, "words/serve") {
			continue
		}
		names = append(names, "template "+file)
		if strings.HasSuffix(file, ".yaml") {
			group, err := words.ParseGroup(source)
			if err != nil {
				t.Fatal(err)
			}
			for key := range group {
				names = append(names, "template "+file+" "+key)
			}
		}
	}
	return names
}

func TestPromisedNamesStay(t *testing.T) {
	const path = "testdata/promised.txt"
	list, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	promised, now := strings.FieldsFunc(string(list), func(r rune) bool { return r == '\n' }), offered(t)
	for _, name := range promised {
		if !slices.Contains(now, name) {
			t.Errorf("%s is promised, and must stay; see docs/compatibility.md", name)
		}
	}
	switch all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(promised, now)))); {
	case *update:
		if err := os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	case len(all) > len(promised):
		t.Errorf("%s lacks new names; run: go test ./cmd/printkit -update", path)
	}
}
