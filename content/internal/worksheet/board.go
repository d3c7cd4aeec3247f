package worksheet

import (
	"slices"

	"printkit/content/internal/explain"
	"printkit/content/internal/figure"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/sheet"
)

func boardIntro(w *writer, spec sheet.Spec) []doc.Block {
	shape := spec.Shape()
	story := w.Book.Blocks("sheet.board-story", phrase.Values{"heads": phrase.Str(w.Artist.Heads), "tails": phrase.Str(w.Artist.Tails)})
	if spec.Level == sheet.Challenge {
		return slices.Concat(story, w.Book.Blocks("sheet.board-no-reference", nil), w.instructions(spec))
	}
	intro := slices.Concat(story, w.instructions(spec), []doc.Block{
		w.Book.Heading(2, "sheet.regions", phrase.Count(len(shape.Places()))),
		w.Book.Paragraph("sheet.regions-note", phrase.Values{"sample": phrase.Rich(w.Membership(shape))}),
		w.Regions(shape),
	})
	if shape.Squares() == 64 && spec.Level == sheet.Standard { // the reference fills its page
		return append(intro, &doc.PageBreak{})
	}
	return intro
}

func boardProblem(w *writer, spec sheet.Spec, p sheet.Problem, support explain.Support) []doc.Block {
	if spec.Level == sheet.Challenge {
		return w.Problem(p, figure.Ranges, support)
	}
	return w.Problem(p, figure.Bars, support)
}

func boardWorking(spec sheet.Spec, p sheet.Problem) string { return spec.Shape().Binary(p.State) }
