package handout

import (
	"strings"

	"printkit/internal/doc"
)

// excerpt describes a page that does not describe itself: the start of its first paragraph, as a search engine would show it.
func excerpt(blocks []doc.Block) string {
	const longest = 160
	for _, block := range blocks {
		if beside, is := block.(*doc.Beside); is {
			return excerpt(beside.Text)
		}
		paragraph, is := block.(*doc.Paragraph)
		if !is {
			continue
		}
		text := []rune(strings.Join(strings.Fields(paragraph.Text.Words()), " "))
		if len(text) <= longest {
			return string(text)
		}
		start := string(text[:longest])
		if space := strings.LastIndexByte(start, ' '); space > 0 {
			start = start[:space]
		}
		return start + " …"
	}
	return ""
}
