// Package cases runs tests that are written as text, in txtar archives under testdata.
//
// The files of an archive come in pairs: an input, named after its case, and then "want".
// With -update, each "want" is rewritten from what the code gives now. Read the difference before you keep it.
package cases

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
	"github.com/rogpeppe/go-internal/txtar"
)

var update = flag.Bool("update", false, "rewrite the expected text of the cases in testdata")

// Run compares what convert makes of each input with the expected text. An error is expected as "error: " and its message.
func Run(t *testing.T, convert func(t *testing.T, input string) (string, error)) {
	t.Helper()
	paths, err := filepath.Glob("testdata/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatalf("testdata holds no cases (%v)", err)
	}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for i := 0; i < len(archive.Files); i += 2 {
			input := archive.Files[i]
			if i+1 == len(archive.Files) || archive.Files[i+1].Name != "want" {
				t.Fatalf(`%s: "%s" is not followed by "want"`, path, input.Name)
			}
			t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar")+"/"+input.Name, func(t *testing.T) {
				got, err := convert(t, string(input.Data))
				if err != nil {
					got = "error: " + err.Error()
				}
				compare(t, strings.TrimSuffix(got, "\n")+"\n", &archive.Files[i+1])
			})
		}
		if *update {
			if err := os.WriteFile(path, txtar.Format(archive), 0o666); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func compare(t *testing.T, got string, want *txtar.File) {
	t.Helper()
	if *update {
		want.Data = []byte(got)
	}
	if got != string(want.Data) {
		t.Errorf("%s", diff.Diff("want", want.Data, "got", []byte(got)))
	}
}
