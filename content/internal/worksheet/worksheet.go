// Package worksheet writes sheets and their keys. A sheet is its key with the solutions taken out.
package worksheet

import (
	"slices"

	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/sheet"
)

// Sheet is one pupil's sheet.
type Sheet struct {
	Spec sheet.Spec
	Name string
}

// Set is the sheets to print, in order.
type Set struct {
	Sheets []Sheet
}

// Build makes the worksheet, the key and answers.csv.
func Build(t explain.Teacher, set Set) (doc.Bundle, error) {
	s := set.Sheets[0]
	page := t.Titled(phrase.Page{Title: t.Plain("sheet.board-title", nil)})
	keyPage := page
	keyPage.Title = t.Plain("sheet.key-title", phrase.Values{"title": phrase.Str(page.Title)})
	fields := &doc.Fields{Fields: []doc.Field{{Label: t.Plain("sheet.name", nil), Value: s.Name, Share: 5}, {Label: t.Plain("sheet.date", nil), Share: 2}}}
	body := slices.Concat([]doc.Block{fields}, boardIntro(t, s.Spec), []doc.Block{&doc.PageBreak{}, boardProblems(t, s.Spec)})
	footer := t.Plain("sheet.code", phrase.Values{"code": phrase.Str(string(s.Spec.Code()))})
	table, err := answersCSV(set)
	return doc.Bundle{
		Documents: []doc.Document{
			t.Frame("worksheet", doc.EachPupil, page).Holding(doc.Section{Footer: footer, Blocks: slices.Concat(page.Opening(), doc.Blank(body))}),
			t.Frame("answers", doc.Private, keyPage).Holding(doc.Section{Footer: t.Plain("sheet.key-footer", phrase.Values{"footer": phrase.Str(footer)}), Blocks: slices.Concat(keyPage.Opening(), body)}),
		},
		Files: []doc.File{table},
	}, err
}
