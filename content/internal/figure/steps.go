package figure

import (
	"slices"
	"strconv"

	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
	"printkit/internal/puzzle/dice"
)

// Sample is the board that a method is shown on.
type Sample struct {
	Shape coins.Shape
	Sides int // of the dice; 0 for coins
	worth worth
}

// CoinSample shows a method on coins.
func CoinSample(board coins.Board) Sample { return Sample{board.Shape, 0, headsOf(board)} }

// DiceSample shows a method on dice.
func DiceSample(board dice.Board) Sample { return Sample{board.Shape, board.Sides, board.Face} }

// Threads lists the sample's regions or dials.
func (m Sample) Threads() []Thread { return Threads(m.Shape, m.Sides) }

// ColumnCounts is what belongs in the boxes below the board.
func (m Sample) ColumnCounts() []int {
	counts := make([]int, m.Shape.Columns)
	for column := range counts {
		counts[column] = m.worth.ofColumn(m.Shape, column)
	}
	return counts
}

// pitch is the width of one square in a sketch.
func (m Sample) pitch() doc.Length {
	natural := min(sketchLine*0.98, max(4.2, 34/doc.Length(m.Shape.Columns)))
	return max(natural, digitsWidth(m.Sides, sketchType)+2.2)
}

func (s *sketch) piece(m Sample, q coins.Square, centre doc.Point, side doc.Length) {
	if m.Sides == 0 {
		s.coin(centre, side*0.47, m.worth(q) == 1)
		return
	}
	die := blankDie(doc.Area(centre.X-side/2, centre.Y-side/2, side, side).Inset(-side * 0.09))
	s.layer.Add(die, bold(label(centre, strconv.Itoa(m.worth(q)), max(sketchType, side*0.42), doc.Black)))
}

// CountStep shows the first rows with their counts. A board of one row has its counts below the coins.
func (a *Artist) CountStep(m Sample) doc.Drawing {
	s, rows := a.sketch(), min(m.Shape.Rows, 3)
	if rows == 1 {
		for column, count := range m.ColumnCounts() {
			left := s.pen.X
			s.line(1.5).take(left)
			s.box(strconv.Itoa(count), doc.Second, fineLine*1.5)
			s.piece(m, m.Shape.At(0, column), doc.Pos((left+fineLine+s.pen.X)/2, sketchLine*0.95), sketchLine*0.9)
			s.gap()
		}
		return s.drawing()
	}
	for row := range rows {
		s.line(float64(row) + float64(3-rows)/2)
		for column := range m.Shape.Columns {
			s.piece(m, m.Shape.At(row, column), s.take(m.pitch()), min(m.pitch(), sketchLine))
		}
		if m.Sides > 0 { // or the box would pass for one more die
			s.gap().words("=", doc.Bold, doc.Black)
		}
		s.gap().box(strconv.Itoa(m.worth.ofRow(m.Shape, row)), doc.Accent, fineLine*1.5)
	}
	return s.drawing()
}

// AddStep shows the columns' boxes with one thread below them, and then the sum and the digit that it gives.
func (a *Artist) AddStep(m Sample, thread Thread, sum, digit string) doc.Drawing {
	s, counts := a.sketch(), m.ColumnCounts()
	pitch := max(m.pitch(), digitsWidth(slices.Max(counts), sketchType)+1)
	if thread.IsDial {
		pitch = max(pitch, digitsWidth(10*slices.Max(thread.Weights), sketchType)+0.9)
	}
	centres := make([]doc.Point, len(counts))
	s.line(0)
	for column, count := range counts {
		centres[column] = s.take(pitch)
		number := label(centres[column], strconv.Itoa(count), sketchType, doc.Soft)
		if thread.Weights[column] > 0 {
			number.Style, number.Ink = doc.Bold, doc.Black
		}
		s.layer.Add(number)
	}
	drawBoxes(s.layer, doc.Area(fineLine, sketchLine*0.07, pitch*doc.Length(len(counts)), sketchLine*0.86), 1, len(counts), doc.Second)
	s.pen.Y += sketchLine * 0.92
	s.gap()
	thread.drawWeights(s.layer, func(column int) doc.Point { return doc.Pos(centres[column].X, s.pen.Y) }, s.pen, sketchType)
	s.chip(thread)
	s.line(2).words(sum, doc.Medium, doc.Black).arrow().box(digit, doc.Black, fineLine*1.5)
	return s.drawing()
}

