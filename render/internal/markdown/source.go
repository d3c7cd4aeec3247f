package markdown

import (
	"strings"

	"printkit/internal/doc"
)

// source writes a section from its author's own text. It ends as that text does, with or without a line end.
func (w *writer) source(source *doc.Source) string {
	var out strings.Builder
	for _, piece := range source.Pieces {
		out.WriteString(w.piece(piece))
	}
	if source.CRLF {
		return strings.ReplaceAll(out.String(), "\n", "\r\n")
	}
	return out.String()
}

func (w *writer) piece(piece doc.Piece) string {
	if piece.AddressOnly {
		return w.imageAddress(piece.Blocks[0].(*doc.Image))
	}
	if made := w.blocks(piece.Blocks); made != "" {
		return prefixed(made, "", piece.Indent)
	}
	return piece.Text
}

// mark names a numbered note. In a source, notes have no numbers:
// the author's own definition stands there, or she wrote the note in its line.
func (w *writer) mark(note *doc.Footnote) string {
	switch {
	case note.ID != "":
		return "[^" + note.ID + "]"
	case note.Label != "":
		return "[^" + note.Label + "]"
	}
	return "^[" + strings.ReplaceAll(w.blocks(note.Blocks), "\n\n", " ") + "]"
}
