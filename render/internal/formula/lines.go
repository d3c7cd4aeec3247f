package formula

import (
	"slices"
	"strings"

	"printkit/internal/doc"
	"printkit/internal/text"
)

// Piece is a stretch of a formula after which a line may end.
type Piece struct {
	Box  Box
	Gap  text.Em // up to the next piece, if that is on the same line
	Text string  // its share of the formula, spelt on one line
}

var errTooWide = &doc.TooSmallError{What: "paper.formula"}

func (s *Setter) style(size doc.MathSize, full em) style {
	return style{size: size, full: full, least: min(s.Least, 1)}
}

// smaller lists the type sizes to try, from the full one down to a floor.
func (s *Setter) smaller(floor em) []em {
	const step = 0.05
	sizes := []em{1}
	for size := em(1 - step); size > max(floor, s.Least)-step/100; size -= step {
		sizes = append(sizes, size)
	}
	return sizes
}

// Inline sets a formula for running text, in pieces that are no wider than a line.
func (s *Setter) Inline(formula *doc.Formula, room text.Em) ([]Piece, error) {
	return s.fitted(withTag(formula), doc.TextSize, room), s.err
}

func withTag(formula *doc.Formula) doc.MathRow {
	if formula.Tag == nil {
		return formula.Body
	}
	return slices.Concat(formula.Body, doc.MathRow{doc.MathSpace{Ems: 1}}, formula.Tag)
}

// fitted cuts a row into pieces that fit: where TeX would, or else anywhere, or else in smaller type.
func (s *Setter) fitted(row doc.MathRow, size doc.MathSize, room em) []Piece {
	tooWide := func(piece Piece) bool { return piece.Box.Width > room }
	pieces := s.pieces(row, s.style(size, 1), room)
	if !slices.ContainsFunc(pieces, tooWide) {
		return pieces
	}
	for _, full := range s.smaller(0) {
		st := s.style(size, full)
		pieces = s.pieces(s.loosened(row, st, room, deepestOpened), st, room)
		if !slices.ContainsFunc(pieces, tooWide) {
			return pieces
		}
	}
	if s.err == nil {
		s.err = errTooWide
	}
	return pieces
}

// breaksOf reports for each part whether a line may end before it: at a sign outside brackets.
// Running text keeps the sign at the end of a line, and a display starts the next with it.
func breaksOf(row doc.MathRow, display bool) []bool {
	breaks := make([]bool, len(row))
	classes := row.Classes()
	depth := 0
	for i := 1; i < len(row); i++ {
		before, sign := classes[i-1], classes[i-1]
		if display {
			sign = classes[i]
		}
		switch _, isSpace := row[i-1].(doc.MathSpace); {
		case before == doc.Opening && !isSpace:
			depth++
		case before == doc.Closing && !isSpace:
			depth = max(0, depth-1)
		}
		breaks[i] = depth == 0 && (sign == doc.Relation || sign == doc.Binary) && before != classes[i]
	}
	return breaks
}

func (s *Setter) pieces(row doc.MathRow, st style, room em) []Piece {
	const shortest = 3 // ems: a line should not end with a lone "x ="
	breaks := breaksOf(row, st.isDisplay())
	pieces, spelt := []Piece{{}}, row.Spelling()
	for i, gap := range gapsOf(row, false) {
		last, part := &pieces[len(pieces)-1], s.part(row[i], st)
		gap *= st.scale()
		if i > 0 && (breaks[i] && last.Box.Width > shortest || last.Box.Width+gap+part.Width > room) {
			last.Gap = gap
			pieces = append(pieces, Piece{})
			last, gap = &pieces[len(pieces)-1], 0
		}
		last.Box.Width += gap
		last.Box.add(part)
		last.Text += spelt[i]
	}
	return pieces
}

// deepestOpened bounds the work on a formula that is too wide, since each level is set anew to be measured.
const deepestOpened = 3

// loosened opens up each part that is too wide, if it can be read across lines.
func (s *Setter) loosened(row doc.MathRow, st style, room em, levels int) doc.MathRow {
	if levels == 0 {
		return row
	}
	var loose doc.MathRow
	for _, part := range row {
		inner := s.opened(part, st)
		if inner == nil || s.part(part, st).Width <= room {
			loose = append(loose, part)
		} else {
			loose = append(loose, s.loosened(inner, st, room, levels-1)...)
		}
	}
	return loose
}

