package handout

import (
	"errors"
	"fmt"
	"slices"

	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/puzzle/coins"
	"printkit/internal/puzzle/dice"
	"printkit/internal/words"
)

func (a *author) strategy(given *settings) []doc.Block {
	given.need("regions", "top half: 0-31")
	source := given.values["regions"]
	plan, err := coins.ParseStrategy(source.File, source.Text, a.readShape(given))
	if placed, is := errors.AsType[*fault.Error](err); is {
		placed.Line += source.Line - 1
	}
	given.check("regions", err)
	if given.err != nil {
		return nil
	}
	a.plan = &plan
	var figures []*doc.Figure
	for _, region := range plan.Regions {
		shaded := a.Shaded(plan.Shape, region.Squares, true)
		shaded.Caption, figures = doc.Plain(region.Label), append(figures, shaded)
	}
	return []doc.Block{doc.Gallery(3, figures...)}
}

func (a *author) cube(given *settings) []doc.Block {
	corners := coins.Colouring(given.number("squares", 3, 2, 4))
	var classes, stuck []string
	for _, corner := range corners {
		coins := a.Artist.Faces(corner.Board)
		classes = append(classes, fmt.Sprintf("%s %d", coins, corner.Class))
		if corner.Stuck {
			stuck = append(stuck, coins)
		}
	}
	alt := a.Book.Plain("handout.alt-cube", phrase.Values{"squares": phrase.Num(corners[0].Board.Squares()),
		"classes": phrase.Str(phrase.Commas(classes))})
	if stuck != nil {
		alt += " " + a.Book.Plain("handout.alt-stuck", phrase.Values{"boards": phrase.Str(phrase.Commas(stuck))})
	}
	return []doc.Block{&doc.Figure{Drawing: a.Artist.Cube(corners), Alt: alt}}
}

// figuresTable has centred columns, under the given messages.
func (a *author) figuresTable(columns int, heads ...words.Key) *doc.Table {
	table := &doc.Table{RowHeaders: true, Columns: slices.Repeat([]doc.Column{{Align: doc.Centre, Ems: 2.2}}, columns)}
	for _, key := range heads {
		table.Head = append(table.Head, a.Book.Text(key, nil))
	}
	return table
}

func (a *author) subsets(given *settings) []doc.Block {
	census := a.readShape(given).Census()
	table, row := a.figuresTable(1+len(census), "handout.in-regions"), doc.Row{Cells: []doc.Text{a.Book.Text("handout.how-many", nil)}}
	for regions, squares := range census {
		table.Head, row.Cells = append(table.Head, explain.Number(regions, 0)), append(row.Cells, explain.Number(squares, 0))
	}
	table.Columns[0].Align, table.Rows = doc.Left, []doc.Row{row}
	return []doc.Block{table}
}

func (a *author) sharing(given *settings) []doc.Block {
	table := a.figuresTable(4, "handout.squares", "handout.boards", "handout.each-class", "handout.left-over")
	sides := given.number("sides", 2, 2, dice.MaxSides)
	for _, squares := range given.numbers("squares", "2, 3, 4", 2, 64) {
		boards, each, over := coins.Share(squares, sides)
		var style doc.Style
		if over.Sign() == 0 {
			style = doc.Bold
		}
		table.Rows = append(table.Rows, doc.Row{Cells: []doc.Text{
			explain.Number(squares, style), doc.Styled(a.Book.Grouped(boards), style), doc.Styled(a.Book.Grouped(each), style),
			doc.Styled(a.Book.Grouped(over), style),
		}})
	}
	return []doc.Block{table}
}

func (a *author) winnable(given *settings) []doc.Block {
	rolled := given.numbers("sides", "2, 6", 2, dice.MaxSides)
	table := a.figuresTable(2+len(rolled), "handout.squares", "handout.primes")
	for _, sides := range rolled {
		table.Head = append(table.Head, a.Book.Text("handout.sides", phrase.Values{"sides": phrase.Num(sides)}))
	}
	for _, squares := range given.numbers("squares", "9, 25, 36", 2, coins.MaxSquares) {
		row := doc.Row{Cells: []doc.Text{explain.Number(squares, doc.Bold), doc.Plain(phrase.Commas(dice.Primes(squares)))}}
		for _, sides := range rolled {
			row.Cells = append(row.Cells, a.Book.Text(map[bool]words.Key{true: "handout.wins",
				false: "handout.loses"}[dice.CanWin(squares, sides)], nil))
		}
		table.Rows = append(table.Rows, row)
	}
	return []doc.Block{table}
}
