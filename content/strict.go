package content

import (
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/option"
)

var strictOption = option.NewSwitch(option.Spec{Name: "strict", Help: "write nothing if there is a warning"})

// checkStrictly turns a bundle's warnings into an error, if the user asked for that.
func (r *request) checkStrictly(bundle doc.Bundle) error {
	if len(bundle.Cautions) == 0 || !strictOption.In(r.Values) {
		return nil
	}
	refusal := fault.New("markdown.strict", message.Number("count", len(bundle.Cautions))).For(strictOption.Name)
	return &fault.Report{Errors: []*fault.Error{refusal}, Warnings: bundle.Cautions}
}