// opened gives the parts inside a part, or nil if it must stay whole.
func (s *Setter) opened(part doc.Math, st style) doc.MathRow {
	var row doc.MathRow
	switch p := part.(type) {
	case doc.MathText:
		if words := strings.SplitAfter(p.Text, " "); len(words) > 1 {
			for _, word := range words {
				row = append(row, doc.MathText{Text: word, Style: p.Style})
			}
		}
	case doc.MathGroup:
		if p.Effect == doc.NoEffect && p.Ink == doc.NoInk {
			row = p.Body
		}
	case doc.MathFence:
		ems := float64(fenceHeight(s.row(p.Body, st), st) / st.scale())
		row = doc.MathRow{doc.MathBracket{Sign: p.Open, Class: doc.Opening, Ems: ems}}
		row = append(append(row, p.Body...), doc.MathBracket{Sign: p.Close, Class: doc.Closing, Ems: ems})
	case doc.MathSign, doc.MathSpace, doc.MathFraction, doc.MathRoot, doc.MathScripts, doc.MathBracket, doc.MathAccent, doc.MathArray:
	}
	return row
}

// Display sets a formula on lines of its own, to be centred. If it is too wide, it is made a little smaller, or else broken.
func (s *Setter) Display(formula *doc.Formula, room text.Em) ([]Piece, error) {
	return s.displayLines(formula.Body, room), s.err
}

// Tag sets the number of a displayed formula.
func (s *Setter) Tag(formula *doc.Formula) Piece {
	return Piece{Box: s.row(formula.Tag, s.style(doc.TextSize, 1)), Text: formula.Tag.String()}
}

// Width is the room that a displayed formula needs to stay as it was written.
func (s *Setter) Width(formula *doc.Formula) text.Em {
	return s.row(withTag(formula), s.style(doc.DisplaySize, 1)).Width
}

func (s *Setter) displayLines(row doc.MathRow, room em) []Piece {
	const leastShrunk, tallestWhole = 0.8, 12
	array, isSteps := stepsOf(row)
	for _, full := range s.smaller(leastShrunk) {
		st := s.style(doc.DisplaySize, full)
		whole := s.row(row, st)
		switch {
		case whole.Width > room:
		case isSteps && whole.height() > tallestWhole: // a page may end between its rows
			rows, _ := s.arrayRows(array, st)
			lines := make([]Piece, len(rows))
			for i, cells := range array.Rows {
				lines[i] = Piece{Box: rows[i], Text: inOneRow(cells, array.Columns).String()}
			}
			return lines
		default:
			return []Piece{{Box: whole, Text: row.String()}}
		}
	}
	if !isSteps {
		return filled(s.fitted(row, doc.DisplaySize, room), room)
	}
	var lines []Piece
	for _, cells := range array.Rows {
		lines = append(lines, filled(s.fitted(inOneRow(cells, array.Columns), doc.DisplaySize, room), room)...)
	}
	return lines
}

func inOneRow(cells []doc.MathRow, columns []doc.MathColumn) doc.MathRow {
	var row doc.MathRow
	for i, cell := range cells {
		row = append(append(row, doc.MathSpace{Ems: columns[i].GapBefore}), cell...)
	}
	return row
}

// stepsOf finds a formula that is only lines of equations.
func stepsOf(row doc.MathRow) (array doc.MathArray, is bool) {
	if len(row) != 1 {
		return array, false
	}
	array, _ = row[0].(doc.MathArray)
	return array, array.Size == doc.DisplaySize && !isRuled(array)
}

// filled joins pieces into lines.
func filled(pieces []Piece, room em) []Piece {
	var lines []Piece
	for i, piece := range pieces {
		if i == 0 || lines[len(lines)-1].Box.Width+pieces[i-1].Gap+piece.Box.Width > room {
			lines = append(lines, Piece{})
		} else {
			lines[len(lines)-1].Box.Width += pieces[i-1].Gap
		}
		lines[len(lines)-1].Box.add(piece.Box)
		lines[len(lines)-1].Text += piece.Text
	}
	return lines
}
