package content

import (
	"fmt"
	"slices"

	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/chance"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/option"
	"printkit/internal/typeface"
	"printkit/internal/words"
)

// request is checked values, and the means to write pages from them.
type request struct {
	option.Values
	explain.Teacher
	drawn *chance.Seed // once something has asked for it
}

func newRequest(values option.Values) (*request, error) {
	for _, text := range []option.Option[string]{titleOption, headerOption} {
		if _, err := typeface.Measure(text.In(values), doc.Bold); err != nil {
			return nil, fault.Blame(err, text.Name)
		}
	}
	desk := phrase.Desk{
		Book:  phrase.New(words.Open(words.English)),
		Setup: doc.Setup{Paper: paperOption.In(values), LargePrint: largePrintOption.In(values)},
		Title: titleOption.In(values), Header: headerOption.In(values),
	}
	return &request{Values: values, Teacher: explain.New(desk)}, nil
}

// seed is the user's, or a fresh one.
func (r *request) seed() chance.Seed {
	if r.drawn == nil {
		if r.drawn = new(chance.Fresh()); seedOption.Given(r.Values) {
			*r.drawn = seedOption.In(r.Values)
		}
	}
	return *r.drawn
}

// formats gives those that the user named, or nil.
func (r *request) formats() []doc.Format { return cardFormatOption.In(r.Values) }

func (r *request) finish(bundle *doc.Bundle) {
	if formats := r.formats(); formats != nil {
		pages := slices.DeleteFunc(formats, func(format doc.Format) bool { return format == doc.JSON })
		for i := range bundle.Documents {
			bundle.Documents[i].Formats = pages
		}
	}
	if r.drawn != nil {
		bundle.Reports = append(bundle.Reports, fmt.Sprintf("Seed %d. Add --seed %[1]d to make the same pages again.", *r.drawn))
	}
}

func bundleOf(documents ...doc.Document) doc.Bundle { return doc.Bundle{Documents: documents} }
