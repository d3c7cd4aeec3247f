package content

import (
	"printkit/content/internal/worksheet"
	"printkit/internal/doc"
	"printkit/internal/option"
	"printkit/internal/position"
	"printkit/internal/sheet"
)

var (
	problemsOption = option.NewNumber(option.Spec{Name: "problems", Default: "4", Min: 1, Max: sheet.MaxProblems, Help: "problems on a sheet"})
	taskOption     = option.NewChoice(option.Spec{Name: "task", Default: "encode", Help: "find the coin to flip, or the key, or both"},
		sheet.Encode, sheet.Decode, sheet.Mixed)
)

var worksheetPrintable = Printable{
	Name:    "worksheet",
	Summary: "Make a worksheet with its answers",
	About:   "Writes the pupil's worksheet, a separate key, and answers.csv.",
	Example: "printkit worksheet\nprintkit worksheet --task mixed --problems 8 --squares 16",
	Options: []option.Spec{position.Squares.Spec, problemsOption.Spec, taskOption.Spec},
	build:   buildWorksheet,
}

func buildWorksheet(r *request) (doc.Bundle, error) {
	spec := sheet.Spec{
		Topic: sheet.Board, Task: taskOption.In(r.Values), Level: sheet.Standard,
		Squares: position.Squares.In(r.Values), Problems: problemsOption.In(r.Values),
	}
	if err := spec.Check(); err != nil {
		return doc.Bundle{}, err
	}
	return worksheet.Build(r.Teacher, worksheet.Set{Sheets: []worksheet.Sheet{{Spec: spec.Deal(r.seed())}}})
}
