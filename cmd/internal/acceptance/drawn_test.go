package acceptance

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"printkit/content"
	"printkit/internal/doc"
	"printkit/internal/option"
	"printkit/render"
)

var (
	boardDescription = regexp.MustCompile(`aria-label="(A board[^"]*)"`)
	describedCoin    = regexp.MustCompile(`\b[HT]\b`)
	describedKey     = regexp.MustCompile(`The key is on square (\d+)`)
)

// describedBoards reads each board of a web page as a blind pupil would: its coins, and then its key if it shows one.
func describedBoards(page string) (found []string) {
	for _, description := range boardDescription.FindAllStringSubmatch(page, -1) {
		board := strings.Join(describedCoin.FindAllString(description[1], -1), "")
		if key := describedKey.FindStringSubmatch(description[1]); key != nil {
			board += " " + key[1]
		}
		found = append(found, board)
	}
	return found
}

func TestDrawnProblemsAreThoseOfTheReleaseOnASiteToo(t *testing.T) {
	t.Parallel()
	file := option.Input{Name: "own.md", Folder: inputs{}.folder(), Data: []byte(
		"```problem\nsquares: 16\n```\n\n```problem\nsquares: 16\ntask: decode\n```\n\n```problem\nsquares: 16\nstate: 5\n```\n")}
	released := []string{"HTTTHTTHTTHTHHTH 0", "THHTTTTHTHHHTHTT", "TTTTTHTTTHHTHTTH 13"}
	for _, printable := range content.Printables() {
		if printable.Name != "handout" && printable.Name != "site" {
			continue
		}
		values := option.NewValues() // with no seed
		values.Inputs["handout"], values.Lists["pages"] = file, []option.Input{file}
		bundle, err := printable.Build(values)
		must(t, err)
		page := bundle.Documents[slices.IndexFunc(bundle.Documents, func(d doc.Document) bool { return d.Name == "own" })]
		files, err := render.Files(t.Context(), &page, doc.HTML)
		must(t, err)
		if got := describedBoards(string(files[0].Data)); !slices.Equal(got, released) {
			t.Errorf("%s draws %q, but the release drew %q", printable.Name, got, released)
		}
	}
}

func TestBoardsShowChessNamesWhereTheAuthorUsesThem(t *testing.T) {
	t.Parallel()
	const boards = 11 // the two of a change share their labels
	every := func(setting string) (source string) {
		for _, directive := range []string{
			"board\nheads: 1\nsquares: 4\nbars: yes\ncounts: yes", "change\nkey: 2", "counts", "problem\nsquares: 4",
			"problem\nsquares: 4\nsides: 2", "dice", "example\nsquares: 4",
		} {
			source += "\n\n```" + directive + "\n" + setting + "\n```"
		}
		return source
	}
	for source, want := range map[string]int{
		"The coin on b2." + every(""):                 boards,
		"Square {{square 3}}." + every(""):            boards,
		"No square." + every("chess: yes"):            boards,
		"The coin on b2." + every("chess: no"):        0,
		"---\nchess: yes\n---\n" + every(""):          boards,
		"---\nchess: no\n---\nOn b2." + every(""):     0,
		"Only x2, K12 and mp3." + every(""):           1, // the example's first
		"```board\nsquares: 4\nheads: a1\n```\n\nSo.": 1,
	} {
		m := makeWith(t, "handout own.md --format=md", inputs{"own.md": source})
		named := 0
		for _, file := range m.Files {
			if strings.HasPrefix(file.Name, "own-figures/") {
				named += strings.Count(string(file.Data), ">b</text>")
			}
		}
		if named != want {
			t.Errorf("%d boards name the file b, want %d:\n%s", named, want, source)
		}
	}
}
