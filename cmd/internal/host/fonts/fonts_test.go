package fonts

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"codeberg.org/go-fonts/dejavu/dejavusansmono"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"

	"printkit/internal/testtool"
	"printkit/internal/text"
)

func TestAFolderIsScannedOnFirstNeedAndRanked(t *testing.T) {
	folder := t.TempDir()
	files := map[string][]byte{
		"a.ttf": dejavusansmono.TTF, "b.ttf": dejavusansbold.TTF, "c.ttf": dejavusans.TTF, "d.ttf": []byte("no font"),
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	scans := 0
	finder := newFinder(func() []fontscan.Footprint {
		scans++
		return scan([]string{folder, folder})
	})
	if !text.NewFonts(finder).CanDraw("Zoë") || scans != 0 {
		t.Error("a Latin name must need no scan")
	}
	for bold, want := range map[bool]font.Weight{false: font.WeightNormal, true: font.WeightBold} {
		found := slices.Collect(finder.Find(text.Need{Character: 'ب', Bold: bold}))
		if len(found) != 3 || scans != 1 {
			t.Fatalf("%d fonts after %d scans", len(found), scans)
		}
		if best := found[0].Describe(); best.Family != "DejaVu Sans" || best.Aspect.Weight != want {
			t.Errorf("the best font is %v", best)
		}
	}
}

func TestAVariableFontListedAsThinStillComesFirst(t *testing.T) {
	thin := fontscan.Footprint{Family: "notosansthai", Aspect: font.Aspect{Weight: font.WeightThin}}
	other := fontscan.Footprint{Family: "notoserifthai", Aspect: font.Aspect{Weight: font.WeightNormal}}
	if bestFirst(text.Need{Character: 'ก'})(thin, other) >= 0 {
		t.Error("the weight counted for more than the family")
	}
}

// go-text scans once in a process, so this test starts a process of its own.
func TestFontsSurviveACacheFolderThatCannotBeWritten(t *testing.T) {
	if home := os.Getenv("PRINTKIT_TEST_HOME"); home != "" {
		own := filepath.Join(home, "fonts", "own.ttf")
		if !slices.ContainsFunc(installed(), func(f fontscan.Footprint) bool { return f.Location.File == own && f.Runes.Contains('ب') }) {
			t.Error("the font was dropped")
		}
		return
	}
	if runtime.GOOS != "linux" {
		t.Skip("only on Linux does the environment name the folders")
	}
	t.Parallel()
	home := t.TempDir()
	own := filepath.Join(home, "fonts", "own.ttf")
	if err := errors.Join(os.Mkdir(filepath.Dir(own), 0o700), os.WriteFile(own, dejavusans.TTF, 0o600)); err != nil {
		t.Fatal(err)
	}
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), "PRINTKIT_TEST_HOME="+home, "XDG_DATA_HOME="+home, "XDG_CACHE_HOME="+own) // a file is no folder
	if out, err := child.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestAnInstalledEmojiFontIsUsed(t *testing.T) {
	t.Parallel()
	if !slices.ContainsFunc(installed(), func(f fontscan.Footprint) bool { return f.Family == "notocoloremoji" }) {
		testtool.Missing(t, "the font Noto Color Emoji")
	}
	for _, emoji := range []string{"🦊", "👍🏽", "🇩🇪", "🏃\u200d♀\ufe0f", "1\ufe0f\u20e3"} {
		runs, err := System().Runs(emoji, 0)
		if err != nil || len(runs) != 1 || runs[0].Width > 1.5 || len(slices.Collect(runs[0].Outline())) < 10 {
			t.Errorf("%s is not one picture: %d runs, %v", emoji, len(runs), err)
		}
	}
}
