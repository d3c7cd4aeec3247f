package workbook

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"printkit/internal/roster"
	"printkit/internal/testtool"
)

func succeeds(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func classIn(data []byte, options roster.Options) (string, error) {
	options.Workbooks = Read
	list, err := roster.Read("class.xlsx", data, options)
	return strings.Join(list.Names(), "/"), err
}

// written has excelize write tabs, each given as its name and then its rows, with bars between the cells.
func written(t testing.TB, change func(*excelize.File) error, tabs ...[]string) []byte {
	t.Helper()
	book := excelize.NewFile()
	succeeds(t, book.SetSheetName("Sheet1", tabs[0][0]))
	for _, tab := range tabs {
		_, err := book.NewSheet(tab[0])
		succeeds(t, err)
		for i, line := range tab[1:] {
			if line != "" {
				succeeds(t, book.SetSheetRow(tab[0], fmt.Sprint("A", i+1), new(strings.Split(line, "|"))))
			}
		}
	}
	if change != nil {
		succeeds(t, change(book))
	}
	buffer, err := book.WriteToBuffer()
	succeeds(t, err)
	return buffer.Bytes()
}

// packed is a workbook of one tab, from that tab's XML.
func packed(t testing.TB, name, rows string) []byte {
	t.Helper()
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	for path, text := range map[string]string{
		"xl/workbook.xml":            `<workbook xmlns:r="r"><sheets><sheet name="` + name + `" r:id="a"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="x/worksheet" Target="/xl/Tab.xml"/></Relationships>`,
		"xl/Tab.xml":                 `<x:worksheet xmlns:x="x"><x:sheetData>` + rows + `</x:sheetData></x:worksheet>`,
	} {
		part, err := archive.Create(path)
		succeeds(t, err)
		_, err = part.Write([]byte(text))
		succeeds(t, err)
	}
	succeeds(t, archive.Close())
	return buffer.Bytes()
}

const annsRow = `<row><c t="inlineStr"><is><r><t>Ann_x0020_</t></r><r><t>Lee</t></r><rPh><t>an</t></rPh></is></c></row>`

func TestSampleWorkbooks(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.xlsx")
	if len(files) < 3 {
		t.Fatalf("%d samples", len(files))
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		want, err2 := os.ReadFile(strings.TrimSuffix(file, "xlsx") + "expected")
		succeeds(t, err, err2)
		got, err := classIn(data, roster.Options{})
		if question, asks := errors.AsType[*roster.Question](err); asks && strings.Contains(file, "unclear-") {
			got, err = classIn(data, roster.Options{}.With(question.Answers[1]))
		}
		if got != strings.ReplaceAll(strings.TrimSpace(string(want)), "\n", "/") {
			t.Errorf("%s: %q, %v", file, got, err)
		}
	}
}

func TestWhatIsHiddenOrMerged(t *testing.T) {
	for name, c := range map[string]struct {
		rows        []string
		change      func(*excelize.File) error
		class, want string
	}{
		"a hidden first row that is not row 1": {[]string{"", "", "Di Wu", "Ann Lee", "Bo Ray"},
			func(b *excelize.File) error { return b.SetRowVisible("A", 3, false) }, "", "Ann Lee/Bo Ray"},
		"a hidden column": {[]string{"Name|Name", "Di Wu|Ann Lee"},
			func(b *excelize.File) error { return b.SetColVisible("A", "A", false) }, "", "Ann Lee"},
		"a class merged downwards": {[]string{"Class|Name", "8A|Di Wu", "8B|Ann Lee", "|Bo Ray"},
			func(b *excelize.File) error { return b.MergeCell("A", "A3", "A4") }, "8B", "Ann Lee/Bo Ray"},
		"a name merged downwards": {[]string{"Name|Mark", "Ann Lee|1", "|2", "Bo Ray|3"},
			func(b *excelize.File) error { return b.MergeCell("A", "A2", "A3") }, "", "Ann Lee/Bo Ray"},
		"a header of two rows": {[]string{"No|Name||Mark", "|Last|First", "1|Lee|Ann|3"},
			func(b *excelize.File) error {
				return errors.Join(b.MergeCell("A", "A1", "A2"), b.MergeCell("A", "B1", "C1"), b.MergeCell("A", "D1", "D2"))
			}, "", "Ann Lee"},
		"lines in a cell": {[]string{"Name", "Ann Lee\nBo Ray", "Cy Fox\nADHD", "Di\nWu"}, nil, "", "Ann Lee/Bo Ray/Cy Fox/Di Wu"},
	} {
		got, err := classIn(written(t, c.change, append([]string{"A"}, c.rows...)), roster.Options{Class: c.class})
		if got != c.want {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
}

func TestSeveralTabs(t *testing.T) {
	first, second := []string{"Class 8A", "Name", "Ann Lee"}, []string{"Class 8B", "Bo Ray", "Cy Fox"}
	notes, again := []string{"Notes", "Please do not sort this list"}, []string{"Marks", "Name|Mark", "Ann Lee|7"}
	both := written(t, nil, notes, first, second)
	_, err := classIn(both, roster.Options{})
	question, asks := errors.AsType[*roster.Question](err)
	isSecond := func(a roster.Answer) bool { return a.Value == "Class 8B" && a.Count == 2 }
	if !asks || len(question.Answers) != 2 || !slices.ContainsFunc(question.Answers, isSecond) {
		t.Errorf("two lists: %v", err)
	}
	for _, options := range []roster.Options{{Tab: "class 8b"}, {Tab: "3"}, {Class: "8B"}} {
		if got, err := classIn(both, options); got != "Bo Ray/Cy Fox" {
			t.Errorf("%+v: %q, %v", options, got, err)
		}
	}
	hide := func(b *excelize.File) error { return b.SetSheetVisible("Class 8B", false) }
	if got, err := classIn(written(t, hide, notes, first, second, again), roster.Options{}); got != "Ann Lee" {
		t.Errorf("one list, twice: %q, %v", got, err)
	}
	if _, err := classIn(both, roster.Options{Tab: "9C"}); err == nil || !strings.Contains(err.Error(), `--tab "Class 8A"`) {
		t.Errorf("no such tab: %v", err)
	}
}

func TestEmptyRowsAndALongNameDoNoHarm(t *testing.T) {
	empty := strings.Repeat(`<row><c s="1"/></row>`, 3*roster.MaxRows) + `<row r="1048576"/>`
	if got, err := classIn(packed(t, strings.Repeat("Year 8 ", 6), annsRow+empty), roster.Options{}); got != "Ann Lee" {
		t.Errorf("%q, %v", got, err)
	}
}

func TestBadWorkbooksAreRefused(t *testing.T) {
	for rows, want := range map[string]string{
		annsRow + "<row>":                                          "damaged",
		annsRow + `<row r="0"/>`:                                   "damaged",
		`<row><c t="s"><v>7</v></c></row>`:                         "damaged",
		strings.Repeat("<a>", 1000):                                "damaged",
		strings.Repeat(" ", 2*maxElement):                          "too large",
		strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 200): "too large",
	} {
		if _, err := Read(packed(t, "A", rows)); !testtool.Refused(t, err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: %v, want %q", rows, err, want)
		}
	}
}

func FuzzReadTab(f *testing.F) {
	f.Add(annsRow + `<mergeCell ref="A1:B2"/><col min="1" max="2" hidden="1"/>`)
	f.Fuzz(func(t *testing.T, rows string) {
		if got, err := classIn(packed(t, "A", rows), roster.Options{}); !testtool.Refused(t, err) && got == "" {
			t.Error("a list of nobody is accepted")
		}
	})
}
