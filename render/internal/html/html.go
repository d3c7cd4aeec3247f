// Package html writes a document as one self-contained web page.
package html

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"html"
	"io"
	"strings"

	"printkit/internal/doc"
	"printkit/internal/look"
	"printkit/render/internal/svg"
)

// writer writes one page. Its first error sticks, and ends the work at the next block.
type writer struct {
	out         *bufio.Writer
	fonts       *fontWatcher
	figures     *svg.Figures
	document    *doc.Document
	stopped     func() error // reports that the page is no longer wanted
	outline     doc.Outline
	anchors     doc.Anchors
	styles      []string // the style sheets written so far
	hasGame     bool
	rightToLeft bool // the direction that the next element inherits
	err         error
}

func (w *writer) fail(err error) { w.err = cmp.Or(w.err, err) }

func (w *writer) printf(format string, values ...any) {
	_, err := fmt.Fprintf(w.out, format, values...)
	w.fail(err)
}

var escape = html.EscapeString

// Page writes the whole document, a section at a time.
func Page(ctx context.Context, to io.Writer, document *doc.Document) error {
	fonts := &fontWatcher{to: to, others: map[rune]bool{}}
	w := writer{out: bufio.NewWriterSize(fonts, 64<<10), fonts: fonts, document: document, stopped: ctx.Err, anchors: doc.Anchors{}}
	w.figures = svg.NewFigures(w.out)
	started := false
	for section := range document.Settled() {
		if !started {
			w.head(w.stylesFor(section))
			started = true
		}
		w.section(section)
		w.fail(ctx.Err())
		if w.err != nil {
			return w.err
		}
	}
	if !started {
		w.head(nil)
	}
	w.foot()
	return cmp.Or(w.err, w.out.Flush())
}

func (w *writer) section(section doc.Section) {
	w.printf("<section%s>\n", w.ownSettings(section))
	w.lateStyles(w.stylesFor(section))
	if w.document.Header != "" {
		w.running(w.document.Header)
	}
	w.blocks(section.Blocks)
	w.footnotes(section.Notes)
	if deck := section.Deck; deck != nil {
		w.printf("<h1 class=\"screen\"%s>%s</h1>\n", w.dir(doc.Plain(w.document.Title)), escape(w.document.Title))
		w.printf("<div class=\"deck\" style=\"--card:%.2fmm\">\n", deck.Size.W)
		for _, figure := range deck.Figures() {
			w.figures.Inline(figure)
			w.printf("\n")
		}
		w.printf("</div>\n")
	}
	if section.Footer != "" {
		w.running(section.Footer)
	}
	w.fail(w.figures.Define())
	w.printf("</section>\n")
}

// running writes a header or a footer. As on paper, it stays on the left whichever way it reads.
func (w *writer) running(line string) {
	attributes := w.dir(doc.Plain(line))
	if attributes != "" {
		attributes += ` style="text-align:left"`
	}
	w.printf("<p class=\"running\"%s>%s</p>\n", attributes, escape(line))
}

// ownSettings gives attributes for the settings in which a section differs from its document.
func (w *writer) ownSettings(section doc.Section) (attributes string) {
	if section.Language != w.document.Language {
		attributes += ` lang="` + escape(section.Language) + `"`
	}
	if kind := printClass(section.Setup); kind != printClass(w.document.Setup) {
		attributes += classes(cmp.Or(kind, "normal"))
	}
	if section.Setup.Paper != w.document.Setup.Paper {
		attributes += ` style="page:` + string(section.Setup.Paper) + `"`
	}
	return attributes
}

func (w *writer) blocks(blocks []doc.Block) {
	for _, block := range blocks {
		w.fail(w.stopped())
		if w.err != nil {
			return
		}
		w.inOwnDirection(block)
	}
}

func (w *writer) within(open, end string, blocks []doc.Block) {
	w.printf("%s\n", open)
	w.blocks(blocks)
	w.printf("%s\n", end)
}

