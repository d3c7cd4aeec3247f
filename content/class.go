package content

import (
	"fmt"

	"printkit/content/internal/worksheet"
	"printkit/internal/fault"
	"printkit/internal/option"
	"printkit/internal/roster"
	"printkit/internal/typeface"
)

var (
	classOption = option.Spec{Name: "roster", Common: true, Kind: option.File, Placeholder: "FILE", MaxBytes: roster.MaxBytes,
		Help: "a class list (typed, CSV, TSV or .xlsx; - for standard input): a named sheet for each pupil"}
	nameColumnOption = option.NewText(option.Spec{Name: "name-column", Personal: true, Placeholder: "LIST", Max: 200,
		Help: "the headers or numbers of the columns that hold the names, such as 3,2"})
	copiesOption = option.NewNumber(option.Spec{Name: "copies", Common: true, Default: "1", Min: 1, Max: roster.MaxPupils, Help: "different sheets, without names"})
)

// readClass gives a pupil for each sheet, and says what was made of the class list.
func readClass(r *request) (pupils []worksheet.Pupil, warnings []string, err error) {
	if err := r.AtMostOne(classOption, copiesOption.Spec); err != nil {
		return nil, nil, err
	}
	file, given := classOption.Input(r.Values)
	if !given {
		if nameColumnOption.In(r.Values) != "" {
			return nil, nil, fault.New("there is no class list to find the column in").Hint("add --roster FILE").For(nameColumnOption.Name).AsUsage()
		}
		return make([]worksheet.Pupil, copiesOption.In(r.Values)), nil, nil
	}
	list, err := roster.Read(file.Name, file.Data, nameColumnOption.In(r.Values))
	if err != nil {
		return nil, nil, fault.Blame(err, classOption.Name)
	}
	warnings = list.Summary(file.Name)
	for i, listed := range list.Pupils {
		pupil := namedPupil(listed.Name)
		if pupils = append(pupils, pupil); !pupil.Printable {
			warnings = append(warnings, fmt.Sprintf("warning: %s: row %d: no font here can draw this name, so sheet %d has a blank name line\n"+
				"hint: write the name in by hand, or install a font for its script", file.Name, listed.Row, i+1))
		}
	}
	return pupils, warnings, nil
}

func namedPupil(name string) worksheet.Pupil {
	return worksheet.Pupil{Name: name, Printable: typeface.CanDraw(name)}
}
