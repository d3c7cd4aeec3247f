// Package worksheet writes sheets and their keys. A sheet is its key with the solutions taken out.
package worksheet

import (
	"slices"

	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/sheet"
)

// Pupil is whom a sheet is for.
type Pupil struct {
	Name      string // may be empty
	Printable bool   // the name can be drawn
}

// Set is the sheets to print, in order. All have one topic, task and level.
type Set struct {
	Sheets    []sheet.Sheet
	Pupils    []Pupil // one for each sheet
	Solutions bool    // the key of a class also shows every sheet filled in
	Duplex    doc.Duplex
}

// writer keeps the blocks that the sheets of a set share, so that they are laid out once.
type writer struct {
	explain.Explainer
	Set
	intros map[bool][]doc.Block // for encoders and decoders
	why    []doc.Block
}

// Build makes the worksheet, the key and answers.csv.
func Build(e explain.Explainer, set Set) (doc.Bundle, error) {
	spec := set.Sheets[0].Spec
	w := &writer{Explainer: e, Set: set, intros: map[bool][]doc.Block{}}
	w.why = w.whyQuestions(spec)

	page := e.Pages.Titled(phrase.Page{Title: e.Book.Plain(topicKey(spec, "title"), nil)})
	keyPage := page
	keyPage.Title = e.Book.Plain("sheet.key-title", phrase.Values{"title": phrase.Str(page.Title)})
	worksheet, key := e.Pages.Frame("worksheet", doc.EachPupil, page), e.Pages.Frame("answers", doc.Private, keyPage)
	worksheet.Duplex, key.Duplex = set.Duplex, set.Duplex

	var overview []doc.Section
	filledIn := len(set.Sheets)
	if len(set.Sheets) > 1 {
		worksheet.Use = doc.WholeClass
		overview = []doc.Section{w.overview(keyPage)}
		if !set.Solutions {
			filledIn, key.Duplex = 0, doc.OneSided
		}
	}
	w.fill(&worksheet, nil, len(set.Sheets), page, false)
	w.fill(&key, overview, filledIn, keyPage, true)
	table, err := answersCSV(set)
	return doc.Bundle{Documents: []doc.Document{worksheet, key}, Files: []doc.File{table}}, err
}

// fill gives a document some first sections, and then so many of the sheets.
func (w *writer) fill(document *doc.Document, first []doc.Section, sheets int, page phrase.Page, solved bool) {
	opening, why := w.Pages.Opening(page), w.why
	if !solved {
		why = doc.Blank(why)
	}
	document.Count = len(first) + sheets
	document.Sections = func(yield func(doc.Section) bool) {
		for _, section := range first {
			if !yield(section) {
				return
			}
		}
		for i := range sheets {
			section := doc.Section{Footer: w.footer(i), Bookmark: w.bookmark(i)}
			problems := w.problems(w.Sheets[i])
			if solved {
				section.Footer = w.Book.Plain("sheet.key-footer", phrase.Values{"footer": phrase.Str(section.Footer)})
			} else {
				problems = doc.Blank(problems)
			}
			section.Blocks = slices.Concat(opening, w.nameLines(i), w.intro(w.Sheets[i]), problems, why)
			if !yield(section) {
				return
			}
		}
	}
}

// label is what a sheet is called in print: its pupil's name, or else its number.
func (w *writer) label(index int) string {
	if w.Pupils[index].Printable {
		return w.Pupils[index].Name
	}
	return w.Book.Plain("sheet.number", phrase.Values{"number": phrase.Num(index + 1)})
}

func (w *writer) bookmark(index int) string {
	if w.Pupils[index].Name != "" || len(w.Sheets) == 1 {
		return w.Pupils[index].Name
	}
	return w.label(index)
}

// footer starts with the code, which must never be cut short.
func (w *writer) footer(index int) string {
	footer := w.Book.Plain("sheet.code", phrase.Values{"code": phrase.Str(string(w.Sheets[index].Spec.Code()))})
	if len(w.Sheets) > 1 || w.Pupils[index].Printable {
		footer += " · " + w.label(index)
	}
	return footer
}

func (w *writer) nameLines(index int) []doc.Block {
	name := doc.Field{Label: w.Book.Plain("sheet.name", nil), Share: 5}
	if w.Pupils[index].Printable {
		name.Value = w.Pupils[index].Name
	}
	lines := []doc.Block{&doc.Fields{Fields: []doc.Field{name, {Label: w.Book.Plain("sheet.date", nil), Share: 2}}}}
	s := w.Sheets[index]
	if s.Spec.Task != sheet.Pairs {
		return lines
	}
	var partners []string
	for _, partner := range s.Partners {
		partners = append(partners, w.label(partner))
	}
	if len(partners) == 0 { // a reprint knows no partner
		return lines
	}
	return append(lines, w.Book.Paragraph("sheet.partner", phrase.Values{"names": phrase.Str(w.Book.And(partners))}))
}

func (w *writer) intro(s sheet.Sheet) []doc.Block {
	spec := s.Spec
	if w.intros[spec.Decoder] == nil {
		w.intros[spec.Decoder] = viewOf(s.Problems[0]).intro(w, spec)
	}
	return w.intros[spec.Decoder]
}

// instructions are the topic's steps for the sheet's task, and how partners check each other.
func (w *writer) instructions(spec sheet.Spec) []doc.Block {
	if spec.Task != sheet.Pairs {
		return w.Book.Blocks(topicKey(spec, string(spec.Task)), nil)
	}
	role := string(sheet.Encode)
	if spec.Decoder {
		role = string(sheet.Decode)
	}
	return append(w.Book.Blocks(topicKey(spec, role), nil), w.Book.Paragraph(topicKey(spec, "check"), nil))
}

// problems starts a guided sheet with a worked example, and lets its hints fade.
func (w *writer) problems(s sheet.Sheet) []doc.Block {
	var blocks []doc.Block
	guided := s.Spec.Level == sheet.Guided
	if guided {
		example := s.Spec.Example(s.Problems)
		worked := viewOf(example).problem(w, s.Spec, explain.Support{Worked: true})
		steps := w.Book.Blocks(topicKey(s.Spec, "worked-"+string(example.Summary().Task)), viewOf(example).facts(w))
		blocks = append(blocks, w.Book.Heading(2, "sheet.example", nil), &doc.Grid{Columns: 2, Cells: [][]doc.Block{worked, steps}}, w.Book.Heading(2, "sheet.your-turn", nil))
	}
	grid := &doc.Grid{Columns: 2}
	for i, problem := range s.Problems {
		support := explain.Support{Number: i + 1}
		if guided {
			support.Share = 1 - float64(i)/float64(max(1, min(len(s.Problems), 6)-1))
		}
		cell := viewOf(problem).problem(w, s.Spec, support)
		if support.Share > 0.5 {
			cell = append(cell, w.Book.Aside(topicKey(s.Spec, "hint-"+string(problem.Summary().Task)), nil))
		}
		grid.Cells = append(grid.Cells, cell)
	}
	return append(blocks, grid)
}

// whyQuestions end a challenge sheet.
func (w *writer) whyQuestions(spec sheet.Spec) []doc.Block {
	if spec.Level != sheet.Challenge {
		return nil
	}
	blocks := []doc.Block{w.Book.Heading(2, "sheet.why", nil)}
	for _, letter := range []string{"a", "b", "c"} {
		blocks = append(blocks, doc.Together(w.Book.Paragraph(topicKey(spec, "why-"+letter), nil), &doc.Answer{Lines: 2, Solution: w.Book.Text(topicKey(spec, "because-"+letter), nil)}))
	}
	return blocks
}
