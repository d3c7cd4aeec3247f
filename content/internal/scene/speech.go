package scene

import (
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/text"
)

// speech is text that fits a panel's bubble.
type speech struct {
	lines       []text.Line
	size, width doc.Length
}

const speechLeading = 1.1

var speechRoom = doc.Size{W: 27, H: 14.2}

func (s speech) height() doc.Length { return doc.Length(len(s.lines)) * s.size * speechLeading }

// fitSpeech takes the largest type that breaks no word, down to the smallest that the print allows.
func (s *Studio) fitSpeech(words string) (speech, error) {
	const usual = 12 * doc.Pt
	paragraph := doc.Styled(words, doc.Heavy)
	longestWord, _, err := s.book.Fonts.Extent(paragraph)
	if err != nil {
		return speech{}, err
	}
	least := s.setup.SmallestType()
	for steps := int(max(0, usual-least).Points() + 0.5); steps >= 0; steps-- {
		said := speech{size: least + doc.Length(steps)*doc.Pt}
		said.lines, err = s.book.Fonts.Wrap(paragraph, text.Em(speechRoom.W/said.size))
		if err != nil {
			return speech{}, err
		}
		for _, line := range said.lines {
			said.width = max(said.width, line.Width.At(said.size))
		}
		if longestWord.At(said.size) <= speechRoom.W && said.height() <= speechRoom.H {
			return said, nil
		}
	}
	return speech{}, fault.New("picture.long-speech", message.Quote("text", words))
}

// bubble draws a bubble round a speech, and gives the labels to set on it.
func (p panel) bubble(said speech) []doc.Shape {
	const middle, level = 41, 9.7
	w, h := max(said.width+4.4, 22), max(said.height()+2, 10)
	w = min(w, speechRoom.W+3.4)
	body := doc.Area(middle-w/2, level-h/2, w, h)
	p.stage.balloon(body, doc.Pos(23.6, 13.6), p.side)
	var labels []doc.Shape
	for i, line := range said.lines {
		y := level - said.height()/2 + (doc.Length(i)+0.5)*said.size*speechLeading
		labels = append(labels, doc.Label{
			At: p.side.point(middle, y), Text: line.Label(), Size: said.size, Style: doc.Heavy, Align: doc.Centre, Ink: doc.Black,
		})
	}
	return labels
}

// balloon is a speech bubble whose tail leaves its left side.
func (st *stage) balloon(body doc.Rect, mouth doc.Point, side spot) {
	const radius = 3 * doc.MM
	root := doc.Pos(body.X+2, min(mouth.Y-2, body.Bottom()-radius-0.5))
	parts := []doc.Trace{doc.RoundedRect(body, radius, radius), polygon(root.Add(doc.Pos(0, -2.6)), root.Add(doc.Pos(0, 2)), mouth)}
	for _, paint := range []doc.Paint{pen(doc.Black, 2*outline), doc.Filled(doc.White)} { // the fills hide the lines where the parts meet
		for _, part := range parts {
			st.draw(part.Transformed(side.Matrix), paint)
		}
	}
}
