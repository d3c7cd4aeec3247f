package html

import (
	"fmt"
	"math"
	"strings"

	"printkit/internal/doc"
	"printkit/render/internal/svg"
)

// pixels is a length in those of CSS.
func pixels(length doc.Length) int { return max(1, int(math.Round(float64(length/doc.Inch*96)))) }

// image writes a drawing into the page, where its text can be found.
func (w *writer) image(b *doc.Image) {
	w.printf("<figure>")
	if b.Drawing != nil {
		w.figures.Inline(b.Figure(b.Size))
	} else {
		w.printf(`<img src="`)
		w.fail(svg.DataURL(w.out, b))
		w.printf(`" alt="%s" width="%d">`, escape(b.Alt), pixels(b.Size.W))
	}
	w.endFigure(b.Caption)
}

func imageInLine(image *doc.Image) string {
	var address strings.Builder
	if svg.DataURL(&address, image) != nil {
		return escape(image.Alt)
	}
	return fmt.Sprintf(`<img src="%s" alt="%s" width="%d">`, &address, escape(image.Alt), pixels(image.Size.W))
}
