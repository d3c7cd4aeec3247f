package layout

import (
	"fmt"
	"strings"
	"testing"

	"printkit/internal/doc"
	"printkit/internal/testtool/cases"
	"printkit/internal/testtool/doctext"
)

func TestCases(t *testing.T) {
	cases.Run(t, func(t *testing.T, input string) (string, error) {
		var out strings.Builder
		err := Pages(t.Context(), nil, doctext.Document(t, input), func(page Page) error {
			describe(&out, page)
			return nil
		})
		return out.String(), err
	})
}

// describe lists what a page shows in reading order, at millimetres from its top left corner. Decoration is marked ~.
func describe(out *strings.Builder, page Page) {
	fmt.Fprintln(out, strings.TrimSpace(fmt.Sprintf("page %.0f x %.0f %s", page.Size.W, page.Size.H, page.Bookmark)))
	page.Walk(func(item Item, offset doc.Point, decoration bool) {
		show := func(at doc.Point, format string, values ...any) {
			mark := map[bool]string{false: " ", true: "~"}[decoration]
			fmt.Fprintf(out, "%s %5.1f %5.1f  %s\n", mark, at.X+offset.X, at.Y+offset.Y, fmt.Sprintf(format, values...))
		}
		switch it := item.(type) {
		case Text:
			show(it.At, "%.3gpt %q", it.Size.Points(), it.Run.Text)
		case Art:
			scale := doc.Length(it.Scale)
			show(it.At, "art %.1f x %.1f, turned %d", it.Drawing.Size.W*scale, it.Drawing.Size.H*scale, it.Turn)
		case Picture:
			show(doc.Pos(it.Rect.X, it.Rect.Y), "picture %.1f x %.1f", it.Rect.W, it.Rect.H)
		case Group, Ornament, Open, Close: // the writers' cases show rules and structure
		}
	})
}
