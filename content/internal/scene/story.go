package scene

import (
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
	"printkit/internal/puzzle/dice"
)

// Story tells the puzzle in three panels of 58 by 38 mm: the jailer hides the key, you move, and your friend names the square.
// The figures have no captions.
type Story [3]doc.Figure

// telling is all that a story depends on. It has a board of coins or one of dice.
type telling struct {
	coins     coins.Board
	dice      dice.Board
	shape     coins.Shape
	key, move coins.Square
	speech    string
}

func (t telling) hasDice() bool { return t.dice.Sides > 0 }

// CoinStory starts from a board, and flips the coin that makes it name the key. The speech is what the friend says.
// It fails if coins cannot win the board, or if the speech is too long for its bubble.
func (s *Studio) CoinStory(board coins.Board, key coins.Square, speech string) (Story, error) {
	if _, err := coins.NewShape(board.Squares()); err != nil {
		return Story{}, err
	}
	return s.story(telling{coins: board, shape: board.Shape, key: key, move: board.Move(key), speech: speech})
}

// DiceStory is CoinStory for dice.
func (s *Studio) DiceStory(board dice.Board, key coins.Square, speech string) (Story, error) {
	return s.story(telling{dice: board, shape: board.Shape, key: key, move: board.Move(key), speech: speech})
}

func (s *Studio) story(t telling) (Story, error) {
	if story, told := s.stories[t]; told {
		return story, nil
	}
	said, err := s.fitSpeech(t.speech)
	if err != nil {
		return Story{}, err
	}
	moved := s.book.Plain("scene.flip", nil)
	if t.hasDice() {
		moved = s.book.Plain("scene.advance", nil)
	}
	story := Story{
		{Drawing: s.hiding(t), Alt: s.book.Plain("scene.hide", nil), Fill: true},
		{Drawing: s.moving(t), Alt: moved, Fill: true},
		{Drawing: s.naming(t, said), Alt: s.book.Plain("scene.name", phrase.Values{"speech": phrase.Str(t.speech)}), Fill: true},
	}
	s.stories[t] = story
	return story, nil
}

var panelSize = doc.Size{W: 58, H: 38}

const (
	panelRadius = 2.5 * doc.MM
	panelCast   = 0.54 // the scale of the actors
)

// panel is a stage with a board. Its action is on the right, or mirrored if the square that matters is on the left.
type panel struct {
	stage  *stage
	view   view
	side   spot
	target doc.Rect
}

func (s *Studio) panel(wall wall, shape coins.Shape, target coins.Square) panel {
	v := view{shape, panelSize.W / 2, edge{26.3, 33}, edge{35, 44}}.fitted()
	p := panel{s.stage(panelSize, wall, 0.35/outline), v, at(0, 0), v.room(target)}
	if 2*shape.Column(target)+1 < shape.Columns {
		p.side = at(panelSize.W, 0).mirrored()
	}
	return p
}

func (p panel) furnish() {
	p.stage.table(6, 52, 25, 11, doc.White)
	p.stage.board(p.view, 1.2)
}

// lay sets out the coins or dice, and marks a square. Dice stand above the mark, and coins lie under it.
func (p panel) lay(t telling, lifted, marked coins.Square, ink doc.Ink) {
	if t.hasDice() {
		p.stage.mark(p.view, marked, ink)
		p.stage.layDice(p.view, t.dice, lifted)
		return
	}
	p.stage.layCoins(p.view, t.coins, lifted)
	p.stage.mark(p.view, marked, ink)
}

// above is a point just over the square that matters.
func (p panel) above() doc.Point { return doc.Pos(p.target.Centre().X, p.target.Y-0.8) }

