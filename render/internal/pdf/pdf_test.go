package pdf

import (
	"cmp"
	"strings"
	"testing"

	"printkit/internal/testtool/cases"
	"printkit/internal/testtool/doctext"
	"printkit/render/internal/layout"
)

// The cases show a page's operators with one marked stretch to a line, and the tags with the numbers of their stretches.
func TestCases(t *testing.T) {
	cases.Run(t, func(t *testing.T, input string) (string, error) {
		document := doctext.Document(t, input)
		var file strings.Builder
		w := NewWriter(&file, nil, document)
		if err := layout.Pages(t.Context(), nil, document, w.Add); err != nil {
			return "", err
		}
		if err := w.Finish(); err != nil {
			return "", err
		}
		return read(t, file.String()).describe(), nil
	})
}

func TestPagesAreTheSameWhereverTheyWait(t *testing.T) {
	document := doctext.Document(t, "[Paragraph: {Text: one}, PageBreak: {}, Paragraph: {Text: two}]")
	written := func(contentBefore int64) (file string, second pageRecord) {
		var out strings.Builder
		w := NewWriter(&out, nil, document)
		w.content = contentBefore
		if err := cmp.Or(layout.Pages(t.Context(), nil, document, w.Add), w.Finish()); err != nil {
			t.Fatal(err)
		}
		return out.String(), w.pages[1]
	}
	short, _ := written(0)
	if long, second := written(mostInFpdf); long != short || second.aside == nil {
		t.Errorf("a page outside fpdf changes the file, or was not kept there: %+v", second)
	}
	if huge, second := written(mostWaiting); read(t, huge).describe() != read(t, short).describe() || second.offset == 0 {
		t.Errorf("a page that is written at once reads differently, or waited: %+v", second)
	}
}
