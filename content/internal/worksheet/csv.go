package worksheet

import (
	"bytes"
	"encoding/csv"
	"strconv"

	"printkit/internal/doc"
)

func answersCSV(set Set) (doc.File, error) {
	var out bytes.Buffer
	rows := [][]string{{"sheet", "name", "code", "problem", "task", "key", "state", "answer"}}
	for i, s := range set.Sheets {
		for j, p := range s.Spec.Draw() {
			rows = append(rows, []string{strconv.Itoa(i + 1), s.Name, string(s.Spec.Code()), strconv.Itoa(j + 1), string(p.Task),
				strconv.Itoa(int(p.Key)), strconv.Itoa(int(p.State)), strconv.Itoa(int(p.Answer))})
		}
	}
	err := csv.NewWriter(&out).WriteAll(rows)
	return doc.File{Name: "answers.csv", Data: out.Bytes()}, err
}
