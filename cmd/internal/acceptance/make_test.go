package acceptance

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"printkit/cmd/internal/app"
	"printkit/cmd/internal/host"
	"printkit/content"
	"printkit/internal/option"
)

// inputs are the files that a command line names, by name.
type inputs map[string]string

func (files inputs) folder() fstest.MapFS {
	folder := fstest.MapFS{}
	for name, data := range files {
		folder[name] = &fstest.MapFile{Data: []byte(data)}
	}
	return folder
}

// attempt runs a command line such as "worksheet --squares=16". The seed is 1 and the paper A4 unless it says otherwise.
func attempt(t testing.TB, line string, files inputs) (app.Result, error) {
	t.Helper()
	words := strings.Fields(line)
	all := host.World().Printables()
	printable := all[slices.IndexFunc(all, func(p content.Printable) bool { return p.Name == words[0] })]
	values := option.NewValues().With("seed", "1").With("paper", "a4")
	for _, word := range words[1:] {
		name, text, hasValue := strings.Cut(strings.TrimPrefix(word, "--"), "=")
		switch {
		case !strings.HasPrefix(word, "--"):
			name, text = printable.Options[0].Name, word
		case !hasValue:
			text = "true"
		}
		if !slices.ContainsFunc(printable.Options, func(spec option.Spec) bool { return spec.Name == name }) {
			t.Fatalf("%s has no option %s", printable.Name, name)
		}
		if data, isFile := files[text]; isFile {
			values.Inputs[name] = option.Input{Name: text, Data: []byte(data), Folder: files.folder()}
			values.Lists[name] = append(values.Lists[name], values.Inputs[name])
		} else {
			values.Text[name] = strings.ReplaceAll(text, "_", " ")
		}
	}
	return app.Run(t.Context(), printable, values, new(app.Progress))
}

// made is a folder of finished files.
type made struct {
	testing.TB
	app.Result
	folder string
	texts  map[string]string // of the PDFs read so far
	placed map[string][]page
}

func save(t testing.TB, result app.Result) made {
	t.Helper()
	m := made{t, result, t.TempDir(), map[string]string{}, map[string][]page{}}
	for _, file := range result.Files {
		must(t, os.MkdirAll(filepath.Dir(m.path(file.Name)), 0o755))
		must(t, os.WriteFile(m.path(file.Name), file.Data, 0o644))
	}
	return m
}

func makeWith(t testing.TB, line string, files inputs) made {
	t.Helper()
	result, err := attempt(t, line, files)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return save(t, result)
}

func makeFiles(t testing.TB, line string) made {
	t.Helper()
	return makeWith(t, line, nil)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (m made) path(name string) string { return filepath.Join(m.folder, name) }

func (m made) read(name string) string {
	m.Helper()
	data, err := os.ReadFile(m.path(name))
	must(m, err)
	return string(data)
}

func (m made) pdfs() (names []string) {
	for _, file := range m.Files {
		if strings.HasSuffix(file.Name, ".pdf") {
			names = append(names, file.Name)
		}
	}
	return names
}

// answerRow is a row of answers.csv, by column.
type answerRow map[string]string

func (r answerRow) number(column string) int {
	n, err := strconv.Atoi(r[column])
	if err != nil {
		return -1
	}
	return n
}

func (m made) answers() []answerRow {
	m.Helper()
	records, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(m.read("answers.csv"), "\uFEFF"))).ReadAll()
	must(m, err)
	rows := make([]answerRow, len(records)-1)
	for i := range rows {
		rows[i] = answerRow{}
		for j, column := range records[0] {
			rows[i][column] = records[i+1][j]
		}
	}
	return rows
}
