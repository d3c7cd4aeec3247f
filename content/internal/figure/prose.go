package figure

import (
	"printkit/internal/doc"
	"printkit/internal/text"
)

// Passage is short paragraphs within a drawing, set in the largest type from Largest down to Smallest that fits.
type Passage struct {
	Paragraphs        []string
	Largest, Smallest doc.Length
	Style             doc.Style
	Ink               doc.Ink
	Align             doc.Align
}

// Write sets a passage at the top of a room, and gives the height that it took.
func (p Passage) Write(fonts *text.Fonts, layer *doc.Layer, room doc.Rect) (doc.Length, error) {
	return p.write(fonts, layer, room, 0)
}

// WriteInMiddle is Write, halfway down the room.
func (p Passage) WriteInMiddle(fonts *text.Fonts, layer *doc.Layer, room doc.Rect) error {
	_, err := p.write(fonts, layer, room, 0.5)
	return err
}

// write leaves a share of the spare height above the passage.
func (p Passage) write(fonts *text.Fonts, layer *doc.Layer, room doc.Rect, above doc.Length) (doc.Length, error) {
	const step = 0.96
	for size := max(p.Largest, p.Smallest); ; size = max(size*step, p.Smallest) {
		labels, needed, err := p.lines(fonts, room, size)
		if err != nil {
			return 0, err
		}
		// A word is broken only as a last resort.
		if needed.H <= room.H && (needed.W <= room.W || size == p.Smallest && needed.W > 20*size) {
			for _, l := range labels {
				l.At.Y += room.Y + (room.H-needed.H)*above
				layer.Add(l)
			}
			return needed.H, nil
		}
		if size == p.Smallest {
			return 0, &doc.TooSmallError{What: "paper.card-text"}
		}
	}
}

// lines sets the passage from y = 0. The width that it needs is that of its longest word.
func (p Passage) lines(fonts *text.Fonts, room doc.Rect, size doc.Length) (labels []doc.Label, needed doc.Size, err error) {
	const leading, gap = 1.25, 0.55
	for i, paragraph := range p.Paragraphs {
		words := doc.Styled(paragraph, p.Style)
		lines, err := fonts.Wrap(words, text.Em(room.W/size))
		if err != nil {
			return nil, needed, err
		}
		longest, _, _ := fonts.Extent(words) // Wrap has measured the same text
		needed.W = max(needed.W, longest.At(size))
		if i > 0 {
			needed.H += gap * size
		}
		for _, line := range lines {
			at := doc.Pos(room.X+p.Align.Offset(room.W), needed.H+leading*size/2)
			labels = append(labels, doc.Label{At: at, Text: line.Label(), Size: size, Style: p.Style, Ink: p.Ink, Align: p.Align})
			needed.H += leading * size
		}
	}
	return labels, needed, nil
}
