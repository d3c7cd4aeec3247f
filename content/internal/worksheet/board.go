package worksheet

import (
	"slices"

	"printkit/content/internal/explain"
	"printkit/content/internal/figure"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/sheet"
)

// boardView is a board of coins, with a table to work in.
type boardView sheet.BoardProblem

func (boardView) intro(w *writer, spec sheet.Spec) []doc.Block {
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

func (p boardView) problem(w *writer, spec sheet.Spec, support explain.Support) []doc.Block {
	if spec.Level == sheet.Challenge {
		return w.Problem(sheet.BoardProblem(p), figure.Ranges, support)
	}
	return w.Problem(sheet.BoardProblem(p), figure.Bars, support)
}

func (p boardView) facts(*writer) phrase.Values {
	return binaryFacts(p.Board.Shape, p.Board.State(), p.Key, sheet.BoardProblem(p).Answer())
}

func (p boardView) working() string { return p.Board.Binary(p.Board.State()) }