// DigitRow is a named number, with a digit for each thread.
type DigitRow struct {
	Name   string
	Digits []int
}

// TableStep shows up to three rows of digits under their threads. The last row is the result.
func (a *Artist) TableStep(threads []Thread, rows ...DigitRow) doc.Drawing {
	const pitchY = sketchHeight / 4
	s := a.sketch()
	var indent doc.Length
	for _, row := range rows {
		indent = max(indent, a.width(row.Name, doc.Bold, sketchType)+sketchType*0.3)
	}
	top := pitchY * doc.Length(3-len(rows)) / 2
	last := doc.Area(0, top+pitchY*doc.Length(len(rows)), 0, pitchY)
	var centres []doc.Length
	s.pen = doc.Pos(indent, top+pitchY*0.46)
	for _, thread := range threads {
		left := s.pen.X
		s.chip(thread)
		centres = append(centres, (left+s.pen.X)/2)
		s.pen.X += 2.5 * fineLine
	}
	last.W = s.width
	s.layer.Add(doc.Box{Rect: last, Paint: doc.Filled(doc.Panel)})
	if len(rows) > 1 {
		s.layer.Add(doc.Line(doc.Pos(0, last.Y), doc.Pos(last.W, last.Y), doc.Stroked(doc.Black, 0.3)))
	}
	for i, row := range rows {
		y, style := top+pitchY*doc.Length(float64(i)+1.5), doc.Style(0)
		if i == len(rows)-1 {
			style = doc.Heavy
		}
		s.layer.Add(doc.Label{At: doc.Pos(0, y), Text: row.Name, Size: sketchType, Style: doc.Bold, Ink: doc.Black})
		for j, digit := range row.Digits {
			s.layer.Add(styled(label(doc.Pos(centres[j], y), strconv.Itoa(digit), sketchType*1.1, doc.Black), style))
		}
	}
	return s.drawing()
}

// Finding is how a square is found from its digits.
type Finding struct {
	Square      coins.Square
	Digits      []int  // one for each thread; without them the first line is left out
	Row, Column string // in words; Row is empty on a board of one row
	IsKey       bool   // it gets the key's frame, not a ring
}

// FindStep shows the digits adding up to a square, and that square's piece with its mark.
func (a *Artist) FindStep(m Sample, found Finding) doc.Drawing {
	s, middle := a.sketch(), 1.0
	if found.Digits != nil {
		middle = 1.58
		s.line(0).terms(m.Threads(), found.Digits)
		s.gap().box(strconv.Itoa(int(found.Square)), doc.Black, frameLine)
	}
	column := middle
	if found.Row != "" {
		column += 0.36
		s.line(middle-0.36).words(found.Row, doc.Bold, doc.Accent)
	}
	right := s.line(column).words(found.Column, doc.Bold, doc.Second).pen.X
	s.line(middle).take(max(right, a.width(found.Row, doc.Bold, sketchType)) + 1)
	const side = 6.6 * doc.MM
	centre := s.arrow().take(side * 1.55)
	s.piece(m, found.Square, centre, side)
	if found.IsKey {
		frame := doc.Area(centre.X, centre.Y, 0, 0).Inset(-side * 0.62)
		s.layer.Add(doc.Box{Rect: frame, Radius: 1, Paint: doc.Stroked(doc.Signal, 0.8)})
	} else {
		s.layer.Add(doc.Discs{Centres: []doc.Point{centre}, Radius: side * 0.66, Paint: doc.Stroked(doc.Pen, markLine)})
	}
	return s.drawing()
}

// terms writes "32 + 8 + 4 =", or for dials each one's digit and an arrow.
func (s *sketch) terms(threads []Thread, digits []int) {
	written := false
	for i, thread := range threads {
		switch {
		case thread.IsDial:
			s.chip(thread).words(" "+strconv.Itoa(digits[i]), doc.Bold, doc.Black).gap()
		case digits[i] > 0:
			if written {
				s.gap().words("+", doc.Bold, doc.Black).gap()
			}
			s.chip(thread)
			written = true
		}
	}
	if threads[0].IsDial {
		s.arrow()
	} else if written {
		s.gap().words("=", doc.Bold, doc.Black)
	}
}
