package roster

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"printkit/internal/fault"
	"printkit/internal/testtool"
	"printkit/internal/textfile"
)

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func mustRead(t *testing.T, text string) List {
	t.Helper()
	list, err := Read("list", []byte(text), Options{})
	if err != nil {
		t.Fatal(err)
	}
	return list
}

func mustAsk(t *testing.T, text string) *Question {
	t.Helper()
	list, err := Read("list", []byte(text), Options{})
	question, asks := errors.AsType[*Question](err)
	if !asks {
		t.Fatalf("%q gives %q, %v", text, list.Names(), err)
	}
	return question
}

// canGive reports whether a list gives the wanted names, at once or after some of the answers that are offered.
func canGive(data []byte, options Options, want []string, questions int) bool {
	list, err := Read("list", data, options)
	if question, asks := errors.AsType[*Question](err); asks && questions > 0 {
		return slices.ContainsFunc(question.Answers, func(a Answer) bool { return canGive(data, options.With(a), want, questions-1) })
	}
	return err == nil && slices.Equal(list.Names(), want)
}

func TestSamples(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.[cdt][sax][vt]")
	if len(files) < 23 {
		t.Fatalf("%d samples", len(files))
	}
	encodings := map[string]textfile.Encoding{"unclear-mac-roman.csv": "macintosh", "unclear-windows-1250.csv": "windows-1250"}
	for _, file := range files {
		data := readFile(t, file)
		want := strings.Split(strings.TrimSpace(string(readFile(t, strings.TrimSuffix(file, filepath.Ext(file))+".expected"))), "\n")
		list, err := Read(file, data, Options{})
		switch {
		case slices.Equal(list.Names(), want):
		case err != nil && strings.Contains(file, "unclear-") && canGive(data, Options{Encoding: encodings[filepath.Base(file)]}, want, 1):
		default:
			t.Errorf("%s: %q, %v", file, list.Names(), err)
		}
	}
}

// shortList is a case of lists.txtar.
type shortList struct {
	name, text string
	steps      []string
}

func shortLists(t testing.TB) []shortList {
	var lists []shortList
	unescape := strings.NewReplacer(`\t`, "\t", `\v`, "\v", `\u2028`, "\u2028", `\u00a0`, "\u00a0", `\u200b`, "\u200b")
	for _, file := range txtar.Parse(readFile(t, "testdata/lists.txtar")).Files {
		text, steps, _ := strings.Cut(string(file.Data), "\n@ ")
		lists = append(lists, shortList{file.Name, unescape.Replace(text), strings.Split(strings.TrimSpace(steps), "\n@ ")})
	}
	return lists
}

func TestShortLists(t *testing.T) {
	for _, short := range shortLists(t) {
		t.Run(short.name, func(t *testing.T) {
			var options Options
			for _, step := range short.steps {
				list, err := Read("list", []byte(short.text), options)
				verb, rest, _ := strings.Cut(step, " ")
				option, value, _ := strings.Cut(rest, " ")
				question, asks := errors.AsType[*Question](err)
				isOffered := asks && slices.ContainsFunc(question.Answers, func(a Answer) bool {
					return a.Option == option && a.Value == value
				})
				holds := map[string]bool{
					"with": true, "asks": isOffered, "gives": strings.Join(list.Names(), " / ") == rest,
					"refused": testtool.Refused(t, err) && strings.Contains(err.Error(), rest),
				}
				if !holds[verb] || err != nil && strings.Contains(err.Error(), "secret") {
					t.Fatalf("want: %s\n got: %s %v", step, strings.Join(list.Names(), " / "), err)
				}
				if verb == "with" || verb == "asks" {
					options = options.With(Answer{Option: option, Value: value})
				}
			}
		})
	}
}

func TestLimits(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat("a", maxName+1):          "longer",
		strings.Repeat("Al\n", MaxPupils+1):     "more than",
		strings.Repeat("Al Li, ", MaxPupils+1):  "more than",
		strings.Repeat("Al Li; ", 10*MaxPupils): "more than",
		strings.Repeat("1\n", MaxRows+1):        "too large",
	} {
		if _, err := Read("list", []byte(text), Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: %.200v, want %q", text, err, want)
		}
	}
}

func TestTheReadingAccountsForEverythingAndRepeatsNothing(t *testing.T) {
	list := mustRead(t, "Class 8B\nName,Password,Mark,Mother\nAnn Lee (ADHD),hunter2,7,Sue Lee\nMr Brown,,,\nBo Li,x,8,Di Li\n")
	want := `list: read 2 pupils
  left out row 1: title row
  left out row 4: staff
  left out column B: ids, logins or addresses
  left out column C: numbers, dates or marks
  left out column D: other names
  names are from column A, under the header in row 2
  row 3: a note or mark beside the name is not printed`
	if got := strings.Join(list.Reading("list").Lines(), "\n"); got != want {
		t.Error(got)
	}
}

