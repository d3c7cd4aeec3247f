package html

import (
	"strings"

	"printkit/internal/doc"
)

var (
	tableClasses = map[doc.Ruling]string{doc.Reading: "reading", doc.Writing: "writing", doc.Compact: "compact"}
	alignClasses = map[doc.Align]string{doc.Left: "", doc.Centre: "centre", doc.Right: "right"}
)

// classAttribute lists the names that are not empty.
func classAttribute(names ...string) string {
	if list := strings.Join(strings.Fields(strings.Join(names, " ")), " "); list != "" {
		return ` class="` + list + `"`
	}
	return ""
}

func only(name string, applies bool) string {
	if applies {
		return name
	}
	return ""
}

func (w *writer) table(table *doc.Table) {
	// A table wider than a phone scrolls, and so must be within reach of the keyboard.
	w.printf("<div class=\"scroll\" tabindex=\"0\"><table class=\"%s\">\n", tableClasses[table.Ruling])
	if table.Head != nil {
		w.printf("<thead><tr>")
		for i, words := range table.Head {
			w.cell(table.Columns[i], "col", words, nil)
		}
		w.printf("</tr></thead>\n")
	}
	w.printf("<tbody>\n")
	for _, row := range table.Rows {
		w.printf("<tr%s>", classAttribute(only("ruled", row.Ruled), only("asked", row.Asked), only("boxed-result", row.Boxed)))
		for i, words := range row.Cells {
			if i == 0 && table.RowHeaders {
				w.cell(table.Columns[i], "row", words, row.Note)
			} else {
				w.cell(table.Columns[i], "", words, nil)
			}
		}
		w.printf("</tr>\n")
	}
	w.printf("</tbody></table></div>\n")
}

// cell is a header if it has a scope, and words.
func (w *writer) cell(column doc.Column, scope string, words, note doc.Text) {
	attributes := classAttribute(
		alignClasses[column.Align],
		only("second", scope == "col" && column.Ink == doc.Second),
		only("result", column.Result),
	)
	attributes += w.dir(words)
	switch {
	case scope == "" || len(words) == 0:
		w.printf("<td%s>%s</td>", attributes, inline(words))
	case len(note) > 0:
		w.printf("<th scope=\"%s\"%s>%s <small>%s</small></th>", scope, attributes, inline(words), inline(note))
	default:
		w.printf("<th scope=\"%s\"%s>%s</th>", scope, attributes, inline(words))
	}
}
