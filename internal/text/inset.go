package text

import (
	"slices"

	"printkit/internal/doc"
)

// standIn is the text of a measured inset while lines are made. Like a digit,
// it clings to the letters and signs beside it, and gives its paragraph no direction.
const standIn = "0"

func hasRoom(span doc.Span) bool { return span.Room() != nil }

func withStandIns(paragraph doc.Text) doc.Text {
	if !slices.ContainsFunc(paragraph, hasRoom) {
		return paragraph
	}
	paragraph = slices.Clone(paragraph)
	for i, span := range paragraph {
		if hasRoom(span) {
			paragraph[i].Text = standIn
		}
	}
	return paragraph
}

// hold adds a measured inset to a word.
func (w *word) hold(span doc.Span) {
	extent := span.Room().Extent()
	w.width += w.space + Em(extent.Width)
	w.space = Em(extent.Gap)
	w.text = append(w.text, span)
}

// invitesBreak reports whether a word ends with an inset after which the line may end.
func (w *word) invitesBreak() bool {
	if len(w.text) == 0 {
		return false
	}
	room := w.text[len(w.text)-1].Room()
	return room != nil && room.Extent().BreakAfter
}

// Reach gives how far the line's insets extend above and below its baseline.
func (l Line) Reach() (ascent, descent Em) {
	for _, span := range l.Text {
		if room := span.Room(); room != nil {
			ascent = max(ascent, Em(room.Extent().Ascent))
			descent = max(descent, Em(room.Extent().Descent))
		}
	}
	return ascent, descent
}
