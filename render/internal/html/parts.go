package html

import (
	"cmp"
	"fmt"
	"strings"

	"printkit/internal/doc"
	"printkit/render/internal/svg"
)

// classes gives the attribute for those names that are not empty.
func classes(names ...string) string {
	if all := strings.Join(strings.Fields(strings.Join(names, " ")), " "); all != "" {
		return ` class="` + all + `"`
	}
	return ""
}

func when(holds bool, name string) string {
	if holds {
		return name
	}
	return ""
}

// line writes a paragraph of a class, unless it is empty.
func (w *writer) line(class string, text doc.Text) {
	if len(text) > 0 {
		w.printf("<p%s%s>%s</p>\n", classes(class), w.dir(text), inline(text))
	}
}

func (w *writer) masthead(b *doc.Masthead) {
	w.printf("<div%s>\n", classes("masthead", when(b.Level > 1, "small"), when(b.Emblem != nil, "with-emblem")))
	if b.Emblem != nil {
		w.printf(`<div class="emblem">`)
		w.drawing(b.Emblem)
		w.printf("</div>\n")
	}
	const longTitle = 60 // characters
	w.printf("<div%s>\n", classes("titles", when(len([]rune(b.Title.String())) > longTitle, "long")))
	w.line("kicker", doc.Plain(b.Kicker))
	w.heading(&doc.Heading{Level: max(b.Level, 1), Text: b.Title})
	w.printf("</div>\n")
	w.line("aside remark", b.Aside)
	w.line("lead", b.Lead)
	w.line("aside byline", doc.Plain(b.Byline))
	w.printf("</div>\n")
}

func (w *writer) heading(b *doc.Heading) {
	if len(b.Aside) > 0 {
		w.printf("<div class=\"run-in\">\n")
	}
	depth, badge := w.outline.Depth(b.Level), ""
	if b.Number != 0 {
		badge = fmt.Sprintf(`<span class="badge">%d</span> `, b.Number)
	}
	w.printf("<h%d id=\"%s\"%s%s>%s%s</h%[1]d>\n",
		depth, escape(w.anchors.Name(b)), classes(when(depth < 3 && b.Level >= 3, "minor")), w.dir(b.Text), badge, inline(b.Text))
	if len(b.Aside) > 0 {
		w.line("", b.Aside)
		w.printf("</div>\n")
	}
}

func (w *writer) note(b *doc.Note) {
	if b.Folded {
		w.within(`<details class="folded"><summary`+w.dir(doc.Plain(b.Label))+">"+escape(b.Label)+"</summary>", "</details>", b.Blocks)
		return
	}
	w.printf("<blockquote%s>\n", classes(when(b.Label != "", "labelled")))
	w.line("pill", doc.Plain(b.Label))
	w.blocks(b.Blocks)
	w.printf("</blockquote>\n")
}

func (w *writer) beside(b *doc.Beside) {
	w.printf("<div class=\"beside\">\n")
	before, after := b.Parted()
	w.within("<div>", "</div>", before)
	w.within(`<div class="side">`, "</div>", b.Side)
	if len(after) > 0 {
		w.within("<div>", "</div>", after)
	}
	w.printf("</div>\n")
}

func (w *writer) grid(b *doc.Grid) {
	class := classes("grid", when(b.Figures() != nil, "gallery"), when(b.Gap == doc.TightGap, "tight"),
		when(b.Ruled, "parted"), when(b.Spread, "spread"))
	style := fmt.Sprintf("--columns:%d;--least:%.3gem;%s", b.Columns, leastEms(b), svg.Legible(b.Figures()...))
	w.printf("<div%s style=\"%s\">\n", class, strings.TrimSuffix(style, ";"))
	for i, cell := range b.Cells {
		open := "<div>"
		if len(b.Shares) == b.Columns {
			open = fmt.Sprintf(`<div style="--share:%.3f">`, shareOf(b.Shares, i%b.Columns))
		}
		w.within(open, "</div>", cell)
	}
	w.printf("</div>\n")
}

// leastEms is the width of a cell under which its row wraps. Small figures need no more than their own.
func leastEms(b *doc.Grid) float64 {
	const rowEms, mmPerEm = 28, 4.2
	least := cmp.Or(b.LeastEms, rowEms/float64(max(b.Columns, 2)))
	var widest doc.Length
	for _, figure := range b.Figures() {
		widest = max(widest, figure.Drawing.Size.W)
	}
	if widest == 0 {
		return least
	}
	return min(least, float64(widest)/mmPerEm)
}

func shareOf(shares []float64, column int) float64 {
	var total float64
	for _, share := range shares {
		total += share
	}
	return shares[column] / total
}

func (w *writer) figure(b *doc.Figure) {
	w.printf("<figure%s>", classes(when(b.Fill, "fill"), when(b.FlushLeft, "left")))
	w.line("figure-title", b.Title)
	w.drawing(b)
	w.endFigure(b.Caption)
}

// drawing hides a decoration from screen readers.
func (w *writer) drawing(figure *doc.Figure) {
	if !figure.Decoration {
		w.figures.Inline(figure)
		return
	}
	w.printf(`<span aria-hidden="true">`)
	w.figures.Inline(figure)
	w.printf("</span>")
}

func (w *writer) endFigure(caption doc.Text) {
	if len(caption) > 0 {
		w.printf("<figcaption%s>%s</figcaption>", w.dir(caption), inline(caption))
	}
	w.printf("</figure>\n")
}
