package app

import (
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
	if mistake.Line > 0 {
		text = v.say(message.New("general.on-line", message.Number("line", mistake.Line))) + " " + text
	}
	return Problem{mistake.Option, text}
}
