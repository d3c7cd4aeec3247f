package handout

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/option"
	"printkit/internal/words"
	"printkit/render"
)

const triangle = `<svg xmlns="http://www.w3.org/2000/svg" width="96" height="48">` +
	`<path d="M0 48 48 0 96 48Z"/><text y="9">area</text>%s</svg>`

func pngOf(t *testing.T, width, height int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// besidePictures builds a page in a folder of pictures.
func besidePictures(t *testing.T, page string) (doc.Bundle, error) {
	t.Helper()
	crowd := `<defs><g id="a">` + strings.Repeat("<g/>", 250) + `</g></defs>` + strings.Repeat(`<use href="#a"/>`, 250)
	folder := fstest.MapFS{
		"icon.png": {Data: pngOf(t, 16, 16)}, "photo.png": {Data: pngOf(t, 300, 200)}, "damaged.png": {Data: []byte("no")},
		"plain.svg": {Data: fmt.Appendf(nil, triangle, "")}, "damaged.svg": {Data: []byte("<svg")},
		"active.svg": {Data: fmt.Appendf(nil, triangle, "\n<script>alert(1)</script>")},
		"crowd1.svg": {Data: fmt.Appendf(nil, triangle, crowd)}, "crowd2.svg": {Data: fmt.Appendf(nil, triangle, crowd)},
	}
	explainer := explain.New(phrase.PageMaker{Book: phrase.New(words.Open(words.English), nil), Tag: "en", Setup: doc.Setup{Paper: doc.A4}})
	source := words.Source{Text: page, File: "own.md", Line: 1}
	return Build(explainer, Order{Name: "own", Source: source, File: option.Input{Name: "own.md", Folder: folder}})
}

var (
	sectionBody = regexp.MustCompile(`(?s)<section>(.*)</section>`)
	fileData    = regexp.MustCompile(`;base64,[^"]*`)
)

// shown is a document's HTML, without its styles and the bytes of its pictures.
func shown(t *testing.T, document doc.Document) string {
	t.Helper()
	files, err := render.Files(t.Context(), &document, doc.HTML)
	if err != nil {
		t.Fatal(err)
	}
	return fileData.ReplaceAllString(string(sectionBody.FindSubmatch(files[0].Data)[1]), "")
}

func TestWhatALineCanHold(t *testing.T) {
	blank := func(count int) string { return `<span class="blank">` + strings.Repeat("_", count) + "</span>" }
	const icon, mark = `<img src="data:image/png" alt="i" width="16">`, `<sup class="note-mark"><a href="#note:`
	for _, c := range []struct{ page, want, warning string }{
		{"3+___=5 and 4+___=9", "<p>3+" + blank(3) + "=5 and 4+" + blank(3) + "=9</p>", ""},
		{`(____) is odd, "____" or \_\_\_\_.`, "(" + blank(4) + ") is odd, &#34;" + blank(4) + "&#34; or " + blank(4) + ".", ""},
		{"___a b___, _c ___ d_, un___able", "<strong><em>a b</em></strong>, <em>c </em>" + blank(3) + "<em> d</em>, un" + blank(3), ""},
		{"__a__ 3+__=5 and 4+__=9 `___`", "<strong>a</strong> 3+__=5 and 4+__=9 <code>___</code>", ""},

		{"a![^N]\n\n[^n]: b {{xor 1 2}}", `<li id="note:1">` + "\n<p>b 3\u00a0" + `<a href="#mark:1">`, ""},
		{"a[^x] b[^y][^x]\n\n[^y]: c[^y]\n[^x]: d", `2</a></sup><sup>,</sup>` + mark + `1" role=`, ""},
		{"*a^[with **bold\nwords** [1]] b*", "<p>with <strong>bold words</strong> [1]\u00a0", ""},
		{"2^[n + 1] and ^[open `]` x", "2^[n + 1] and ^[open <code>]</code> x", ""},
		{"# Title[^1]\n\n[^1]: b", `<h1 id="title">Title` + mark, ""},
		{"a[^1]\n\n[^1]: [^2]: b c", "<p>[^2]: b c", "own.md:3: there is no footnote"},
		{"a\n\nb[^1]", "b[^1]", "own.md:3: there is no footnote"},
		{"a\n\n[^1]: b", "<p>a</p>", "own.md:3: no mark"},
		{"a[^1]\n\n[^1]: b\n[^1]: c", "<p>b\u00a0", "own.md:4: .*twice"},

		{"a ![i](icon.png) b", "<p>a " + icon + " b</p>", ""},
		{"a\n![i](icon.png)\nb", "</p>\n<figure>" + icon + "</figure>\n<p>b", ""},
		{"a ![p](photo.png) b", `<figure><img src="data:image/png" alt="p" width="300"></figure>`, ""},
		{"[![i](icon.png?raw=true)](https://example.org)", `<a href="https://example.org">` + icon + "</a>", ""},
		{"|a|\n|-|\n|![t](plain.svg)|", `<td><img src="data:image/svg+xml" alt="t" width="96"></td>`, ""},
		{"a ![i](data:image/png;base64," + base64.StdEncoding.EncodeToString(pngOf(t, 16, 16)) + ")", icon, ""},
		{"\n![t](active.svg)", `role="img" aria-label="t"`, `own.md:2: the image "active.svg:2": "script" is left out`},
		{"\n![a cat](https://example.org/c.png)", "<p>[Image: a cat]</p>", "own.md:2: .*not in the handout's folder"},
		{"![](../up.png)", "<p>[Image: up.png]</p>", "own.md:1: .*not in the handout's folder"},
		{"a ![b](gone.png)", "<p>a [Image: b]</p>", `own.md:1: the image "gone.png"`},
		{"![b](damaged.png)", "[Image: b]", "own.md:1: .*damaged"},
		{"![b](damaged.svg)", "[Image: b]", "own.md:1: .*damaged"},

		{"```python\nif a<b:\n  c\n```", "<strong>if</strong></span> a&lt;b:\n  c</code></pre>", ""},
	} {
		bundle, err := besidePictures(t, c.page)
		if err != nil {
			t.Errorf("%q: %v", c.page, err)
			continue
		}
		if got := shown(t, bundle.Documents[0]); !strings.Contains(got, c.want) || strings.Contains(got, "alert") {
			t.Errorf("%q gives%s\nwant %s", c.page, got, c.want)
		}
		warnings := fmt.Sprint(bundle.Cautions)
		if (len(bundle.Cautions) > 0) != (c.warning != "") || !regexp.MustCompile(c.warning).MatchString(warnings) {
			t.Errorf("%q warns %s, want %q", c.page, warnings, c.warning)
		}
	}
}

func TestTheFootnotesOfSolutionsStayInTheKey(t *testing.T) {
	bundle, err := besidePictures(t, "# Title[^title]\n\n```problem\nask: Why?\nanswer: So.[^why] And so.^[Secret one.]\n```\n\n"+
		"After.[^after]\n\n[^why]: Secret two.[^deeper]\n[^deeper]: Secret three.\n[^after]: Open.\n"+
		"[^title]:\n    ```problem\n    ask: How?\n    answer: Secret four.\n    ```\n")
	if err != nil || len(bundle.Cautions) > 0 {
		t.Fatal(err, bundle.Cautions)
	}
	if got := strings.Count(shown(t, bundle.Documents[1]), "Secret"); got != 4 {
		t.Errorf("the key has %d of 4 secrets", got)
	}
	pupils := bundle.Documents[0]
	if got := shown(t, pupils); !strings.Contains(got, `<li id="note:2">`+"\n<p>Open.") || strings.Contains(got, "note:3") {
		t.Errorf("the numbers of the pupil's notes give the others away: %s", got)
	}
	for _, format := range []doc.Format{doc.HTML, doc.Markdown, doc.SVG} {
		files, err := render.Files(t.Context(), &pupils, format)
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Contains(files[0].Data, []byte("Open.")) || bytes.Contains(files[0].Data, []byte("Secret")) {
			t.Errorf("the pupil's %s has a solution's note, or lacks her own", format)
		}
	}
}

func TestTheLimitsOfFootnotesAndDrawings(t *testing.T) {
	for page, want := range map[string]string{
		strings.Repeat("a^[note]\n\n", 501):         "own.md:1001: .*500 footnotes",
		"![a](crowd1.svg)\n\n![b](crowd2.svg)":      "own.md:3: .*100,?000 elements",
		strings.Repeat("![a](crowd1.svg)\n\n", 100): "<nil>",
	} {
		if _, err := besidePictures(t, page); !regexp.MustCompile(want).MatchString(fmt.Sprint(err)) {
			t.Errorf("%.30q gives %v, want %s", page, err, want)
		}
	}
}

// FuzzNotesAndBlanks joins their marks in any order: each byte picks one.
func FuzzNotesAndBlanks(f *testing.F) {
	marks := strings.Split("[^a]|\n\n[^a]: |^[note |]|[^b]|\n[^b]: |___|_|*|[|](x)|!|`|\n|\n\n|word| |    |> |- |# |\n```\n|\\", "|")
	f.Add([]byte{15, 0, 2, 8, 15, 4, 3, 8, 6, 1, 4, 5, 0})
	f.Fuzz(func(t *testing.T, picks []byte) {
		var page strings.Builder
		for _, pick := range picks[:min(len(picks), 60)] {
			page.WriteString(marks[int(pick)%len(marks)])
		}
		printsOrIsRefused(t, page.String())
	})
}
