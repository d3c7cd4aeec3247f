package handout

import (
	"bytes"
	"slices"
	"strings"

	"printkit/content/internal/phrase"
	"printkit/internal/doc"
)

// source is the author's own Markdown for a page, or nil for a handout of ours. What printkit adds to a page goes round her text.
func (a *author) source(page phrase.Page, use doc.Use) *doc.Source {
	if a.transcript == nil {
		return nil
	}
	front, body := a.transcript.Pieces(&a.footnotes, doc.FootnotesOf(slices.Concat(a.Pages.Opening(page), page.Blocks)))
	var above []doc.Block
	if header := a.Pages.Frame(a.Name, use, page).Header; header != "" {
		above = append(above, &doc.Paragraph{Text: doc.Plain(header)})
	}
	if use == doc.Private {
		above = append(above, &doc.Paragraph{Text: doc.Styled(page.Title, doc.Bold)})
	}
	if page.Picture != nil {
		above = append(above, page.Picture)
	}
	if above != nil {
		front = append(front, doc.Piece{Blocks: above}, doc.Piece{Text: "\n\n"})
	}
	if below := totalMarks(a.Book, a.posed); len(below) > 0 {
		gap := "\n\n"
		if strings.HasSuffix(body[len(body)-1].Text, "\n") {
			gap = "\n"
		}
		body = append(body, doc.Piece{Text: gap}, doc.Piece{Blocks: below}, doc.Piece{Text: "\n"})
	}
	crlf := bytes.Count(a.File.Data, []byte("\r\n"))
	return &doc.Source{Pieces: append(front, body...), CRLF: 2*crlf > bytes.Count(a.File.Data, []byte("\n"))}
}
