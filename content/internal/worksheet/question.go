package worksheet

import (
	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/sheet"
)

// questionView is a problem in words, with lines to answer on.
type questionView sheet.Question

func (q questionView) intro(w *writer, spec sheet.Spec) ([]doc.Block, error) {
	return w.explainInWords(spec, sheet.Question(q), nil, nil), nil
}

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