func (w *writer) block(block doc.Block) {
	switch b := block.(type) {
	case *doc.Heading:
		w.heading(b)
	case *doc.Masthead:
		w.masthead(b)
	case *doc.Beside:
		w.beside(b)
	case *doc.Paragraph:
		class := map[doc.Voice]string{doc.Body: "", doc.Lead: ` class="lead"`, doc.Aside: ` class="aside"`}[b.Voice]
		class += map[doc.Align]string{doc.Left: "", doc.Centre: ` style="text-align:center"`, doc.Right: ` style="text-align:right"`}[b.Align]
		w.printf("<p%s%s>%s</p>\n", class, w.dir(b.Text), inline(b.Text))
	case *doc.List:
		w.list(b)
	case *doc.Note:
		w.note(b)
	case *doc.Code:
		w.code(b)
	case *doc.Rule:
		w.printf("<hr>\n")
	case *doc.PageBreak:
		w.printf("<div class=\"page-break\"></div>\n")
	case *doc.Figure:
		w.figure(b)
	case *doc.Image:
		w.image(b)
	case *doc.Answer:
		w.printf("<p class=\"answer\" style=\"--lines:%d\"%s>%s</p>\n", b.Lines, w.dir(b.Solution), inline(b.Solution))
	case *doc.Fields:
		w.printf("<div class=\"fields\">")
		for _, field := range b.Fields {
			w.printf("<p style=\"flex-grow:%d\">%s <b dir=\"auto\">%s</b></p>", field.Share, escape(field.Label), escape(field.Value))
		}
		w.printf("</div>\n")
	case *doc.Reveal:
		w.within("<details><summary"+w.dir(doc.Plain(b.Label))+">"+escape(b.Label)+"</summary>", "</details>", b.Blocks)
	case *doc.PaperOnly:
		w.within(`<div class="paper">`, "</div>", b.Blocks)
	case *doc.Grid:
		w.grid(b)
	case *doc.Game:
		w.hasGame = true
		w.printf("<div class=\"play\" data-play=\"%s\" data-settings=\"%s\" hidden></div>\n", escape(b.Name), escape(b.Settings))
	case *doc.Shelf:
		w.shelf(b)
	case *doc.Table:
		w.table(b)
	}
}

func (w *writer) list(list *doc.List) {
	open, end := "<ul>", "</ul>"
	if list.Numbered {
		open, end = fmt.Sprintf(`<ol start="%d">`, list.Start), "</ol>"
	}
	w.printf("%s\n", open)
	for i, item := range list.Items {
		marker := ""
		if len(list.Markers) > 0 {
			marker = list.Markers[i]
		}
		w.item(item, marker)
	}
	w.printf("%s\n", end)
}

var styleTags = []struct {
	style     doc.Style
	open, end string
}{
	{doc.Mono, "<code>", "</code>"}, {doc.Raised, "<sup>", "</sup>"}, {doc.Struck, "<s>", "</s>"},
	{doc.Italic, "<em>", "</em>"}, {doc.Bold, "<strong>", "</strong>"}, {doc.Solution, `<span class="solution">`, "</span>"},
	{doc.Medium, `<span class="medium">`, "</span>"}, {doc.Heavy, `<strong class="heavy">`, "</strong>"},
	{doc.Boxed, `<span class="boxed">`, "</span>"}, {doc.Lowered, "<sub>", "</sub>"}, {doc.Underlined, "<u>", "</u>"},
}

// colour follows the page's theme if the ink is the palette's.
func colour(ink doc.Ink) string {
	for _, swatch := range look.Palette() {
		if swatch.Ink == ink {
			return "var(--" + swatch.Name + ")"
		}
	}
	return look.ColourOf(ink).Hex()
}

func inline(text doc.Text) string {
	var out strings.Builder
	for _, span := range text {
		core := span.Text
		if span.Style.Has(doc.Boxed) { // the spaces that end it stay outside the frame
			core = strings.TrimRight(core, " ")
		}
		part := strings.ReplaceAll(escape(core), "\n", "<br>")
		if span.Inset != nil {
			part = inset(span)
		}
		for _, tag := range styleTags {
			if span.Style.Has(tag.style) {
				part = tag.open + part + tag.end
			}
		}
		if span.Ink != doc.NoInk {
			part = `<span style="color:` + colour(span.Ink) + `">` + part + "</span>"
		}
		if span.Link != "" {
			name := when(span.Formula() != nil, ` aria-label="`+escape(span.Text)+`"`) // MathML does not name a link
			part = `<a href="` + escape(span.Link) + `"` + name + ">" + part + "</a>"
		}
		out.WriteString(part)
		out.WriteString(span.Text[len(core):])
	}
	return out.String()
}
