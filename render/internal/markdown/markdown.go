// Package markdown writes a document as GitHub Markdown, with its figures in a folder beside it.
package markdown

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"html"
	"io"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"printkit/internal/doc"
	"printkit/render/internal/svg"
)

// writer writes one document. Its first error sticks, and ends the work at the next block.
type writer struct {
	folder   doc.Folder
	document *doc.Document
	stopped  func() error // reports that the files are no longer wanted
	pictures []doc.File
	names    map[[sha256.Size]byte]string // of pictures, by content, so that each is written once
	inSource bool
	err      error
}

func (w *writer) fail(err error) { w.err = cmp.Or(w.err, err) }

// Write adds a document's files to a folder, and lists them with the text first.
// A folder takes one file at a time, so pictures are written as they come up, and the far smaller text waits until the end.
func Write(ctx context.Context, to doc.Folder, document *doc.Document) ([]doc.File, error) {
	w := writer{folder: to, document: document, stopped: ctx.Err, names: map[[sha256.Size]byte]string{}}
	var parts []string
	ending := "\n"
	for section := range document.Settled() {
		if parts != nil {
			parts = append(parts, "\n\n---\n\n")
		}
		w.inSource = section.Source != nil
		if w.inSource {
			parts, ending = append(parts, w.source(section.Source)), ""
		} else {
			parts = append(parts, w.section(section))
		}
		w.fail(ctx.Err())
		if w.err != nil {
			return nil, w.err
		}
	}
	text := doc.File{Name: document.Name + ".md"}
	out, err := to.Create(text.Name)
	if err != nil {
		return nil, err
	}
	for _, part := range append(parts, ending) {
		if _, err := io.WriteString(out, part); err != nil {
			return nil, err
		}
	}
	return append([]doc.File{text}, w.pictures...), nil
}

// section states a language of its own. Markdown has no paper or type size.
func (w *writer) section(section doc.Section) string {
	parts := []string{w.paragraph(doc.Plain(w.document.Header)), w.blocks(section.Blocks)}
	for _, note := range section.Notes {
		parts = append(parts, prefixed(w.blocks(note.Blocks), "[^"+note.ID+"]: ", "    "))
	}
	if section.Deck != nil {
		parts = append(parts, w.block(&doc.Heading{Level: 1, Text: doc.Plain(w.document.Title)}))
		for _, figure := range section.Deck.Figures() {
			parts = append(parts, w.block(figure))
		}
	}
	text := joined(append(parts, w.paragraph(doc.Plain(section.Footer))))
	if section.Language == w.document.Language {
		return text
	}
	return joined([]string{`<div lang="` + html.EscapeString(section.Language) + `">`, text, "</div>"})
}

func joined(parts []string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, "\n\n")
}

func (w *writer) blocks(blocks []doc.Block) string {
	parts := make([]string, len(blocks))
	for i, block := range blocks {
		w.fail(w.stopped())
		if w.err != nil {
			return ""
		}
		parts[i] = w.block(block)
	}
	return joined(parts)
}

func (w *writer) block(block doc.Block) string {
	switch b := block.(type) {
	case *doc.Heading:
		return w.heading(b)
	case *doc.Masthead: // a file opens with its title, so the kicker and the emblem are left out
		title := w.heading(&doc.Heading{Level: max(b.Level, 1), Text: b.Title, Aside: b.Aside})
		return joined([]string{title, w.paragraph(b.Lead), w.paragraph(doc.Plain(b.Byline))})
	case *doc.Beside:
		before, after := b.Parted()
		return w.blocks(slices.Concat(before, b.Side, after))
	case *doc.Paragraph:
		return w.paragraph(b.Text)
	case *doc.List:
		return w.list(b)
	case *doc.Note:
		return prefixed(joined([]string{w.paragraph(doc.Styled(b.Label, doc.Bold)), w.blocks(b.Blocks)}), "> ", "> ")
	case *doc.Code:
		fence := "```" + fenceFor(b.Text)[1:]
		return fence + b.Language + "\n" + b.Text + "\n" + fence
	case *doc.Rule:
		return "***"
	case *doc.Figure:
		return joined([]string{w.paragraph(b.Title.With(doc.Bold)), w.drawing(b), w.paragraph(b.Caption)})
	case *doc.Image:
		return joined([]string{w.image(b), w.paragraph(b.Caption)})
	case *doc.Answer:
		if len(b.Solution) > 0 {
			return w.paragraph(b.Solution)
		}
		return strings.TrimSuffix(strings.Repeat(blankLine(60)+"\n\n", b.Lines), "\n\n")
	case *doc.Fields:
		return w.fields(b)
	case *doc.Reveal:
		return joined([]string{"<details><summary>" + html.EscapeString(b.Label) + "</summary>", w.blocks(b.Blocks), "</details>"})
	case *doc.Grid:
		return w.grid(b)
	case *doc.Table:
		return w.table(b)
	case *doc.PageBreak, *doc.PaperOnly, *doc.Game, *doc.Shelf: // Markdown is not paper, and runs no script
		return ""
	}
	panic(doc.Unhandled(block))
}

