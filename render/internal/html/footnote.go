package html

import (
	"fmt"
	"slices"

	"printkit/internal/doc"
)

// The ids have a colon, which no heading's has.

func footnoteMark(mark *doc.Footnote) string {
	id := when(!mark.Repeated, fmt.Sprintf(` id="mark:%s"`, mark.ID))
	return fmt.Sprintf(`<sup class="note-mark"><a href="#note:%s"%s role="doc-noteref">%d</a></sup>`, mark.ID, id, mark.Number)
}

// footnotes lists a section's notes. Each ends with a link back to its first mark.
func (w *writer) footnotes(notes []*doc.Footnote) {
	if len(notes) == 0 {
		return
	}
	w.printf("<div class=\"footnotes\" role=\"doc-endnotes\"><ol>\n")
	for _, note := range notes {
		blocks, last := note.Blocks, &doc.Paragraph{}
		if end := len(blocks) - 1; end >= 0 {
			if paragraph, is := blocks[end].(*doc.Paragraph); is {
				blocks, last = blocks[:end], paragraph
			}
		}
		back := doc.Text{{Text: "\u00a0"}, {Text: "↑", Link: "#mark:" + note.ID}}
		ending := &doc.Paragraph{Text: slices.Concat(last.Text, back), Voice: last.Voice}
		w.within(`<li id="note:`+note.ID+`">`, "</li>", append(slices.Clip(blocks), ending))
	}
	w.printf("</ol></div>\n")
}
