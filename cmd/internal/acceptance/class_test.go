package acceptance

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"printkit/cmd/internal/host"
	"printkit/internal/testtool"
)

func classOf(size int) (names []string) {
	for i := range size {
		names = append(names, fmt.Sprintf("Lior%c Vale%c", 'a'+i%26, 'a'+i/26))
	}
	return names
}

func listOf(names []string) inputs { return inputs{"class.txt": strings.Join(names, "\n")} }

func TestAClassSetSolvedFromItsPagesMatchesTheKey(t *testing.T) {
	t.Parallel()
	names := classOf(30)
	m := makeWith(t, "worksheet --roster=class.txt --task=mixed", listOf(names))
	checkAgainstKey(m, 64, 120)
	printed, answers := solveAsPrinted(m, 64)
	rows, key, pages := m.answers(), m.text("answers.pdf"), m.pages("worksheet.pdf")
	different := map[string]bool{}
	for i, name := range names {
		want := regexp.QuoteMeta(name + " " + rows[4*i]["code"])
		for j := 4 * i; j < 4*i+4; j++ {
			want += fmt.Sprintf(` %d %06b`, answers[j], printed[j].state())
			different[printed[j].letters()] = true
		}
		if !regexp.MustCompile(want).MatchString(key) {
			t.Errorf("the key lacks the row %s", want)
		}
		for _, p := range pages[2*i : 2*i+2] {
			if !slices.ContainsFunc(p.words, func(w word) bool { return w.text == rows[4*i]["code"] }) {
				t.Errorf("a page of %s lacks the code", name)
			}
		}
	}
	if len(different) != 120 || len(m.pages("answers.pdf")) > 2 {
		t.Errorf("%d different boards, and a key of %d pages", len(different), len(m.pages("answers.pdf")))
	}
	if bookmarks := strings.Count(string(testtool.Run(t, "qpdf", "--json", "--json-key=outlines", m.path("worksheet.pdf"))),
		`"title": "Lior`); bookmarks != 30 {
		t.Errorf("%d bookmarks", bookmarks)
	}

	again := makeFiles(t, "reprint "+rows[28]["code"])
	if reprinted, _ := solveAsPrinted(again, 64); !slices.EqualFunc(
		reprinted,
		printed[28:32],
		func(a, b printedBoard) bool { return a.letters() == b.letters() },
	) {
		t.Error("the reprint has other boards")
	}
}

func TestOtherPupilsKeepTheirSheets(t *testing.T) {
	t.Parallel()
	codes := func(names []string) map[string]string {
		found := map[string]string{}
		for _, row := range makeWith(t, "worksheet --roster=class.txt --format=md", listOf(names)).answers() {
			found[row["name"]] = row["code"]
		}
		return found
	}
	names := classOf(12)
	before := codes(names[:10])
	slices.Reverse(names)
	after := codes(names[:11])
	delete(before, names[11])
	delete(after, names[0])
	delete(after, names[1])
	if len(before) != 9 || !reflect.DeepEqual(before, after) {
		t.Errorf("before: %v\nafter: %v", before, after)
	}
}

func TestPartnersCheckEachOther(t *testing.T) {
	t.Parallel()
	m := makeFiles(t, "worksheet --task=pairs --copies=5 --squares=16")
	checkAgainstKey(m, 16, 20)
	if key := m.text("answers.pdf"); !strings.Contains(key, "encodes for No. 4 and No. 5") || strings.Count(key, "decodes for No. 3") != 2 {
		t.Errorf("the key does not say who works with whom: %s", key)
	}
	printed, answers := solveAsPrinted(m, 16)
	for encoder, decoders := range map[int][]int{0: {1}, 2: {3, 4}} {
		for _, decoder := range decoders {
			for problem := range 4 {
				from, to := printed[4*encoder+problem], printed[4*decoder+problem]
				for square := range from {
					if (from[square].text != to[square].text) != (square == answers[4*encoder+problem]) {
						t.Errorf("sheets %d and %d, problem %d: square %d", encoder+1, decoder+1, problem+1, square)
					}
				}
			}
		}
	}
}

func TestDuplexStartsEachPupilOnAFreshSheet(t *testing.T) {
	t.Parallel()
	pages := makeFiles(t, "worksheet --copies=3 --problems=8 --duplex=long").pages("worksheet.pdf")
	if len(pages) != 12 || len(pages[3].words) != 0 || pages[4].words[0].text != pages[0].words[0].text {
		t.Errorf("%d pages; want three sheets of three pages, each with a blank back", len(pages))
	}
}

var worldNames = []string{"Łucja Ζωή Иванова", "王小明", "محمد عبد الله", "שרה כהן", "प्रिया शर्मा", "김민준", "Ọláolúwa Ẹ́bùn"}

func needWorldFonts(t *testing.T) {
	t.Helper()
	if _, err := host.World().Fonts.Measure(strings.Join(worldNames, " "), 0); err != nil {
		testtool.Missing(t, "fonts for Chinese, Korean and Hindi")
	}
}

func TestEveryNameIsPrintedAndStaysText(t *testing.T) {
	t.Parallel()
	needWorldFonts(t)
	long := strings.TrimSpace(strings.Repeat("Maximiliana von Wolfeschlegelsteinhausen ", 4))
	names := slices.Concat(worldNames, []string{long, "=SUM(A1) *Al* <b>x</b>", "Nobody \U0010FFFD"})
	m := makeWith(t, "worksheet --roster=class.txt --format=pdf,md,html,svg", listOf(names))
	checkFit(m, "worksheet.pdf", 7)
	checkFit(m, "answers.pdf", 7)
	text := strings.Join(strings.Fields(string(testtool.Run(t, "pdftotext", m.path("worksheet.pdf"), "-"))), " ")
	for _, name := range names[:len(names)-1] {
		if !strings.Contains(text, name[:min(len(name), 40)]) {
			t.Errorf("%q cannot be read back", name)
		}
	}
	pictures, pages := m.pictures("worksheet.pdf", 72), m.pages("worksheet.pdf")
	for i, name := range names {
		label := pages[2*i].words[slices.IndexFunc(pages[2*i].words, func(w word) bool { return w.text == "Name" })]
		inked := pictures[2*i].copied(box{label.right + 2, label.top - 1, label.right + 15, label.bottom - 1.5}) > 0.05
		if inked != (i < len(names)-1) {
			t.Errorf("%q: ink on the name line = %v", name, inked)
		}
	}
	if warnings := strings.Join(m.Warnings, "\n"); !strings.Contains(warnings, "row 10: no font") {
		t.Errorf("warnings: %s", warnings)
	}
	for file, want := range map[string]string{
		"worksheet.md": `\*Al\* &lt;b&gt;`, "worksheet.html": "*Al* &lt;b&gt;", "worksheet-17.svg": "*Al* &lt;b&gt;", "answers.csv": ",'=SUM(A1)",
	} {
		if !strings.Contains(m.read(file), want) {
			t.Errorf("%s lacks %s", file, want)
		}
	}
	if !strings.HasPrefix(m.read("answers.csv"), "\uFEFFsheet,") {
		t.Error("answers.csv has no byte order mark for Excel")
	}
}
