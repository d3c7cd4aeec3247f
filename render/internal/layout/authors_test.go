package layout

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"printkit/internal/doc"
	"printkit/internal/text"
)

// placedText is a run with its place in a document.
type placedText struct {
	At   doc.Point
	Run  text.Run
	Note int
	page int
}

// textsOf lists the runs of a page of prose in reading order, and wants each inside the frame.
func textsOf(t *testing.T, setup doc.Setup, blocks ...doc.Block) []placedText {
	t.Helper()
	document := doc.Document{Prose: true, Setup: setup, PageLabel: func(int, int) string { return "" }}.Holding(doc.Section{Blocks: blocks})
	frame := styleFor(setup).frame.Inset(-0.01)
	var texts []placedText
	number := 0
	err := Pages(t.Context(), nil, &document, func(page Page) error {
		number++
		page.Walk(func(item Item, offset doc.Point, decoration bool) {
			if text, is := item.(Text); is && !decoration {
				text.At = text.At.Add(offset)
				if !frame.Holds(doc.Area(text.At.X, text.At.Y, text.Run.Width.At(text.Size)-text.Size/2, 0)) {
					t.Errorf("%q leaves the frame of page %d", text.Run.Text, number)
				}
				texts = append(texts, placedText{text.At, text.Run, text.Note, number})
			}
		})
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return texts
}

func placeOf(t *testing.T, texts []placedText, word string) placedText {
	t.Helper()
	i := slices.IndexFunc(texts, func(text placedText) bool { return slices.Contains(strings.Fields(text.Run.Text), word) })
	if i < 0 {
		t.Fatalf("%q is not printed", word)
	}
	return texts[i]
}

func saying(words string) *doc.Paragraph { return &doc.Paragraph{Text: doc.Plain(words)} }

func withNote(words, note string) *doc.Paragraph {
	return &doc.Paragraph{Text: append(doc.Plain(words), doc.InsetSpan(&doc.Footnote{Blocks: []doc.Block{saying(note)}}, "*"))}
}

var easedSetups = []doc.Setup{{Paper: doc.A4}, {Paper: doc.A5, LargePrint: true}, {Paper: doc.A4, Spaced: true}}

func TestAFootnoteStandsUnderTheTextOfItsMarksPage(t *testing.T) {
	const count = 60
	var blocks []doc.Block
	for i := range count {
		paragraph := withNote(strings.Repeat("text ", i*7%90), fmt.Sprint("note", i, strings.Repeat(" small", i*5%14), " small"))
		blocks = append(blocks, paragraph)
	}
	for _, setup := range easedSetups {
		texts := textsOf(t, setup, blocks...)
		for i := range count {
			note := placeOf(t, texts, fmt.Sprint("note", i))
			for _, text := range texts {
				if text.Note == i+1 && text.page != note.page {
					t.Errorf("%v: note %d is on page %d, its mark on %d", setup, i+1, note.page, text.page)
				}
				isBody := text.Note > 0 || strings.Contains(text.Run.Text, "text")
				if isBody && text.page == note.page && text.At.Y > note.At.Y-footGap {
					t.Fatalf("%v: the text of page %d runs into note %d", setup, note.page, i+1)
				}
			}
		}
	}
}

func TestNotesTooLongForTheFootOfAPageStandAtTheEnd(t *testing.T) {
	texts := textsOf(t, doc.Setup{Paper: doc.A5}, withNote("a", "first"), withNote("b", strings.Repeat("long ", 2000)+"last"),
		&doc.PageBreak{}, saying("end"))
	if end := placeOf(t, texts, "end"); placeOf(t, texts, "first").page != end.page || placeOf(t, texts, "last").page <= end.page {
		t.Error("the notes do not follow the text")
	}
}

func TestAnAuthorsTableIsPrintedWholeAtAnyWidth(t *testing.T) {
	const columns = 40
	table := &doc.Table{AnyWidth: true, Columns: make([]doc.Column, columns), Rows: make([]doc.Row, 2)}
	for i := range columns {
		table.Head = append(table.Head, doc.Plain(fmt.Sprint("head", i)))
		for r := range table.Rows {
			table.Rows[r].Cells = append(table.Rows[r].Cells, doc.Plain(fmt.Sprint("r", r, "c", i)))
		}
	}
	table.Rows[1].Cells[7] = doc.Plain("r1c7 " + strings.Repeat("more ", 1500) + "last")
	for _, setup := range easedSetups {
		texts := textsOf(t, setup, &doc.List{Items: [][]doc.Block{{&doc.Note{Blocks: []doc.Block{table}}}}})
		placeOf(t, texts, "last")
		for i := range columns {
			head, cell := placeOf(t, texts, fmt.Sprint("head", i)), placeOf(t, texts, fmt.Sprint("r1c", i))
			named := func(name placedText) bool {
				return name.Run.Text == "r1c0" && name.page == cell.page && name.At.Y == cell.At.Y
			}
			if head.At.X != cell.At.X || !setup.LargePrint && !slices.ContainsFunc(texts, named) {
				t.Errorf("%v: the cell of column %d lacks its head, or the name of its row", setup, i)
			}
		}
	}
}

func TestAStackedSideComesBeforeTheNextHeading(t *testing.T) {
	heading := func(words string) doc.Block { return &doc.Heading{Level: 2, Text: doc.Plain(words)} }
	beside := &doc.Beside{Side: []doc.Block{saying("d")}}
	beside.Text = []doc.Block{heading("a"), heading("b"), saying("c"), heading("e"), saying("f")}
	for _, setup := range []doc.Setup{{Paper: doc.A5}, {Paper: doc.A4, LargePrint: true}, {Paper: doc.A4, Spaced: true}} {
		texts := textsOf(t, setup, beside)
		var order string
		for _, text := range texts {
			order += text.Run.Text
		}
		if order != "abcdef" || texts[3].At.X != texts[2].At.X {
			t.Errorf("%v: the order is %s", setup, order)
		}
	}
}

func TestALongBlankRunsOnAcrossLines(t *testing.T) {
	line := append(doc.Plain("Why? "), doc.InsetSpan(&doc.WritingLine{}, strings.Repeat("_", 200)))
	texts := textsOf(t, doc.Setup{Paper: doc.A5}, &doc.Paragraph{Text: line})
	var all string
	for _, text := range texts {
		all += text.Run.Text
	}
	if all != line.String() || texts[1].At.Y != texts[0].At.Y {
		t.Errorf("the blank does not start after its words, or is not whole: %s", all)
	}
}
