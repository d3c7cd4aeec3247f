package worksheet

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"

	"printkit/content/internal/phrase"
	"printkit/internal/doc"
)

func answersCSV(set Set) (doc.File, error) {
	out := bytes.NewBufferString("\uFEFF") // without the mark, Excel garbles accents
	rows := [][]string{{"sheet", "name", "code", "problem", "task", "key", "state", "answer"}}
	for i, s := range set.Sheets {
		code := string(s.Spec.Code())
		for j, problem := range s.Problems {
			p := problem.Summary()
			state := strconv.Itoa(p.State)
			if !p.HasState {
				state = ""
			}
			rows = append(rows, []string{
				strconv.Itoa(i + 1), inert(set.Pupils[i].Name), code, strconv.Itoa(j + 1), string(p.Task),
				strconv.Itoa(p.Subject), state, strings.Join(phrase.Strings(p.Answer.Numbers), " "),
			})
		}
	}
	err := csv.NewWriter(out).WriteAll(rows)
	return doc.File{Name: "answers.csv", Data: out.Bytes()}, err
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
