package worksheet

import (
	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/sheet"
)

// questionView is a problem in words, with lines to answer on.
type questionView sheet.Question

func (questionView) intro(w *writer, spec sheet.Spec) []doc.Block { return w.story(spec) }

func (q questionView) problem(w *writer, spec sheet.Spec, support explain.Support) []doc.Block {
	answer := w.Book.Text(topicKey(spec, string(q.Task)+"-answer"), q.facts(w))
	heading := w.Numbered(support, w.Book.Text(topicKey(spec, string(q.Task)), q.facts(w)))
	if support.Worked {
		return []doc.Block{heading, &doc.Paragraph{Text: answer}}
	}
	return []doc.Block{heading, &doc.Answer{Lines: 2, Solution: answer}}
}

func (q questionView) facts(*writer) phrase.Values {
	values := phrase.Values{}
	for _, fact := range q.Facts {
		if fact.Name != "" {
			values[fact.Name] = phrase.Num(fact.Value)
		}
	}
	return values
}

func (questionView) working() string { return "" }

// story is the whole introduction of a sheet whose problems each say what to do.
func (w *writer) story(spec sheet.Spec) []doc.Block {
	story := w.Book.Blocks(topicKey(spec, "story"), sampleValues(spec))
	if spec.Task == sheet.Pairs {
		return append(story, w.Book.Paragraph(topicKey(spec, "check"), nil))
	}
	return story
}
