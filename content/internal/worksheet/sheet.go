package worksheet

import (
	"slices"

	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/sheet"
)

// writer writes sheets in one language and print.
type writer struct {
	explain.Explainer
	set   Set
	page  phrase.Page
	key   phrase.Page
	frame doc.Document // a worksheet in this language and print, without its sheets
	kinds map[sheet.Spec]sharedParts
}

// sharedParts are the same on all sheets of one kind. They are built once, and so laid out once.
type sharedParts struct {
	opening, keyOpening []doc.Block
	intro               []doc.Block
	why, keyWhy         []doc.Block
}

func newWriter(e explain.Explainer, set Set) *writer {
	page := e.Pages.Titled(phrase.Page{Title: e.Book.Plain(topicKey(set.Sheets[0].Spec, "title"), nil)})
	key := page
	page.Kicker, key.Kicker = e.Pages.Kicker(phrase.Worksheet), e.Pages.Kicker(phrase.Answers)
	key.Title = e.Book.Plain("sheet.key-title", phrase.Values{"title": phrase.Str(page.Title)})
	frame := e.Pages.Frame("worksheet", doc.EachPupil, page)
	return &writer{Explainer: e, set: set, page: page, key: key, frame: frame, kinds: map[sheet.Spec]sharedParts{}}
}

func (w *writer) shared(s sheet.Sheet) sharedParts {
	kind := s.Spec
	kind.Serial = 0
	parts, found := w.kinds[kind]
	if !found {
		why := w.whyQuestions(kind)
		parts = sharedParts{w.Pages.Opening(w.page), w.Pages.Opening(w.key), viewOf(s.Problems[0]).intro(w, kind), doc.Blank(why), why}
		w.kinds[kind] = parts
	}
	return parts
}

// section is one pupil's sheet, blank or filled in.
func (w *writer) section(index int, solved bool) doc.Section {
	s := w.set.Sheets[index]
	section := doc.Section{
		Footer: w.footer(index), Bookmark: w.bookmark(index),
		Language: w.frame.Language, Setup: w.frame.Setup, PageLabel: w.frame.PageLabel,
	}
	parts, problems := w.shared(s), w.problems(s)
	if solved {
		section.Footer = w.Book.Plain("sheet.key-footer", phrase.Values{"footer": phrase.Str(section.Footer)})
		section.Blocks = slices.Concat(parts.keyOpening, w.nameLines(index), parts.intro, problems, parts.keyWhy)
	} else {
		section.Blocks = slices.Concat(parts.opening, w.nameLines(index), parts.intro, doc.Blank(problems), parts.why)
	}
	return section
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
