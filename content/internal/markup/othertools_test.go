package markup

import (
	"fmt"
	"strings"
	"testing"

	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/words"
)

func onlyBlock(t *testing.T, page string, scope Scope) doc.Block {
	t.Helper()
	blocks, err := Parse(words.Source{Text: page, File: "page.md", Line: 1}).Blocks(scope)
	if err != nil || len(blocks) != 1 {
		t.Fatalf("%q gives %v, %v", page, blocks, err)
	}
	return blocks[0]
}

func TestHTMLListsCountAsInABrowser(t *testing.T) {
	for page, want := range map[string]string{
		`<ol reversed><li>a<li>b</ol>`:                   "2. 1.",
		`<ol><li>a<li value="7">b<li>c</ol>`:             "1. 7. 8.",
		`<ol start="0"><li>a<li>b</ol>`:                  "0. 1.",
		`<ol start="3"><li>a<li>b</ol>`:                  "3. 4.",
		`<ol type="a" start="26"><li>a<li>b</ol>`:        "z. aa.",
		`<ol type="I" start="49" reversed><li><li></ol>`: "XLIX. XLVIII.",
	} {
		list := onlyBlock(t, page, echo).(*doc.List)
		var markers []string
		for i := range list.Items {
			markers = append(markers, list.Marker(i))
		}
		if got := strings.Join(markers, " "); got != want {
			t.Errorf("%s counts %s, want %s", page, got, want)
		}
	}
}

func TestWikiLinksPrintTheirText(t *testing.T) {
	const others = " a[[name]] [[1]] [[1, n]] [[a], [b]]"
	got := onlyBlock(t, "See [[Note|the text]], [[My note]]:"+others, echo).(*doc.Paragraph).Text.String()
	if got != "See the text, My note:"+others {
		t.Errorf("got %q", got)
	}
}

func TestImagesTakeTheSizesOfOtherTools(t *testing.T) {
	for page, want := range map[string]string{
		"![[a b.png]]":                    `a b.png "" 40.0 mm, 0 warnings`,
		"![[a.png|96]]":                   `a.png "" 25.4 mm, 0 warnings`,
		"![[a.png|a cube|192x48]]":        `a.png "a cube" 25.4 mm, 0 warnings`,
		"![b](a.png){width=50%}":          `a.png "b" 91.0 mm, 0 warnings`,
		`![b](a.png){ height="1.5cm" }`:   `a.png "b" 30.0 mm, 0 warnings`,
		"![b](a.png){#fig-a width=3ells}": `a.png "b" 40.0 mm, 2 warnings`,
	} {
		scope := Scope{Report: &fault.Report{}, Image: func(link Image) (*doc.Image, string, error) {
			return &doc.Image{Data: []byte(link.Address), Alt: link.Alt, Size: doc.Size{W: 40 * doc.MM, H: 20 * doc.MM}}, "", nil
		}}
		image := onlyBlock(t, page, scope).(*doc.Image)
		if got := fmt.Sprintf("%s %q %.1f mm, %d warnings", image.Data, image.Alt, image.Size.W/doc.MM, len(scope.Report.Warnings)); got != want {
			t.Errorf("%s gives %s, want %s", page, got, want)
		}
	}
}