func (s *Studio) hiding(t telling) doc.Drawing {
	p := s.panel(violetWall, t.shape, t.key)
	p.stage.bricks(p.side.moved(2.5, 6).scaled(0.575))
	her := p.stage.enter(jailer, p.side.moved(22, 11.2).scaled(panelCast), "face-sly", doc.Pos(1.4, 1))
	her.arm(hanging)
	p.furnish()
	p.lay(t, noSquare, t.key, doc.Signal)
	her.showKey()
	p.stage.put("sparkle", p.side.moved(33, 5).scaled(0.7))
	p.stage.arrow(p.side.point(42.5, 10), p.side.point(50, 19), p.above(), pen(doc.Signal, 0.6))
	return p.stage.framed(panelRadius)
}

func (s *Studio) moving(t telling) doc.Drawing {
	p := s.panel(creamWall, t.shape, t.move)
	p.stage.bricks(p.side.moved(2.5, 6).scaled(0.575))
	him := p.stage.enter(you, p.side.moved(22, 10.6).scaled(panelCast), "face-smile", doc.Pos(1.6, 0))
	him.arm(hanging)
	p.furnish()
	p.lay(t, t.move, t.move, doc.Black)
	him.arm(tossing)
	p.stage.draw(bow(p.side.point(46.5, 15.6), p.side.point(47.5, 23), p.above()), dotted(doc.Black, 0.6))
	air := p.side.point(45.5, 8.6)
	if t.hasDice() {
		p.turnDie(at(air.X, air.Y+0.6), t.dice.Advanced(t.move).Face(t.move), t.dice.Sides)
	} else {
		p.stage.coin(at(air.X, air.Y).turned(14).scaled(4.65), true)
		p.stage.draw(bow(p.side.point(52, 5.2), p.side.point(53.7, 8), p.side.point(53, 11.2)), pen(doc.Black, 0.4))
		p.stage.draw(bow(p.side.point(54.2, 5.6), p.side.point(55.2, 7.6), p.side.point(54.9, 9.8)), pen(doc.Black, 0.4))
	}
	return p.stage.framed(panelRadius)
}

// turnDie shows a die with its new face, and an arrow round it.
func (p panel) turnDie(where spot, face, sides int) {
	if sides == dice.OrdinarySides {
		p.stage.tumblingDie(where.turned(10).scaled(6.2), face)
	} else {
		p.stage.dieFace(where.turned(10).scaled(7.4), face, sides, doc.White)
	}
	p.stage.arrow(where.point(-1, -6.6), where.point(7.4, -7), where.point(7.2, 1), pen(doc.Black, 0.5))
}

func (s *Studio) naming(t telling, said speech) doc.Drawing {
	if t.hasDice() {
		t.dice = t.dice.Advanced(t.move)
	} else {
		t.coins = t.coins.Flipped(t.move)
	}
	p := s.panel(tealWall, t.shape, t.key)
	her := p.stage.enter(friend, p.side.moved(16, 10.6).scaled(panelCast), "face-cheer", doc.Pos(1.2, 1.1))
	p.furnish()
	p.lay(t, noSquare, t.key, doc.Signal)
	her.arm(waving)
	pointing := gesture{elbow: doc.Pos(15, 18), wrist: doc.Pos(22.5, 20), hand: "hand-point"}
	her.arm(pointing)
	p.pointOut(her.hand(pointing).point(-2.7, -15))
	label := p.bubble(said)
	drawing := p.stage.framed(panelRadius)
	drawing.Layers[0].Add(label...)
	return drawing
}

// pointOut leads the eye to the square that matters: by an arrow if that lies beyond the fingertip, and else by rays.
func (p panel) pointOut(finger doc.Point) {
	end := p.above()
	if p.side.Apply(end).X > p.side.Apply(finger).X+3 {
		p.stage.arrow(finger, doc.Pos(end.X, finger.Y), end, pen(doc.Signal, 0.6))
		return
	}
	for _, degrees := range []float64{-55, 0, 55} {
		ray := at(end.X, end.Y+1).turned(degrees)
		p.stage.draw(polyline(ray.point(0, -1.6), ray.point(0, -3)), pen(doc.Signal, 0.6))
	}
}
