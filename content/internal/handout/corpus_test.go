package handout

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"

	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/words"
	"printkit/render"
)

// Other people's Markdown is read from the module cache. The yardstick is goldmark's own HTML, as a browser would parse it.

// modules gives the folder of each module that go.mod names, and that has been fetched.
func modules(t *testing.T) map[string]string {
	t.Helper()
	goMod, err := os.ReadFile("../../../go.mod")
	if err != nil {
		t.Fatal(err)
	}
	arguments := []string{"list", "-m", "-f", "{{.Path}} {{.Dir}}"}
	for _, match := range regexp.MustCompile(`(?m)^\t(\S+) v`).FindAllSubmatch(goMod, -1) {
		arguments = append(arguments, string(match[1]))
	}
	listed, err := exec.CommandContext(t.Context(), "go", arguments...).Output()
	if err != nil {
		t.Fatal(err)
	}
	folders := map[string]string{}
	for line := range strings.Lines(string(listed)) {
		if path, folder, _ := strings.Cut(strings.TrimSpace(line), " "); folder != "" {
			folders[path] = folder
		}
	}
	return folders
}

func parsedHTML(t *testing.T, page []byte) *html.Node {
	t.Helper()
	root, err := html.ParseWithOptions(bytes.NewReader(page), html.ParseOptionEnableScripting(false))
	if err != nil {
		t.Fatal(err)
	}
	return root
}

// visibleText has every character that a reader is shown, with the descriptions of images, but no spaces.
func visibleText(root *html.Node) string {
	var text strings.Builder
	for node := range root.Descendants() {
		if node.Type == html.TextNode && !slices.Contains([]string{"script", "style", "title"}, node.Parent.Data) {
			text.WriteString(node.Data)
		}
		for _, attribute := range node.Attr {
			if node.Data == "img" && attribute.Key == "alt" {
				text.WriteString(attribute.Val)
			}
		}
	}
	return strings.Join(strings.Fields(text.String()), "")
}

// lost gives the start of what is wanted but not shown in that order. More may be shown, such as a placeholder.
func lost(wanted, shown string) string {
	for i, character := range wanted {
		at := strings.IndexRune(shown, character)
		if at < 0 {
			return strings.ToValidUTF8(wanted[i:min(i+60, len(wanted))], "")
		}
		shown = shown[at+len(string(character)):]
	}
	return ""
}

// checkInert wants a page that runs nothing and loads nothing.
func checkInert(t *testing.T, name string, root *html.Node) {
	t.Helper()
	safeLink := regexp.MustCompile(`(?i)^(https?:|mailto:|[^:]*$|[^:]*[/?#])`)
	for node := range root.Descendants() {
		if node.Type == html.ElementNode && slices.Contains([]string{"script", "iframe", "object", "embed", "form", "base"}, node.Data) {
			t.Errorf("%s: a <%s> got through", name, node.Data)
		}
		for _, a := range node.Attr {
			loads := a.Key == "src" || a.Key == "srcset" || a.Key == "href" && node.Data != "a"
			isOwn := strings.HasPrefix(a.Val, "data:") || strings.HasPrefix(a.Val, "#")
			if strings.HasPrefix(a.Key, "on") || loads && !isOwn || a.Key == "href" && !loads && !safeLink.MatchString(a.Val) {
				t.Errorf("%s: %s=%q got through", name, a.Key, a.Val)
			}
		}
	}
}

// checkNothingIsLost builds a page for the web and lays it out for print.
func checkNothingIsLost(t *testing.T, explainer explain.Explainer, name, markdown string, yardstick goldmark.Markdown) {
	t.Helper()
	// With a title given, no heading moves to the masthead.
	source := words.Source{Text: "---\ntitle: §\n---\n" + markdown, File: name, Line: -2}
	bundle, err := Build(explainer, Order{Name: "own", Source: source})
	if err != nil {
		t.Errorf("%s is refused: %v", name, err)
		return
	}
	document := &bundle.Documents[0]
	if err := render.New(nil).Try(t.Context(), document, 1); err != nil {
		t.Errorf("%s cannot be laid out: %v", name, err)
	}
	files, err := render.Files(t.Context(), document, doc.HTML)
	var reference bytes.Buffer
	if err != nil || yardstick.Convert([]byte(markdown), &reference) != nil {
		t.Fatalf("%s: %v", name, err)
	}
	page := parsedHTML(t, files[0].Data)
	checkInert(t, name, page)
	wanted := strings.Map(func(r rune) rune {
		if _, err := explainer.Book.Fonts.Measure(string(r), 0); err != nil { // it has a box and a warning
			return -1
		}
		return r
	}, visibleText(parsedHTML(t, reference.Bytes())))
	wanted = strings.ReplaceAll(wanted, `$\LaTeX$`, "LaTeX") // the one formula among them, which the yardstick does not set
	if missing := lost(wanted, visibleText(page)); missing != "" {
		t.Errorf("%s loses text from %q on\n%.300q", name, missing, markdown)
	}
}

func TestOtherPeoplesMarkdownLosesNoText(t *testing.T) {
	folders := modules(t)
	explainer := explain.New(phrase.PageMaker{Book: phrase.New(words.Open(words.English), nil), Tag: "en", Setup: doc.Setup{Paper: doc.A4}})
	withHTML := goldmark.WithRendererOptions(goldhtml.WithUnsafe())

	t.Run("CommonMark", func(t *testing.T) {
		var examples []struct{ Markdown string }
		spec, err := os.ReadFile(filepath.Join(folders["github.com/yuin/goldmark"], "_test", "spec.json"))
		if err != nil || json.Unmarshal(spec, &examples) != nil || len(examples) < 652 {
			t.Fatalf("found %d examples (%v)", len(examples), err)
		}
		for i, example := range examples {
			checkNothingIsLost(t, explainer, fmt.Sprint("example ", i+1), example.Markdown, goldmark.New(withHTML))
		}
	})
	t.Run("READMEs", func(t *testing.T) {
		gitHub := goldmark.New(withHTML, goldmark.WithExtensions(extension.Table, extension.Strikethrough, extension.TaskList))
		count := 0
		for module, folder := range folders {
			paths, _ := filepath.Glob(filepath.Join(folder, "[Rr][Ee][Aa][Dd][Mm][Ee]*.md")) // the pattern is well formed
			for _, path := range paths {
				readme, err := os.ReadFile(path)
				if err != nil {
					t.Fatal(err)
				}
				count++
				checkNothingIsLost(t, explainer, module+"/"+filepath.Base(path), strings.ReplaceAll(string(readme), "\r\n", "\n"), gitHub)
			}
		}
		t.Log(count, "READMEs")
		if count < 20 {
			t.Errorf("found only %d READMEs", count)
		}
	})
}
