package content

import (
	"printkit/content/internal/handout"
	"printkit/internal/doc"
	"printkit/internal/option"
)

var handoutOption = option.NewChoice(option.Spec{Name: "handout", Argument: true, Placeholder: "NAME"}, "chessboard", "magic-cards")

var handoutPrintable = Printable{
	Name:    "handout",
	Summary: "Make a handout to read",
	About:   "The handouts are chessboard and magic-cards.",
	Example: "printkit handout chessboard\nprintkit handout magic-cards --format md",
	Options: []option.Spec{handoutOption.Spec},
	build:   func(r *request) (doc.Bundle, error) { return builtInHandout(r, handoutOption.In(r.Values)) },
}

func builtInHandout(r *request, name string) (doc.Bundle, error) {
	return handout.Build(r.Teacher, name, r.Page(name))
}
