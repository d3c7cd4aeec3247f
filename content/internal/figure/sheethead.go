package figure

import (
	"strings"

	"printkit/internal/doc"
	"printkit/internal/text"
)

// SheetHead is the masthead of a sheet that is drawn whole, since it must print at its exact size.
type SheetHead struct {
	Kicker, Title string
	Emblem        doc.Drawing // may be empty
}

// Draw sets the head at the top of a room, and gives the height that it took.
func (h SheetHead) Draw(fonts *text.Fonts, layer *doc.Layer, room doc.Rect, smallest doc.Length) (doc.Length, error) {
	const emblemSide, gap, roomyWidth = 18 * doc.MM, 4.5 * doc.MM, 175 * doc.MM
	scale := min(1, room.W/roomyWidth)
	var emblem doc.Length
	if h.Emblem.Size.W > 0 {
		emblem = emblemSide * scale
		place(layer, h.Emblem, doc.Pos(room.X, room.Y), float64(emblem/h.Emblem.Size.W))
		room.X, room.W = room.X+emblem+gap, room.W-emblem-gap
	}
	kicker := Passage{Paragraphs: []string{h.Kicker}, Largest: 8.5 * doc.Pt, Smallest: smallest, Style: doc.Bold, Ink: doc.Accent}
	if smallest < kicker.Largest { // capitals are harder to read, so large print has none
		kicker.Paragraphs[0] = strings.ToUpper(h.Kicker)
	}
	above, err := kicker.Write(fonts, layer, room)
	if err != nil {
		return 0, err
	}
	room.Y, room.H = room.Y+above, room.H-above
	title := Passage{Paragraphs: []string{h.Title}, Largest: 30 * doc.Pt * scale, Smallest: smallest, Style: doc.Heavy, Ink: doc.Black}
	height, err := title.Write(fonts, layer, room)
	return max(emblem, above+height), err
}

// place puts one drawing into another.
func place(onto *doc.Layer, drawing doc.Drawing, at doc.Point, scale float64) {
	for _, layer := range drawing.Layers {
		onto.Add(doc.Stamp{Layer: layer, At: at, Scale: scale})
	}
}