func TestColumnsInUseAreNotSaidToBeLeftOut(t *testing.T) {
	list := mustRead(t, "Name,Level,Mark\nAnn Lee,guided,7\nBo Li,challenge,8\n")
	got := strings.Join(list.Using([]int{1}).Reading("list").Lines(), "\n")
	if strings.Contains(got, "column B") || !strings.Contains(got, "left out column C") || len(list.Unused) != 2 {
		t.Error(got)
	}
}

func TestTheOnlyLongNameIsPointedOut(t *testing.T) {
	list := mustRead(t, "Ann Lee\nEd Kim Violin\nBo Ray\nEva van der Berg\nCy Fox\n")
	if got := strings.Join(list.Reading("list").Lines(), "\n"); !strings.Contains(got, "row 2: the name has more words") {
		t.Error(got)
	}
}

func TestACellThatIsNotAccountedForIsAnError(t *testing.T) {
	const text = "Class 8B\nName,Mark\nAnn Lee,7\nBo Li,8\n"
	rows, _ := split(text, ",")
	for cell, lose := range map[string]func(*List){
		"A1": func(l *List) { l.Omitted = nil },
		"A2": func(l *List) { l.headerRows = nil },
		"B3": func(l *List) { l.Unused = nil },
		"A4": func(l *List) { l.Pupils = l.Pupils[:1] },
	} {
		list := mustRead(t, text)
		lose(&list)
		if err := list.account(rows); err == nil || !strings.Contains(err.Error(), cell) {
			t.Errorf("%s: %v", cell, err)
		}
	}
}

func TestAQuestionShowsTheRowsAndWhatEachAnswerGives(t *testing.T) {
	question := mustAsk(t, "Xa,Xb,Passwort\nLee,Ann,swordfish\nRay,Bo,Letmein\n")
	want := `
     A    B    C
  1  Xa   Xb   Passwort
  2  Lee  Ann  •••
  3  Ray  Bo   •••

  --name-column A,B  2 pupils: Lee Ann; Ray Bo
  --name-column B,A  2 pupils: Ann Lee; Bo Ray
`
	if !strings.Contains(question.Error(), want) {
		t.Error(question)
	}
	if mistake, is := errors.AsType[*fault.Error](error(question)); !is || mistake.File != "list" || mistake.Option != NameColumnOption {
		t.Errorf("%+v", mistake)
	}
}

func TestNamesakesGetTheirNumbers(t *testing.T) {
	var labels []string
	for _, pupil := range mustRead(t, "Name\nAnna Lee\nBo Li\nLee, Anna\n").Pupils {
		labels = append(labels, pupil.Label)
	}
	if !slices.Equal(labels, []string{"Anna Lee (1)", "Bo Li", "Anna Lee (3)"}) {
		t.Error(labels)
	}
}

func TestAPupilsCellsAreFoundByHeaderNumberOrLetter(t *testing.T) {
	list := mustRead(t, "Nom;Lang;Niveau élevé\nAnn Lee;de;guidé\n\nNom;Niveau élevé;Print\nBo Li;défi;large\n")
	for reference, want := range map[string]string{"NIVEAU ELEVE": "guidé défi", "2": "de ", "d": " large"} {
		column, err := list.Column(reference)
		if got := list.Pupils[0].Cell(column) + " " + list.Pupils[1].Cell(column); err != nil || got != want {
			t.Errorf("%s: %q, %v", reference, got, err)
		}
	}
	if _, err := list.Column("E"); !testtool.Refused(t, err) {
		t.Error("there is no column E")
	}
}

func FuzzRead(f *testing.F) {
	for _, short := range shortLists(f) {
		f.Add([]byte(short.text), "", "")
	}
	f.Add([]byte("Lee,Ann,8B\nRay,Bo,8C"), "B,A", "8B")
	f.Fuzz(func(t *testing.T, data []byte, column, class string) {
		list, err := Read("list", data, Options{NameColumn: column, Class: class})
		if !testtool.Refused(t, err) && len(list.Pupils) == 0 {
			t.Error("a list of nobody is accepted")
		}
		if mistake, is := errors.AsType[*fault.Error](err); is && mistake.Cause.ID == "roster.unaccounted" {
			t.Error(err)
		}
		for _, p := range list.Pupils {
			if p.Name == "" || p.Row < 1 || strings.ContainsAny(p.Name, "\n\t") {
				t.Errorf("%+v", p)
			}
		}
	})
}
