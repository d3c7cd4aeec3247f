package html

import (
	"fmt"
	"strings"

	"printkit/internal/doc"
	"printkit/render/internal/svg"
)

// widthOf is the attribute for a picture that has a size, in the pixels of CSS.
func widthOf(image *doc.Image) string {
	return when(image.Size.W > 0, fmt.Sprintf(` width="%.0f"`, max(1, image.Size.W/doc.Inch*96)))
}

// image writes a drawing into the page, where its text can be found.
func (w *writer) image(b *doc.Image) {
	w.printf("<figure>")
	if b.Drawing != nil {
		w.figures.Inline(b.Figure(b.Size))
	} else {
		w.printf(`<img src="`)
		w.fail(svg.DataURL(w.out, b))
		w.printf(`" alt="%s"%s>`, escape(b.Alt), widthOf(b))
	}
	w.endFigure(b.Caption)
}

func imageInLine(image *doc.Image) string {
	var address strings.Builder
	if svg.DataURL(&address, image) != nil {
		return escape(image.Alt)
	}
	return fmt.Sprintf(`<img src="%s" alt="%s"%s>`, &address, escape(image.Alt), widthOf(image))
}
