package worksheet

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"

	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/sheet"
)

var answerColumns = []string{"sheet", "name", "code", "problem", "task", "key", "state", "answer", "level", "lang"}

// answerRow is one problem of one sheet.
type answerRow struct {
	sheet, problem int
	name, language string
	spec           sheet.Spec
	code           sheet.Code
	summary        sheet.Summary
}

func (w *writer) answerRows(yield func(answerRow) bool) {
	for i, s := range w.set.Sheets {
		row := answerRow{sheet: i + 1, name: w.set.Pupils[i].Name, language: w.languageOf(i), spec: s.Spec, code: s.Spec.Code()}
		for j, problem := range s.Problems {
			row.problem, row.summary = j+1, problem.Summary()
			if !yield(row) {
				return
			}
		}
	}
}

// answerTables gives answers.csv for scripts.
func (w *writer) answerTables() ([]doc.File, error) {
	table, err := w.answersCSV()
	return []doc.File{table}, err
}

func (w *writer) answersCSV() (doc.File, error) {
	out := bytes.NewBufferString("\uFEFF") // without the mark, Excel garbles accents
	table := csv.NewWriter(out)
	_ = table.Write(answerColumns) // Error reports it below
	for row := range w.answerRows {
		p, state := row.summary, ""
		if p.HasState {
			state = strconv.Itoa(p.State)
		}
		_ = table.Write([]string{
			strconv.Itoa(row.sheet), inert(row.name), string(row.code), strconv.Itoa(row.problem), string(p.Task),
			strconv.Itoa(p.Subject), state, strings.Join(phrase.Strings(p.Answer.Numbers), " "), string(row.spec.Level), row.language,
		})
	}
	table.Flush()
	return doc.File{Name: "answers.csv", Data: out.Bytes()}, table.Error()
}

// inert stops a spreadsheet from running a name as a formula, also one that splits the row at semicolons.
func inert(name string) string {
	parts := strings.Split(name, ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, ` "`), "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
