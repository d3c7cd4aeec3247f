package acceptance

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"printkit/cmd/internal/host"
	"printkit/internal/option"
	"printkit/internal/testtool"
)

const mixedClass = `Name;Niveau;Squares;Language;Print
Ada Okafor;;;;
Bo Li;GUIDÉ;4x4;Deutsch;
Cy Day;Reto;16;es-MX;Großdruck
Di Fox;standard;-;FRENCH;spaced
`

// sheetsOf parts a class's pages by the code at their foot, in the order of the pile.
func sheetsOf(m made, codes []string) [][]page {
	sheets := make([][]page, len(codes))
	last := 0
	for _, p := range m.pages("worksheet.pdf") {
		at := slices.IndexFunc(codes, func(code string) bool {
			return slices.ContainsFunc(p.words, func(w word) bool { return w.text == code })
		})
		if at < last {
			m.Fatalf("a page of sheet %d comes after sheet %d", at+1, last+1)
		}
		sheets[at], last = append(sheets[at], p), at
	}
	return sheets
}

func TestAMixedClassIsOnePileWithOneKey(t *testing.T) {
	t.Parallel()
	m := makeWith(t, "worksheet --roster=class.csv --per-pupil=level,squares,lang,print --task=decode", inputs{"class.csv": mixedClass})
	rows := m.answers()
	sheets := sheetsOf(m, []string{rows[0]["code"], rows[4]["code"], rows[8]["code"], rows[12]["code"]})
	for i, want := range []struct {
		name, level, lang, heads, tails string
		squares                         int
		large                           bool
	}{
		{"Ada Okafor", "standard", "en", "H", "T", 64, false}, {"Bo Li", "guided", "de", "K", "Z", 16, false},
		{"Cy Day", "challenge", "es", "C", "X", 16, true}, {"Di Fox", "standard", "fr", "F", "P", 64, false},
	} {
		row, lowest := rows[4*i], 99.0
		if row["name"] != want.name || row["level"] != want.level || row["lang"] != want.lang {
			t.Errorf("the row of %s is %v", want.name, row)
		}
		if !strings.Contains(m.text("answers.pdf"), want.name+" "+row["code"]) {
			t.Errorf("the key lacks %s", want.name)
		}
		for _, p := range sheets[i] {
			for _, w := range p.words {
				lowest = min(lowest, w.height())
			}
		}
		if isLarge := lowest > 17*mmPerPoint; isLarge != want.large {
			t.Errorf("the smallest word of %s is %.1f mm high", want.name, lowest)
		}
		printed := boardsOf(sheets[i], want.squares, want.heads, want.tails)
		if len(printed) < 4 {
			t.Fatalf("%s has %d boards of %d squares", want.name, len(printed), want.squares)
		}
		for j, board := range printed[len(printed)-4:] {
			if got := rows[4*i+j].number("answer"); got != board.state() {
				t.Errorf("%s, problem %d: the key says %d, and the page %d", want.name, j+1, got, board.state())
			}
		}
	}
	need := regexp.MustCompile(`(?i)guid|standard|challenge|\breto\b|knifflig|mit Hilfe|niveau|large print|spaced|großdruck`)
	if found := need.FindString(m.text("worksheet.pdf")); found != "" {
		t.Errorf("a sheet says %q", found)
	}
	if !strings.Contains(m.text("answers.pdf"), "guided, 4 × 4, de") {
		t.Error("the key does not say how the sheets differ")
	}
}

func TestOnlyTheColumnsThatAreNotReadAreLeftOut(t *testing.T) {
	t.Parallel()
	values := option.NewValues().With("per-pupil", "level,squares,print=E")
	list, err := host.World().ReadClassList(option.Input{Name: "class.csv", Data: []byte(mixedClass)}, values)
	if err != nil || len(list.Unused) != 1 || list.Unused[0].Column != 3 {
		t.Errorf("left out: %v, %v", list.Unused, err)
	}
}

func TestUnusedColumnsArePointedOut(t *testing.T) {
	t.Parallel()
	for list, want := range map[string]bool{mixedClass: true, "Name,Level\nAda Okafor,7\nBo Li,8\n": false} {
		warnings := strings.Join(makeWith(t, "worksheet --roster=class.csv --format=md", inputs{"class.csv": list}).Warnings, "\n")
		if strings.Contains(warnings, "--per-pupil") != want || want && !strings.Contains(warnings, "--per-pupil level,squares,lang,print") {
			t.Errorf("%q gives %q", list, warnings)
		}
	}
}

func TestAnUnknownSettingNamesItsRow(t *testing.T) {
	t.Parallel()
	for flag, want := range map[string]string{
		"level=Set": `class.csv:3: "hard" is not a level`, "lang=B": `class.csv:2: .*language "guided"`,
		"squares=Size": "class.csv:3: .*12 squares", "print=2": `class.csv:2: "guided" is not a kind of print`,
		"level": "0 columns are headed level", "levle": `did you mean "level"`, "lang,Sprache": "twice",
	} {
		_, err := attempt(
			t,
			"worksheet --roster=class.csv --per-pupil="+flag,
			inputs{"class.csv": "Name,Set,Size\nAda Okafor,guided,16\nBo Li,hard,12\n"},
		)
		if !testtool.Refused(t, err) || !regexp.MustCompile(want).MatchString(err.Error()) {
			t.Errorf("%s: %v, want %s", flag, err, want)
		}
	}
}

func TestPartnersGetProblemsThatSuitBoth(t *testing.T) {
	t.Parallel()
	list := "Name,Level,Squares\nAda Okafor,challenge,16\nBo Li,standard,64\n"
	m := makeWith(t, "worksheet --roster=class.csv --per-pupil=level,squares --task=pairs", inputs{"class.csv": list})
	checkAgainstKey(m, 16, 8)
	if rows := m.answers(); rows[0]["level"] != "standard" || rows[0]["key"] != rows[4]["answer"] {
		t.Errorf("%v and %v are no pair", rows[0], rows[4])
	}
	if reports := strings.Join(m.Reports, "\n"); !strings.Contains(reports, "rows 2, 3") {
		t.Errorf("the teacher is told %q", reports)
	}
}
