package worksheet

import (
	"slices"

	"printkit/content/internal/explain"
	"printkit/content/internal/figure"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/sheet"
	"printkit/internal/solver"
	"printkit/internal/words"
)

func boardIntro(t explain.Teacher, spec sheet.Spec) []doc.Block {
	shape := solver.ShapeOf(spec.Squares)
	values := phrase.Values{"heads": phrase.Str(t.Artist.Heads), "tails": phrase.Str(t.Artist.Tails)}
	return slices.Concat(
		t.Blocks("sheet.board-story", values),
		t.Blocks(words.Key("sheet.board-"+string(spec.Task)), nil),
		[]doc.Block{t.Heading(2, "sheet.regions", phrase.Count(len(shape.Places()))),
			&doc.Paragraph{Text: t.Membership(shape)}, t.Regions(shape)},
	)
}

func boardProblems(t explain.Teacher, spec sheet.Spec) doc.Block {
	grid := &doc.Grid{Columns: 2}
	for i, problem := range spec.Draw() {
		grid.Cells = append(grid.Cells, t.Problem(i+1, problem, explain.Help{Edge: figure.Bars}))
	}
	return grid
}
