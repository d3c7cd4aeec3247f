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
		w := NewWriter(nil, document)
		if err := layout.Pages(t.Context(), nil, document, w.Add); err != nil {
			return "", err
		}
		var file strings.Builder
		if err := w.Finish(&file); err != nil {
			return "", err
		}
		return read(t, file.String()).describe(), nil
	})
}

func TestPagesThatWaitOutsideFpdfGiveTheSameFile(t *testing.T) {
	document := doctext.Document(t, "[Paragraph: {Text: one}, PageBreak: {}, Paragraph: {Text: two}]")
	written := func(held int) (file string, secondWaited bool) {
		w := NewWriter(nil, document)
		w.inFpdf = held
		var out strings.Builder
		if err := cmp.Or(layout.Pages(t.Context(), nil, document, w.Add), w.Finish(&out)); err != nil {
			t.Fatal(err)
		}
		return out.String(), w.pages[1].aside != nil
	}
	short, shortWaited := written(0)
	long, longWaited := written(mostInFpdf)
	if short != long || shortWaited || !longWaited {
		t.Errorf("the files are equal: %t; a page waited in the short one: %t, in the long one: %t", short == long, shortWaited, longWaited)
	}
}
