package scene

import (
	"slices"
	"strings"
	"testing"

	"printkit/internal/chance"
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
	"printkit/internal/puzzle/dice"
	"printkit/internal/words"
)

// reading is a panel's board as a reader finds it, from its grid lines alone.
type reading struct {
	curves          []doc.Curve // drawn after the grid
	columns, levels [][2]doc.Point
	area            doc.Rect
}

func read(panel doc.Figure) reading {
	curves, _ := contents(panel.Drawing)
	grid := slices.IndexFunc(curves, func(c doc.Curve) bool { return c.Paint.Stroke == grain })
	r := reading{curves: curves[grid+1:], area: bounds(curves[grid].Steps)}
	for line := range slices.Chunk(curves[grid].Steps, 2) {
		if line[0].To.Y == line[1].To.Y {
			r.levels = append(r.levels, [2]doc.Point{line[0].To, line[1].To})
		} else {
			r.columns = append(r.columns, [2]doc.Point{line[0].To, line[1].To})
		}
	}
	return r
}

// squareAt counts the lines above a point and to its left.
func (r reading) squareAt(p doc.Point) coins.Square {
	row, column := -1, -1
	for _, line := range r.levels {
		if line[0].Y < p.Y {
			row++
		}
	}
	for _, line := range r.columns {
		if line[0].X+(line[1].X-line[0].X)*(p.Y-line[0].Y)/(line[1].Y-line[0].Y) < p.X {
			column++
		}
	}
	return coins.Square(row*(len(r.columns)-1) + column)
}

// marked lists the squares that have a four-cornered frame in an ink.
func (r reading) marked(ink doc.Ink) (squares []coins.Square) {
	for _, c := range r.curves {
		if c.Paint.Stroke == ink && len(c.Steps) == 5 && c.Steps[1].Verb == doc.LineTo && r.area.Inset(-0.01).Holds(bounds(c.Steps)) {
			squares = append(squares, r.squareAt(bounds(c.Steps).Centre()))
		}
	}
	return squares
}

// named is the XOR of the squares with a gold coin.
func (r reading) named() (state coins.Square) {
	for _, c := range r.curves {
		if c.Paint.Fill == doc.Gold && r.area.Holds(bounds(c.Steps)) {
			state ^= r.squareAt(bounds(c.Steps).Centre())
		}
	}
	return state
}

func TestTheCoinsOfAStoryNameTheKey(t *testing.T) {
	s := studio(words.English, doc.Setup{})
	for squares := 2; squares <= coins.MaxSquares; squares *= 2 {
		for _, key := range []coins.Square{0, coins.Square(squares / 3), coins.Square(squares - 1)} {
			board := coins.DrawBoard(chance.New(1), coins.ShapeOf(squares), squares/2, 1)
			story, err := s.CoinStory(board, key, "There!")
			if err != nil {
				t.Fatal(err)
			}
			before, after := read(story[0]), read(story[2])
			flipped := read(story[1]).marked(doc.Black)
			if before.named() != 1 || after.named() != key || !slices.Equal(flipped, []coins.Square{1 ^ key}) {
				t.Errorf("%d squares, key %d: state %d, then %d by flipping %v", squares, key, before.named(), after.named(), flipped)
			}
		}
	}
}

func TestCoinsTellNoStoryOnABoardThatTheyCannotWin(t *testing.T) {
	if _, err := studio(words.English, doc.Setup{}).CoinStory(coins.NewBoard(coins.ShapeOf(9), 7), 8, "8!"); err == nil {
		t.Error("coins win on 9 squares")
	}
}

func TestTheCoinInTheAirMakesTheChessboardNameTheKey(t *testing.T) {
	picture, _ := studio(words.English, doc.Setup{}).Opening("chessboard")
	r := read(*picture)
	gap := slices.IndexFunc(r.curves, func(c doc.Curve) bool { return c.Paint.Dash != nil })
	named := r.named() ^ r.squareAt(bounds(r.curves[gap].Steps).Centre()) // it shows heads
	if key := r.marked(doc.Signal); !slices.Equal(key, []coins.Square{named}) {
		t.Errorf("the coins name %d, but the key is on %v", named, key)
	}
}

func TestEveryShapeOfBoardStaysInItsFrameAndMarksTheKey(t *testing.T) {
	shapes := []coins.Shape{{Rows: 1, Columns: 251}, {Rows: 2, Columns: 127}}
	for rows := 1; rows <= 16; rows++ {
		for columns := max(2, rows); columns <= 16; columns++ {
			shapes = append(shapes, coins.Shape{Rows: rows, Columns: columns})
		}
	}
	s, source := studio(words.English, doc.Setup{}), chance.New(2)
	for _, shape := range shapes {
		game := dice.Game{Shape: shape, Sides: dice.FewestSides(shape.Squares())}
		key := coins.Square(source.Below(shape.Squares()))
		story, err := s.DiceStory(game.Lay(slices.Repeat([]int{1}, shape.Squares())), key, "There!")
		if err != nil {
			t.Fatal(err)
		}
		for i, panel := range story {
			r := read(panel)
			if len(r.levels) != shape.Rows+1 || len(r.columns) != shape.Columns+1 {
				t.Errorf("%v: panel %d has %d by %d lines", shape, i, len(r.levels), len(r.columns))
			}
			frame := doc.Area(0, 0, 58, 38)
			leaves := func(c doc.Curve) bool { return !frame.Holds(bounds(c.Steps)) }
			if !frame.Inset(2).Holds(r.area) || slices.ContainsFunc(r.curves, leaves) {
				t.Errorf("%v: something leaves panel %d", shape, i)
			}
			if marked := r.marked(doc.Signal); i != 1 && !slices.Equal(marked, []coins.Square{key}) {
				t.Errorf("%v: panel %d marks %v, but the key is on %d", shape, i, marked, key)
			}
		}
	}
}

func TestSpeechIsLegibleAndInsideItsBubble(t *testing.T) {
	board := coins.NewBoard(coins.ShapeOf(256))
	for least, setup := range map[doc.Length]doc.Setup{7 * doc.Pt: {}, 18 * doc.Pt: {LargePrint: true}} {
		s := studio(words.English, setup)
		for key, said := range map[coins.Square]string{7: "Square 7!", 200: "Square 200!", 208: "¡Casilla 208!", 255: "Case 255\u00a0!"} {
			story, err := s.CoinStory(board, key, said)
			if err != nil {
				t.Fatal(err)
			}
			curves, labels := contents(story[2].Drawing)
			bubble := bounds(curves[len(curves)-3].Steps) // before its tail and the frame
			var shown string
			for _, label := range labels {
				shown += label.Text + " "
				ems, _ := s.book.Fonts.Measure(strings.TrimSpace(label.Text), label.Style)
				width := ems.At(label.Size)
				if label.Size < least-1e-9 || !bubble.Holds(doc.Area(label.At.X-width/2, label.At.Y-label.Size/2, width, label.Size)) {
					t.Errorf("%q at %.1f pt is too small, or leaves its bubble", label.Text, label.Size.Points())
				}
			}
			if !slices.Equal(strings.Fields(shown), strings.Fields(said)) || !strings.Contains(story[2].Alt, said) {
				t.Errorf("%q is shown as %q and described as %q", said, shown, story[2].Alt)
			}
		}
		if _, err := s.CoinStory(board, 0, strings.Repeat("long ", 60)); err == nil || !strings.Contains(err.Error(), "speech bubble") {
			t.Errorf("a long speech gives %v", err)
		}
	}
}
