package app

import (
	"strings"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// Problem is a fault or a warning as the page shows it: beside its field, if it has one.
type Problem struct {
	Field   string `json:"field,omitempty"`
	Message string `json:"message"`
}

// Problem words a fault.
func (v Voice) Problem(mistake *fault.Error) Problem {
	text := v.sentence(mistake.Cause) + " " + v.sentence(mistake.WayOut)
	namesItsRows := strings.HasPrefix(string(mistake.Cause.ID), "roster.") && mistake.Cause.Has("rows")
	if mistake.Line > 0 && !namesItsRows {
		text = v.say(message.New("general.on-line", message.Number("line", mistake.Line))) + " " + text
	}
	return Problem{mistake.Option, text}
}

// problem puts a fault in a file beside the field that brought the file, unless it blames another option.
func (o Order) problem(v Voice, mistake *fault.Error) Problem {
	problem := v.Problem(mistake)
	for _, spec := range o.Printable.Options {
		file, given := o.Values.Inputs[spec.Name]
		if !given || problem.Field != spec.Name && (problem.Field != "" || mistake.File != file.Name) {
			continue
		}
		problem.Field = spec.Name
		if own, has := ownFile(spec); has {
			problem.Field = own.Name
		}
	}
	return problem
}
