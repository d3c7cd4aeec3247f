package words

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/tools/txtar"

	"printkit/internal/option"
)

var update = flag.Bool("update", false, "rewrite released.txt")

func releasedTemplates(t *testing.T) []txtar.File {
	archive, err := txtar.ParseFile("../../cmd/internal/acceptance/testdata/release/templates.txtar")
	if err != nil {
		t.Fatal(err)
	}
	return archive.Files
}

func TestTheListHoldsTheReleasedTemplates(t *testing.T) {
	var all []string
	for _, file := range releasedTemplates(t) {
		lang, name, _ := strings.Cut(file.Name, "/")
		if strings.HasSuffix(name, ".md") {
			all = append(all, fingerprint(Language(lang), name, string(file.Data)))
			continue
		}
		group, err := ParseGroup(Source{Text: string(file.Data)})
		if err != nil {
			t.Fatal(err)
		}
		for key, forms := range group {
			all = append(all, fingerprint(Language(lang), name, key+forms.texts()))
		}
	}
	want := "Written by: go test ./internal/words -update\n"
	for line := range slices.Chunk(slices.Sorted(slices.Values(all)), 15) {
		want += " " + strings.Join(line, " ") + "\n"
	}
	if *update {
		if err := os.WriteFile("released.txt", []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if released != want {
		t.Error("released.txt does not match the released templates")
	}
}

func TestOnlyWhatTheUserChangedOutlivesOurEdits(t *testing.T) {
	folder := fstest.MapFS{}
	for _, file := range releasedTemplates(t) {
		text := strings.Replace(string(file.Data), `your-turn: "Your turn"`, `your-turn: "Over to you"`, 1)
		folder[file.Name] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(text, "\n", "\r\n"))}
	}
	own, ours := Open(English), Open(English)
	accept := func(Source, Forms) error { return nil }
	if _, err := own.Adopt(option.Input{Folder: folder}, RunsLanguage, new(option.Decoder), accept); err != nil {
		t.Fatal(err)
	}
	if own.Message("sheet.your-turn", 0).Text != "Over to you" || !own.IsOwn("sheet.your-turn") {
		t.Error("the changed message is lost")
	}
	if own.IsOwn("sheet.card-key") || own.Message("sheet.card-key", 0) != ours.Message("sheet.card-key", 0) ||
		own.Page("example") != ours.Page("example") {
		t.Error("words that the user never touched hide our new ones")
	}
}