func (w *writer) heading(h *doc.Heading) string {
	number := ""
	if h.Number != 0 {
		number = strconv.Itoa(h.Number) + ". "
	}
	return joined([]string{strings.Repeat("#", h.Level) + " " + number + w.inline(h.Text), w.paragraph(h.Aside)})
}

func blankLine(length int) string { return strings.Repeat(`\_`, length) }

func (w *writer) fields(b *doc.Fields) string {
	parts := make([]string, len(b.Fields))
	for i, field := range b.Fields {
		value := w.inline(doc.Styled(field.Value, doc.Bold))
		if value == "" {
			value = blankLine(12 * field.Share)
		}
		parts[i] = escape(field.Label) + " " + value
	}
	return strings.Join(parts, " &emsp; ")
}

// picture gives the address of a file, and writes it if it is new.
func (w *writer) picture(extension string, data []byte) string {
	digest := sha256.Sum256(data)
	name, known := w.names[digest]
	folder := w.document.Name + "-figures"
	if !known {
		name = fmt.Sprintf("%02d.%s", len(w.pictures)+1, extension)
		w.names[digest] = name
		w.pictures = append(w.pictures, doc.File{Name: folder + "/" + name})
		w.fail(doc.File{Name: folder + "/" + name, Data: data}.WriteInto(w.folder))
	}
	return url.PathEscape(path.Base(folder)) + "/" + name
}

func shown(alt, address string) string { return "![" + escape(alt) + "](" + address + ")" }

func (w *writer) image(image *doc.Image) string { return shown(image.Alt, w.imageAddress(image)) }

func (w *writer) imageAddress(image *doc.Image) string {
	data, extension, err := svg.ImageFile(image)
	w.fail(err)
	return w.picture(extension, data)
}

func (w *writer) drawing(figure *doc.Figure) string {
	data, err := svg.File(figure)
	w.fail(err)
	return shown(figure.Alt, w.picture("svg", data))
}

func (w *writer) list(list *doc.List) string {
	items := make([]string, len(list.Items))
	gap := "\n"
	for i, item := range list.Items {
		marker := "- "
		if list.Numbered {
			marker = list.Marker(i) + " "
		}
		if len(item) > 1 {
			gap = "\n\n"
		}
		items[i] = prefixed(w.blocks(item), marker, strings.Repeat(" ", len(marker)))
	}
	return strings.Join(items, gap)
}

func prefixed(text, first, rest string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		prefix := rest
		if i == 0 {
			prefix = first
		}
		lines[i] = prefix + line
		if line == "" {
			lines[i] = strings.TrimRight(prefix, " ")
		}
	}
	return strings.Join(lines, "\n")
}

// grid sets figures side by side in tables, under their captions. Other cells follow one another.
func (w *writer) grid(grid *doc.Grid) string {
	var parts []string
	figures := grid.Figures()
	if len(figures) < 2 {
		for _, cell := range grid.Cells {
			parts = append(parts, w.blocks(cell))
		}
		return joined(parts)
	}
	for start := 0; start < len(figures); start += grid.Columns {
		var captions, pictures []string
		for _, figure := range figures[start:min(start+grid.Columns, len(figures))] {
			captions = append(captions, w.cell(titleAndCaption(figure)))
			pictures = append(pictures, w.drawing(figure))
		}
		parts = append(parts, row(captions)+"\n|"+strings.Repeat(":-:|", len(captions))+"\n"+row(pictures))
	}
	return joined(parts)
}

func titleAndCaption(figure *doc.Figure) doc.Text {
	text := figure.Title.With(doc.Bold)
	if len(text) > 0 && len(figure.Caption) > 0 {
		text = append(text, doc.Span{Text: "\n"})
	}
	return append(text, figure.Caption...)
}

func row(cells []string) string { return "| " + strings.Join(cells, " | ") + " |" }

func (w *writer) table(t *doc.Table) string {
	line := func(texts []doc.Text) string {
		cells := make([]string, len(t.Columns))
		for i, text := range texts {
			cells[i] = w.cell(text)
		}
		return row(cells)
	}
	rule := "|"
	for _, column := range t.Columns {
		rule += map[doc.Align]string{doc.Left: ":--|", doc.Centre: ":-:|", doc.Right: "--:|"}[column.Align]
	}
	lines := []string{line(t.Head), rule}
	for _, r := range t.Rows {
		cells := slices.Clone(r.Cells)
		if len(r.Note) > 0 {
			cells[0] = slices.Concat(cells[0], doc.Plain(" ("), r.Note, doc.Plain(")"))
		}
		lines = append(lines, line(cells))
	}
	return strings.Join(lines, "\n")
}
