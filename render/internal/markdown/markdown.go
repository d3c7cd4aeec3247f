// Package markdown writes a document as GitHub Markdown, with its figures in a folder beside it.
package markdown

import (
	"context"
	"fmt"
	"html"
	"net/url"
	"path"
	"strconv"
	"strings"

	"printkit/internal/doc"
	"printkit/render/internal/svg"
)

type writer struct {
	document *doc.Document
	pictures []doc.File
	names    map[string]string // of pictures, by content, so that each is written once
}

// Files writes the text first, and then its pictures.
func Files(ctx context.Context, document *doc.Document) ([]doc.File, error) {
	w := writer{document: document, names: map[string]string{}}
	var sections []string
	for section := range document.Sections {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		parts := []string{paragraph(doc.Plain(document.Header)), w.blocks(section.Blocks)}
		if section.Deck != nil {
			parts = append(parts, w.block(&doc.Heading{Level: 1, Text: doc.Plain(document.Title)}))
			for _, figure := range section.Deck.Figures() {
				parts = append(parts, w.block(figure))
			}
		}
		sections = append(sections, joined(append(parts, paragraph(doc.Plain(section.Footer)))))
	}
	text := doc.File{Name: document.Name + ".md", Data: []byte(strings.Join(sections, "\n\n---\n\n") + "\n")}
	return append([]doc.File{text}, w.pictures...), nil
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
		parts[i] = w.block(block)
	}
	return joined(parts)
}

func (w *writer) block(block doc.Block) string {
	switch b := block.(type) {
	case *doc.Heading:
		return strings.Repeat("#", b.Level) + " " + inline(b.Text)
	case *doc.Paragraph:
		return paragraph(b.Text)
	case *doc.List:
		return w.list(b)
	case *doc.Note:
		return prefixed(w.blocks(b.Blocks), "> ", "> ")
	case *doc.Code:
		fence := "```" + fenceFor(b.Text)[1:]
		return fence + "\n" + b.Text + "\n" + fence
	case *doc.Rule:
		return "***"
	case *doc.Figure:
		return joined([]string{w.picture(b.Alt, "svg", svg.File(b)), paragraph(b.Caption)})
	case *doc.Image:
		return joined([]string{w.picture(b.Alt, string(b.Kind), b.Data), paragraph(b.Caption)})
	case *doc.Answer:
		if len(b.Solution) > 0 {
			return paragraph(b.Solution)
		}
		return strings.TrimSuffix(strings.Repeat(blankLine(60)+"\n\n", b.Lines), "\n\n")
	case *doc.Fields:
		return fields(b)
	case *doc.Reveal:
		return joined([]string{"<details><summary>" + html.EscapeString(b.Label) + "</summary>", w.blocks(b.Blocks), "</details>"})
	case *doc.Grid:
		return w.grid(b)
	case *doc.Table:
		return table(b)
	}
	return ""
}

func blankLine(length int) string { return strings.Repeat(`\_`, length) }

func fields(b *doc.Fields) string {
	parts := make([]string, len(b.Fields))
	for i, field := range b.Fields {
		value := inline(doc.Styled(field.Value, doc.Bold))
		if value == "" {
			value = blankLine(12 * field.Share)
		}
		parts[i] = escape(field.Label) + " " + value
	}
	return strings.Join(parts, " &emsp; ")
}

func (w *writer) picture(alt, extension string, data []byte) string {
	name, known := w.names[string(data)]
	folder := w.document.Name + "-figures"
	if !known {
		name = fmt.Sprintf("%02d.%s", len(w.pictures)+1, extension)
		w.names[string(data)] = name
		w.pictures = append(w.pictures, doc.File{Name: folder + "/" + name, Data: data})
	}
	return "![" + escape(alt) + "](" + url.PathEscape(path.Base(folder)) + "/" + name + ")"
}

func (w *writer) list(list *doc.List) string {
	items := make([]string, len(list.Items))
	gap := "\n"
	for i, item := range list.Items {
		marker := "- "
		if list.Numbered {
			marker = strconv.Itoa(list.Start+i) + ". "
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
		if lines[i] = prefix + line; line == "" {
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
			captions = append(captions, cell(figure.Caption))
			pictures = append(pictures, w.picture(figure.Alt, "svg", svg.File(figure)))
		}
		parts = append(parts, row(captions)+"\n|"+strings.Repeat(":-:|", len(captions))+"\n"+row(pictures))
	}
	return joined(parts)
}

func row(cells []string) string { return "| " + strings.Join(cells, " | ") + " |" }

func table(t *doc.Table) string {
	line := func(texts []doc.Text) string {
		cells := make([]string, len(t.Columns))
		for i, text := range texts {
			cells[i] = cell(text)
		}
		return row(cells)
	}
	rule := "|"
	for _, column := range t.Columns {
		rule += [...]string{doc.Left: ":--|", doc.Centre: ":-:|", doc.Right: "--:|"}[column.Align]
	}
	lines := []string{line(t.Head), rule}
	for _, r := range t.Rows {
		lines = append(lines, line(r.Cells))
	}
	return strings.Join(lines, "\n")
}
