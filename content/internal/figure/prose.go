package figure

import (
	"printkit/internal/doc"
	"printkit/internal/text"
)

// Prose centres short paragraphs in a room, in the largest type from largest down to smallest that fits.
func Prose(fonts *text.Fonts, layer *doc.Layer, room doc.Rect, paragraphs []string, largest, smallest doc.Length) error {
	const leading, gap, step = 1.25, 0.55, 0.96
	for size := max(largest, smallest); ; size = max(size*step, smallest) {
		var labels []doc.Label
		y, whole := -gap*size, true
		for _, paragraph := range paragraphs {
			lines, err := fonts.Wrap(doc.Plain(paragraph), text.Em(room.W/size))
			if err != nil {
				return err
			}
			word, _, _ := fonts.Extent(doc.Plain(paragraph)) // Wrap has measured the same text
			y, whole = y+gap*size, whole && word.At(size) <= room.W
			for _, line := range lines {
				labels = append(labels, label(doc.Pos(room.Centre().X, y+leading*size/2), line.Label(), size, doc.Black))
				y += leading * size
			}
		}
		if y <= room.H && whole {
			for _, l := range labels {
				l.At.Y += room.Y + (room.H-y)/2
				layer.Add(l)
			}
			return nil
		}
		if size == smallest {
			return &doc.TooSmallError{What: "paper.card-text"}
		}
	}
}
