package acceptance

import (
	"archive/zip"
	"context"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"printkit/cmd/internal/app"
	"printkit/cmd/internal/host"
	"printkit/cmd/internal/web"
)

// served opens the page of a fresh server. Downloads land in the folder.
func served(t *testing.T) (tab, made) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	ctx, stop := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- web.Serve(ctx, listener, "127.0.0.1", app.New(host.World())) }()
	t.Cleanup(func() { stop(); must(t, <-ended) })

	b, downloads := newTab(t, "http://"+listener.Addr().String()+"/"), save(t, app.Result{})
	b.look(1280, "light")
	b.open("?ui=en")
	_, err = chromedp.Call(
		b.ctx,
		browser.SetDownloadBehavior,
		browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: downloads.folder},
	)
	must(t, err)
	return b, downloads
}

func (b tab) until(what string, holds func() bool) {
	b.Helper()
	for limit := time.Now().Add(time.Minute); !holds(); time.Sleep(30 * time.Millisecond) {
		if time.Now().After(limit) {
			b.Fatalf("still waiting for %s", what)
		}
	}
}

// awaitsForm outlasts a change of page, during which the browser forgets its nodes.
func (b tab) awaitsForm() {
	b.Helper()
	b.until("the form", func() bool {
		loaded, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](`document.readyState === "complete" && !!document.querySelector("#result")`))
		return err == nil && loaded
	})
}

// shows waits until the preview has caught up with the form, and a part of the page has some text.
func (b tab) shows(selector, text string) {
	b.Helper()
	b.awaitsForm()
	b.until(text+" in "+selector, func() bool {
		return evaluate[bool](b, `document.querySelector("#result").ariaBusy === "false"`) && strings.Contains(b.text(selector), text)
	})
}

// paste replaces the text of a field.
func (b tab) paste(field, text string) {
	b.Helper()
	const script = `{ const box = document.getElementById(%q); box.value = %q; box.dispatchEvent(new Event("input", { bubbles: true })); }`
	evaluate[bool](b, script, field, text)
}

func (b tab) download(button string, into made, name string) {
	b.Helper()
	b.do(chromedp.SendKeys(chromedp.CSS(button), kb.Enter))
	b.until(name, func() bool { info, err := os.Stat(into.path(name)); return err == nil && info.Size() > 0 })
}

// byCommand makes what the page's command line says.
func (b tab) byCommand(files inputs) made {
	b.Helper()
	line := strings.NewReplacer(" --", " --", " ", "=").Replace(strings.TrimPrefix(b.text("#command"), "printkit "))
	return makeWith(b, line, files)
}

func TestFromAnEmptyPageToAClassSet(t *testing.T) {
	t.Parallel()
	b, downloads := served(t)
	b.checkAccessible("the choice")
	b.click(`a[href*="make=worksheet"]`)
	b.awaitsForm()
	const class = "Zoë Müller\nAda Okafor\nBo Li"
	b.do(
		chromedp.SendKeys(chromedp.CSS("#roster"), class),
		chromedp.SendKeys(chromedp.CSS("#paper"), "A4"),
		chromedp.SendKeys(chromedp.CSS("#problems"), kb.End+"x"),
	)
	b.shows("[data-field=problems]", "not a whole number")
	b.do(chromedp.SendKeys(chromedp.CSS("#problems"), kb.Backspace))
	b.shows("#pupils", "3 pupils Zoë Müller Ada Okafor Bo Li")
	b.click("summary")
	b.checkAccessible("the form")
	b.do(chromedp.SendKeys(chromedp.CSS("#seed"), kb.End+strings.Repeat(kb.Backspace, 6))) // the downloads must match all the same
	b.shows("#command", "--seed")
	address := evaluate[string](b, "location.search")
	if picture := evaluate[string](b, `decodeURIComponent(document.querySelector("#pages img").src)`); !strings.Contains(
		picture,
		"Zoë Müller",
	) ||
		strings.Contains(address, "Okafor") {
		t.Errorf("the name belongs in the preview, and not in the address %s", address)
	}

	b.download("#pdf", downloads, "worksheet.pdf")
	b.download("#zip", downloads, "printkit-worksheet.zip")
	want := b.byCommand(inputs{"roster.txt": class})
	archive, err := zip.OpenReader(downloads.path("printkit-worksheet.zip"))
	must(t, err)
	for _, file := range want.Files {
		if data, err := fs.ReadFile(archive, file.Name); err != nil || string(data) != string(file.Data) {
			t.Errorf("the zip's %s is not the command's: %v", file.Name, err)
		}
	}
	must(t, archive.Close())
	if downloads.read("worksheet.pdf") != want.read("worksheet.pdf") || !strings.Contains(downloads.text("worksheet.pdf"), "Name Bo Li") {
		t.Error("the download is not the command's class set")
	}
	checkAgainstKey(want, 64, 12)

	b.open("?ui=fr")
	b.do(chromedp.SendKeys(chromedp.CSS("#code"), want.answers()[4]["code"]+kb.Enter))
	b.shows("#command", "printkit reprint")
	b.download("#pdf", downloads, "answers.pdf")
	if got := downloads.text("answers.pdf"); !strings.Contains(got, want.answers()[4]["code"]) || !strings.Contains(got, "Coup") {
		t.Errorf("the code gives %q", got)
	}
}

