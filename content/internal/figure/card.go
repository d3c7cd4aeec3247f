package figure

import (
	"math"

	"printkit/internal/doc"
	"printkit/internal/text"
)

// Unit is a hundredth of a card's mean side. Margins and lines are so many units, so they grow with the card.
func Unit(size doc.Size) doc.Length { return (size.W + size.H) / 200 }

// Stationery is the frame and heading that the cards of a deck share.
type Stationery struct {
	Size  doc.Size
	Frame doc.Rect
	Body  doc.Rect // the room between the headings
	head  []text.Line
	foot  []text.Line // upside down, for a card that is turned
	typed doc.Length
	band  doc.Length
}

// NewStationery fits a heading on a card, on one line unless that would be smaller than smallest.
func NewStationery(fonts *text.Fonts, size doc.Size, head, foot string, smallest doc.Length) (Stationery, error) {
	unit := Unit(size)
	s := Stationery{Size: size, Frame: doc.Area(0, 0, size.W, size.H).Inset(max(3.2*doc.MM, 3*unit))}
	_, width, err := fonts.Extent(doc.Styled(head+"\n"+foot, doc.Heavy))
	if err != nil {
		return s, err
	}
	room := s.Frame.W - 2*(s.rosetteInset()+1.5*s.rosetteRadius())
	s.typed = max(smallest, min(4.4*unit, room/doc.Length(width)))
	word, _, _ := fonts.Extent(doc.Styled(head+" "+foot, doc.Heavy)) // measured above
	if word.At(s.typed) > room && word < 15 {
		return s, &doc.TooSmallError{What: "paper.card-heading"}
	}
	s.head, _ = fonts.Wrap(doc.Styled(head, doc.Heavy), text.Em(room/s.typed))
	s.foot, _ = fonts.Wrap(doc.Styled(foot, doc.Heavy), text.Em(room/s.typed))
	s.band = max(s.typed*(0.75+1.2*doc.Length(max(len(s.head), len(s.foot)))), 3.2*s.rosetteRadius())
	body := doc.Area(s.Frame.X, s.Frame.Y+s.band, s.Frame.W, s.Frame.H-s.band)
	if foot != "" {
		body.H -= s.band
	}
	s.Body = body.Inset(1.5 * unit)
	return s, nil
}

func (s Stationery) rosetteRadius() doc.Length { return max(1.9*doc.MM, 2.5*Unit(s.Size)) }

func (s Stationery) rosetteInset() doc.Length { return 1.9 * s.rosetteRadius() }

// Hours is the number of places in a rosette, as on a clock.
const Hours = 12

// onClock is a point at a distance from a centre, towards an hour of a clock face.
func onClock(centre doc.Point, hour float64, distance doc.Length) doc.Point {
	sin, cos := math.Sincos(2 * math.Pi * hour / Hours)
	return centre.Add(doc.Pos(distance*doc.Length(sin), -distance*doc.Length(cos)))
}

// Draw starts a card's face. Its two rosettes lack the dot at the given hour, if that is not 0.
func (s Stationery) Draw(hour int) *doc.Layer {
	unit, layer := Unit(s.Size), &doc.Layer{Shared: true}
	corner := 2.6 * unit
	bands := []doc.Shape{doc.Box{Rect: doc.Area(s.Frame.X, s.Frame.Y, s.Frame.W, s.band), Paint: doc.Filled(doc.Tint)}}
	if len(s.foot) > 0 {
		foot := doc.Area(s.Frame.X, s.Frame.Bottom()-s.band, s.Frame.W, s.band)
		bands = append(bands, doc.Box{Rect: foot, Paint: doc.Filled(doc.SecondTint)})
	}
	layer.Add(
		doc.Group{Clip: doc.RoundedRect(s.Frame, corner, corner), Shapes: bands},
		doc.Box{Rect: s.Frame, Radius: corner, Paint: doc.Stroked(doc.Accent, 0.5*unit)},
	)
	s.drawHeading(layer, s.head, doc.Upright)
	s.drawHeading(layer, s.foot, doc.UpsideDown)
	for _, x := range []doc.Length{s.Frame.X + s.rosetteInset(), s.Frame.Right() - s.rosetteInset()} {
		drawRosette(layer, doc.Pos(x, s.Frame.Y+s.band/2), s.rosetteRadius(), hour)
	}
	return layer
}

// drawRosette is a ring of dots round a star that points to 12, 3, 6 and 9, so the hour is read at a glance.
func drawRosette(layer *doc.Layer, centre doc.Point, radius doc.Length, hour int) {
	layer.Add(clockDots(centre, radius, radius*0.17, hour), star(centre, radius*0.68, doc.Filled(doc.Accent)))
}

// clockDots has a dot at every hour but one.
func clockDots(centre doc.Point, radius, dot doc.Length, gap int) doc.Discs {
	dots := doc.Discs{Radius: dot, Paint: doc.Filled(doc.Accent)}
	for hour := 1; hour <= Hours; hour++ {
		if hour != gap {
			dots.Centres = append(dots.Centres, onClock(centre, float64(hour), radius))
		}
	}
	return dots
}

// Rosette is one rosette, enlarged.
func Rosette(hour int) doc.Drawing {
	const side = 20 * doc.MM
	layer := &doc.Layer{}
	drawRosette(layer, doc.Pos(side/2, side/2), side*0.4, hour)
	return doc.Drawing{Size: doc.Size{W: side, H: side}, Layers: []*doc.Layer{layer}}
}

func (s Stationery) drawHeading(layer *doc.Layer, lines []text.Line, turn doc.Turn) {
	if len(lines) == 0 {
		return
	}
	at := func(x, down doc.Length) doc.Point {
		return s.Frame.Centre().Add(turn.Apply(doc.Pos(x, down-s.Frame.H/2)))
	}
	layer.Add(doc.Line(at(-s.Frame.W/2, s.band), at(s.Frame.W/2, s.band), doc.Stroked(doc.Accent, 0.25*Unit(s.Size))))
	for i, line := range lines {
		text := label(at(0, s.band/2+1.2*s.typed*(doc.Length(i)-doc.Length(len(lines)-1)/2)), line.Label(), s.typed, doc.Black)
		text.Style, text.Turn = doc.Heavy, turn
		layer.Add(text)
	}
}

// star has four points.
func star(centre doc.Point, radius doc.Length, paint doc.Paint) doc.Path {
	path := doc.Path{Paint: paint}
	for hour := 0.0; hour < Hours; hour += 3 {
		path.Points = append(path.Points, onClock(centre, hour, radius), onClock(centre, hour+1.5, radius*0.32))
	}
	return path
}
