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
	Options: []option.Spec{
		classOption, nameColumnOption.Spec, tabOption.Spec, whichClassOption.Spec, skipRowsOption.Spec, keepRowsOption.Spec,
		perPupilOption.Spec, copiesOption.Spec, levelOption.Spec, taskOption.Spec, duplexOption.Spec,
	},
	build: buildKit,
}

func buildKit(r *request) (doc.Bundle, error) {
	pack := doc.Bundle{IsPack: true}
	err := r.addAll(
		&pack,
		buildWorksheet,
		buildRegions,
		buildExample,
		mat.build,
		buildPlainCards,
		lessonPlan.build,
		handoutBuilder("chessboard"),
		handoutBuilder("magic-cards"),
	)
	return pack, err
}