func TestTheListOutlivesAnotherLanguageAndAnotherDraw(t *testing.T) {
	t.Parallel()
	b, _ := served(t)
	b.open("?make=worksheet&seed=5&lang=es&ui=en")
	b.do(chromedp.SendKeys(chromedp.CSS("#roster"), "Ada Okafor\nBo Li"))
	b.shows("#pupils", "2 pupils")
	b.click("[data-ui=de]")
	b.shows("#pupils", "2 Personen Ada Okafor")
	b.shows("#command", "--lang es --seed 5")
	b.click("#redraw")
	b.until("another seed", func() bool { return !strings.HasSuffix(b.text("#command"), "--seed 5") })
	evaluate[bool](b, "history.back(), true")
	b.until("the first seed", func() bool { return strings.HasSuffix(b.text("#command"), "--roster roster.txt --lang es --seed 5") })

	b.click(".brand")
	b.until("the choice", func() bool {
		return evaluate[bool](b, `!!document.querySelector(".tiles") && location.search === "?ui=de"`)
	})
	evaluate[bool](b, "history.back(), true")
	b.shows("#pupils", "2 Personen Ada Okafor")
	b.shows("#command", "--roster roster.txt --lang es --seed 5")
	if !evaluate[bool](b, "sessionStorage.length + localStorage.length === 0 && history.state === null") {
		t.Error("the browser was given something to store")
	}

	b.open("?make=handout&ui=en")
	b.shows("#command", "printkit handout")
	usual := evaluate[string](b, `document.querySelector("#seed").value`)
	if address := evaluate[string](b, "location.search"); usual == "" || !strings.Contains(address, "seed="+usual) {
		t.Errorf("Back cannot return to the usual seed %q by the address %s", usual, address)
	}
}

func TestAQuestionAboutTheListIsAnsweredByAClick(t *testing.T) {
	t.Parallel()
	b, _ := served(t)
	b.open("?make=worksheet&ui=en")
	b.do(chromedp.SendKeys(chromedp.CSS("#roster"), "Okafor;Ada\nLi;Bo"))
	b.shows("#pupils table", "A B 1 Okafor Ada 2 Li Bo")
	b.checkAccessible("a question")
	b.click("#pupils button:nth-of-type(2)")
	b.shows("#pupils", "2 pupils Ada Okafor Bo Li")
	b.shows("#command", "--name-column B,A")

	b.paste("roster", "Igel\nAnna Müller\nBen Schmidt\nCem Yilmaz\nDora Weber")
	b.shows("#pupils button", "Rows to skip 1")
	b.click("#pupils button")
	b.shows("#pupils", "4 pupils Anna Müller")
	b.click("[data-ui=de]")
	b.shows("#pupils", "4 Personen Anna Müller")
	b.paste("roster", "Eva Klein\nTom Braun\nUte Lang")
	b.shows("#pupils", "3 Personen Eva Klein")

	b.paste("roster", "Name,Class\nAda Okafor,8A\nBo Li,8A\nEva Klein,8B\nTom Braun,8B")
	b.paste("class", "9")
	b.shows("#pupils button", "8A")
	b.click("#pupils button")
	b.shows("#command", "--class 8A")
	b.paste("roster", "Eva Klein\nTom Braun\nUte Lang")
	b.shows("#pupils", "3 Personen Eva Klein")
}

func TestABrowserKeepsTheSpacesOfAPreview(t *testing.T) {
	t.Parallel()
	b := onDisk(t, makeFiles(t, "worksheet --format=svg"))
	b.open("worksheet-1.svg")
	kept := evaluate[[]bool](
		b,
		`[...document.querySelectorAll("text")].filter(t => t.textContent[0] === " ").map(t => t.getNumberOfChars() >= `+
			`t.textContent.trimEnd().length)`,
	)
	if len(kept) == 0 || slices.Contains(kept, false) {
		t.Errorf("spaces kept: %v", kept)
	}
}

func TestFromAnEmptyPageToADeck(t *testing.T) {
	t.Parallel()
	b, downloads := served(t)
	b.click(`a[href*="make=cards"]`)
	b.awaitsForm()
	b.do(chromedp.SendKeys(chromedp.CSS("#card-size"), "Poker"), chromedp.SendKeys(chromedp.CSS("#paper"), "A4"))
	b.shows("#command", "--card-size poker")
	b.do(chromedp.Reload())
	const animals = "Ant\r\nB\xe4r\r\nCat\r\n" // as Windows saves it
	list := filepath.Join(t.TempDir(), "animals.txt")
	must(t, os.WriteFile(list, []byte(animals), 0o644))
	b.do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{list}))
	b.shows("#command", "--words animals.txt --card-size poker")
	b.download("#pdf", downloads, "cards.pdf")
	const question = "Is your choice here? "
	if got := downloads.text("cards.pdf"); !strings.Contains(got, question+"Ant Cat "+question+"Bär Cat") ||
		downloads.read("cards.pdf") != b.byCommand(inputs{"animals.txt": animals}).read("cards.pdf") {
		t.Errorf("the deck reads %q, or is not the command's", got)
	}
	b.look(360, "dark")
	b.checkAccessible("the form on a dark phone")

	unclear := filepath.Join(t.TempDir(), "unclear.txt")
	must(t, os.WriteFile(unclear, []byte("Gerg\xf5\nAnna\n"), 0o644))
	b.do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{unclear}))
	b.shows("[data-field=encoding] .problem", "Gergő")
	b.paste("encoding", "windows-1250")
	b.shows("#command", "--encoding windows-1250")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{list}))
	b.shows("#command", "--words animals.txt")
	if command := b.text("#command"); strings.Contains(command, "--encoding") {
		t.Errorf("one file's encoding is applied to the next: %s", command)
	}
}
