// Package content turns requests into documents. It lays out no page.
package content

import (
	"slices"

	"printkit/internal/doc"
	"printkit/internal/option"
)

// Printable is one thing that printkit makes. Its command, flags and form follow from this.
type Printable struct {
	Name    string
	Summary string // one line
	About   string
	Example string // command lines
	Options []option.Spec
	build   builder
}

type builder func(*request) (doc.Bundle, error)

// Printables lists them all, in the order in which help shows them.
func Printables() []Printable {
	all := []Printable{kit, worksheetPrintable, cards, regions, example, handoutPrintable, lessonPlan, mat, reprint, calibrate, sitePrintable}
	for i := range all {
		all[i].Options = withCommon(all[i].Options)
	}
	return all
}

func withCommon(own []option.Spec) []option.Spec {
	all := slices.Clone(own)
	for _, common := range commonOptions {
		if !slices.ContainsFunc(own, func(spec option.Spec) bool { return spec.Name == common.Name }) {
			all = append(all, common)
		}
	}
	return all
}

// Build checks the values and makes the documents, each with the formats that it is wanted in.
func (p Printable) Build(values option.Values) (doc.Bundle, error) {
	if err := values.Check(p.Options); err != nil {
		return doc.Bundle{}, err
	}
	r, err := newRequest(values)
	if err != nil {
		return doc.Bundle{}, err
	}
	bundle, err := p.build(r)
	if err != nil {
		return doc.Bundle{}, err
	}
	r.finish(&bundle)
	return bundle, nil
}
