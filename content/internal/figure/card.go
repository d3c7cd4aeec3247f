package figure

import (
	"printkit/internal/doc"
	"printkit/internal/typeface"
)

// Lattice is an even grid of entries, in type as large as their room allows.
type Lattice struct {
	Columns, Rows int
	Type          doc.Length
}

// FitLattice finds the grid that gives count entries, none wider than widest, the largest type.
func FitLattice(room doc.Size, count int, widest typeface.Em) Lattice {
	const gap, lineHeight, evenBonus = 0.55, 1.2, 1.14
	var best Lattice
	var bestScore doc.Length
	for columns := 1; columns <= count; columns++ {
		rows := (count + columns - 1) / columns
		size := min(room.W/doc.Length(columns)/doc.Length(widest+gap), room.H/doc.Length(rows)/lineHeight, room.H/2.2)
		score := size
		if count%columns == 0 {
			score *= evenBonus
		}
		if score > bestScore {
			best, bestScore = Lattice{columns, rows, size}, score
		}
	}
	return best
}

// Cell is the place of an entry, counted along the rows.
func (l Lattice) Cell(room doc.Rect, index int) doc.Rect {
	w, h := room.W/doc.Length(l.Columns), room.H/doc.Length(l.Rows)
	return doc.Area(room.X+w*doc.Length(index%l.Columns), room.Y+h*doc.Length(index/l.Columns), w, h)
}

// Stationery is the frame and heading that all cards of a deck share.
type Stationery struct {
	Size    doc.Size
	Frame   doc.Rect
	Body    doc.Rect   // the room below the heading
	Type    doc.Length // of the heading
	heading []typeface.Line
}

// Unit is a hundredth of a card's mean side. Margins and lines are so many units, so they grow with the card.
func Unit(size doc.Size) doc.Length { return (size.W + size.H) / 200 }

// NewStationery fits a heading on a card, on one line if it can be at least the smallest size.
func NewStationery(size doc.Size, heading string, smallest doc.Length) (Stationery, error) {
	unit := Unit(size)
	s := Stationery{Size: size, Frame: doc.Area(0, 0, size.W, size.H).Inset(max(3.2*doc.MM, 3*unit))}
	text := doc.Styled(heading, doc.Bold)
	_, width, err := typeface.Extent(text)
	if err != nil {
		return s, err
	}
	room := s.Frame.W - 5*unit
	s.Type = max(smallest, min(4.4*unit, room/doc.Length(width)))
	s.heading, err = typeface.Wrap(text, typeface.Em(room/s.Type))
	band := s.Type * (0.75 + 1.2*doc.Length(len(s.heading)))
	s.Body = doc.Area(s.Frame.X, s.Frame.Y+band, s.Frame.W, s.Frame.H-band).Inset(1.5 * unit)
	return s, err
}

// Draw starts a card's face.
func (s Stationery) Draw() *doc.Layer {
	unit, layer := Unit(s.Size), &doc.Layer{}
	rule := s.Body.Y - 1.5*unit
	layer.Add(
		doc.Box{Rect: s.Frame, Radius: 2.6 * unit, Paint: doc.Stroked(doc.Accent, 0.5*unit)},
		doc.Line(doc.Pos(s.Frame.X, rule), doc.Pos(s.Frame.Right(), rule), doc.Stroked(doc.Accent, 0.25*unit)),
	)
	for i, line := range s.heading {
		at := doc.Pos(s.Frame.Centre().X, s.Frame.Y+s.Type*(1+1.2*doc.Length(i)))
		layer.Add(bold(label(at, trimmed(line), s.Type, doc.Accent)))
	}
	return layer
}
