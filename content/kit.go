package content

import (
	"printkit/internal/doc"
	"printkit/internal/option"
)

var kit = Printable{
	Name:    "kit",
	Summary: "Make the whole lesson pack",
	About:   "Writes everything for one lesson, and says what to print.",
	Example: "printkit kit\nprintkit kit --roster class.csv --paper letter --header \"Year 8, Room 12\"",
	Options: []option.Spec{classOption, nameColumnOption.Spec, copiesOption.Spec, levelOption.Spec, taskOption.Spec, duplexOption.Spec},
	build:   buildKit,
}

func buildKit(r *request) (doc.Bundle, error) {
	pack := doc.Bundle{IsPack: true}
	for _, build := range []func(*request) (doc.Bundle, error){
		buildWorksheet, buildRegions, buildExample, mat.build, lessonPlan.build,
		func(r *request) (doc.Bundle, error) { return buildCards(r, option.Values{}) },
		func(r *request) (doc.Bundle, error) { return builtInHandout(r, "chessboard") },
		func(r *request) (doc.Bundle, error) { return builtInHandout(r, "magic-cards") },
	} {
		part, err := build(r)
		if err != nil {
			return doc.Bundle{}, err
		}
		pack.Add(part)
	}
	return pack, nil
}
