package roster

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"printkit/internal/testtool"
)

func names(list List) string {
	var all []string
	for _, p := range list.Pupils {
		all = append(all, p.Name)
	}
	return strings.Join(all, "/")
}

func TestSamples(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.[cdt][sax][vt]")
	if len(files) != 11 {
		t.Fatalf("%d samples", len(files))
	}
	for _, file := range files {
		data, _ := os.ReadFile(file)
		want, _ := os.ReadFile(strings.TrimSuffix(file, filepath.Ext(file)) + ".expected")
		list, err := Read(file, data, Options{})
		if got := names(list); got != strings.ReplaceAll(strings.TrimSpace(string(want)), "\n", "/") {
			t.Errorf("%s: %q, %v", file, got, err)
		}
	}
}

// A want that starts with "!" is part of an error.
var shapes = []struct{ text, column, want string }{
	{"Class 8B\n1. Ann Lee\n2) Ray, Bo", "", "Ann Lee/Bo Ray"},
	{"Name\nLee, Ann\nSmith, Jr., Al\nBo Smith, Jr.", "", "Ann Lee/Al Smith Jr./Bo Smith, Jr."},
	{"=1+1\n*Al*\n<b>\nTest\nMark\nDate\nTotal\n王伟", "", "=1+1/*Al*/<b>/Test/Mark/Date/Total/王伟"},
	{"Ann\u00a0Lee <secret@x.example>\nB\u200bo (12345)", "", "Ann Lee/Bo"},
	{"sep=;\nName;Vorname\nLee;Ann\nName;Vorname\nChild;Bo\nSumme", "", "Ann Lee/Bo Child"},
	{"Apellido 1;Apellido 2;Nombre\nRuiz;Gil;Ana", "", "Ana Ruiz Gil"},
	{"Nom de l'élève,Prénom,Parent name\nRoy,Éva,Secret", "", "Éva Roy"},
	{"First,Last,Preferred name\nRobert,Ray,Bo\nAnn,Lee,", "", "Bo Ray/Ann Lee"},
	{"Name,Role,Score\nAnn,Student,1\nBo,Teacher,2\nTotal,,3", "", "Ann"},
	{"```csv\nName,ID\nAnn,1\n```", "", "Ann"},
	{"Name;Rufname;Klasse\nMüller;Jan;7b\nBerg;Eva;7b", "", "Jan Müller/Eva Berg"},
	{"Nom;Prénom 1;Prénom 2\nROY;Éva;Marie\nLI;Tom;", "", "Éva ROY/Tom LI"},
	{"Alumno/a;Apellido 1;Apellido 2\nAna;García;López", "", "Ana García López"},
	{"Table 1\nAnn\nBen\n\nGirls\nCara\nUpdated 3 Sept", "", "Ann/Ben/Cara"},
	{"Ann Lee (absent)\nBen Roy - nut allergy\nRobert (Bob) Ray\nMrs Patel (TA)", "", "Ann Lee/Ben Roy/Robert (Bob) Ray"},
	{"Ann Lee, Ben Roy\nCara Li, Dan Wu", "", "!two pupils"},
	{"Gil Ruiz, Ana Paz\nSan Juan, Luis Mari", "1", "Ana Paz Gil Ruiz/Luis Mari San Juan"},
	{"Ann Lee, Ben Roy, Cara Li", "", "!on one line"},
	{"AJ Lee\nBo Ray", "", "AJ Lee/Bo Ray"},
	{"Lee,Ann\nRay,Bo", "2,1", "Ann Lee/Bo Ray"},
	{"Naam,Nr\nAnn,1", "naam", "Ann"},
	{"Lee,Ann\nRay,Bo", "", "!--name-column"},
	{"Ann Lee,student\nBo Ray,student", "", "!--name-column"},
	{"Username,Password\nann,secret", "", "!--name-column"},
	{"Name,Password\nAnn,secret", "2", "!does not hold"},
	{"Name,ID\nLee, Ann,1", "", "!more cells"},
	{"Name\n\"Ann\nBo", "", "!never closed"},
	{"Name\n", "", "!no pupils"},
	{"%PDF-1.4", "", "!.xlsx"},
	{strings.Repeat("a", 201), "", "!longer"},
	{strings.Repeat("Al\n", MaxPupils+1), "", "!more than"},
}

func TestShapes(t *testing.T) {
	for _, s := range shapes {
		list, err := Read("list", []byte(s.text), Options{NameColumn: s.column})
		if part, refused := strings.CutPrefix(s.want, "!"); refused {
			if err == nil || !strings.Contains(err.Error(), part) || strings.Contains(err.Error(), "secret") {
				t.Errorf("%.60q: %.60q, %v", s.text, names(list), err)
			}
		} else if names(list) != s.want {
			t.Errorf("%q: %q, %v", s.text, names(list), err)
		}
	}
}

func TestARowThatIsLeftOutGetsNoOtherNote(t *testing.T) {
	list, err := Read("list", []byte("Ann Lee\nBo Li (absent)\nCy Day\nDi Fox\nMr Brown (cover)\n"), Options{})
	if err != nil || len(list.Pupils) != 4 || len(list.Notes) != 2 || !strings.HasPrefix(list.Notes[1].String(), "row 2:") {
		t.Errorf("%+v, %v", list, err)
	}
}

func FuzzRead(f *testing.F) {
	for _, s := range shapes[:len(shapes)-1] {
		f.Add([]byte(s.text), s.column)
	}
	f.Fuzz(func(t *testing.T, data []byte, column string) {
		list, err := Read("list", data, Options{NameColumn: column})
		if !testtool.Refused(t, err) && len(list.Pupils) == 0 {
			t.Error("a list of nobody is accepted")
		}
		for _, p := range list.Pupils {
			if p.Name == "" || p.Row < 1 || strings.ContainsAny(p.Name, "\n\t") {
				t.Errorf("%+v", p)
			}
		}
	})
}
