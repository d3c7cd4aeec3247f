package render

import (
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"printkit/internal/doc"
	"printkit/internal/testtool"
	"printkit/internal/testtool/doctext"
)

const one, two, three = "אחת", "שתיים", "שלוש"

var hebrew = doc.Text{{Text: one + " "}, {Text: two, Style: doc.Bold}, {Text: " " + three}}

func fileOf(t *testing.T, format doc.Format, blocks ...doc.Block) []byte {
	t.Helper()
	document := doctext.Document(t, "[]").Holding(doc.Section{Blocks: blocks})
	files, err := Files(t.Context(), &document, format)
	if err != nil {
		t.Fatal(err)
	}
	return files[0].Data
}

func readBack(t *testing.T, option string, blocks ...doc.Block) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "page.pdf")
	if err := os.WriteFile(path, fileOf(t, doc.PDF, blocks...), 0o600); err != nil {
		t.Fatal(err)
	}
	return string(testtool.Run(t, "pdftotext", option, path, "-"))
}

func TestRightToLeftTextReadsBackInOrder(t *testing.T) {
	marks := regexp.MustCompile(`[ \x{202a}-\x{202c}]`) // poppler adds these marks, and moves a space across a change of direction
	for _, paragraph := range []doc.Text{hebrew, doc.Plain("اقلب العملة (الأولى) الآن"), doc.Plain("say " + one + " " + two + " again")} {
		got := readBack(t, "-nopgbrk", &doc.Paragraph{Text: paragraph})
		if !strings.Contains(marks.ReplaceAllString(got, ""), marks.ReplaceAllString(paragraph.String(), "")) {
			t.Errorf("%q reads back as %q", paragraph, got)
		}
	}
}

func TestARightToLeftParagraphStartsAtTheRightEdge(t *testing.T) {
	var long doc.Text
	for range 20 {
		long = append(long, doc.Span{Text: one + " "}, doc.Span{Text: two + " ", Style: doc.Bold})
	}
	boxes := readBack(t, "-bbox-layout", &doc.Heading{Level: 1, Text: hebrew}, &doc.Paragraph{Text: long})
	lines := regexp.MustCompile(`<line [^>]*xMax="([\d.]+)"[^>]*>\s*<word[^>]*>\p{Hebrew}`).FindAllStringSubmatch(boxes, -1)
	if len(lines) < 3 {
		t.Fatalf("only %d lines", len(lines))
	}
	for _, line := range lines {
		if right, _ := strconv.ParseFloat(line[1], 64); math.Abs(right-(196*doc.MM).Points()) > 0.5 {
			t.Errorf("a line starts at %.1f pt, and not 14 mm from the edge of A4", right)
		}
	}
}

func TestHTMLNamesTheDirection(t *testing.T) {
	word := doc.Plain(one)
	label := doc.Label{Text: one + "!", Size: 4, Ink: doc.Black}
	figure := &doc.Figure{Caption: word, Drawing: doc.Drawing{Layers: []*doc.Layer{{Shapes: []doc.Shape{label}}}}}
	page := string(fileOf(t, doc.HTML,
		&doc.Heading{Level: 1, Text: word},
		&doc.Paragraph{Text: word},
		&doc.Paragraph{Text: doc.Plain("say " + one)},
		&doc.List{Items: [][]doc.Block{{&doc.Paragraph{Text: word}, &doc.Paragraph{Text: doc.Plain("inside")}, figure}}},
		&doc.Table{Columns: make([]doc.Column, 2), Rows: []doc.Row{{Cells: []doc.Text{word, doc.Plain("1")}}}},
	))
	for _, want := range []string{
		`<h1 id="[^"]*" dir="rtl">`, `<p dir="rtl">`, `<p>say`, `<li dir="rtl"[^>]*>\n<p>\p{Hebrew}`, `<p dir="ltr">inside`,
		`<div dir="ltr">\n<figure>`, `<text [^>]* direction="rtl" text-anchor="end">`, `<figcaption dir="rtl">`, `<td dir="rtl">`, `<td>1`,
	} {
		if !regexp.MustCompile(want).MatchString(page) {
			t.Errorf("nothing matches %s", want)
		}
	}
}

func TestAShapedGlyphIsStoredOnce(t *testing.T) {
	label := doc.Label{At: doc.Pos(5, 5), Text: three, Size: 4, Ink: doc.Black}
	layer := &doc.Layer{Shared: true, Shapes: []doc.Shape{label}}
	figure := &doc.Figure{Alt: "a word", Drawing: doc.Drawing{Size: doc.Size{W: 30, H: 10}, Layers: []*doc.Layer{layer}}}
	if got := readBack(t, "-nopgbrk", figure); !strings.Contains(got, three) {
		t.Errorf("a label reads back as %q", got)
	}
	const letters, layers = 3, 1
	file := fileOf(t, doc.PDF, figure, &doc.Paragraph{Text: doc.Plain(strings.Repeat(three+" ", 100))})
	if forms := strings.Count(string(file), "/Subtype/Form"); forms != letters+layers {
		t.Errorf("%d forms", forms)
	}
}
