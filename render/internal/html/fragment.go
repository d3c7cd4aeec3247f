package html

import (
	"context"
	"fmt"
	"hash/crc32"
	"io"
	"regexp"
	"strings"
	"unicode"

	"printkit/internal/doc"
)

// Fragment writes the document as one element, to paste into a page of the user's own.
//
// It is made from the whole page, so whatever a page can hold, a fragment can. All that a page shares with
// its surroundings gets a name of its own: selectors, fonts and ids.
func Fragment(ctx context.Context, to io.Writer, document *doc.Document) error {
	var page strings.Builder
	if err := Page(ctx, &page, document); err != nil {
		return err
	}
	f := newFragment(page.String(), document.Name)
	head, body, _ := strings.Cut(page.String(), "</head>\n")
	_, styles, _ := strings.Cut(strings.TrimSpace(head), "<style>")
	_, err := fmt.Fprintf(to, "<div class=\"printkit %s\" lang=\"%s\">\n%s\n%s</div>\n",
		f.scope, escape(document.Language), f.rewrite("<style>"+styles), f.rewrite(body))
	return err
}

// fragment rewrites a page that this package wrote. There, text holds no angle bracket, and no attribute holds a quote.
type fragment struct {
	scope    string // the class of its outermost element, which only an identical fragment has
	idPrefix string // starts the ids that a reader may link to
	fonts    *strings.Replacer

	parts, link, drawnPart, fontList *regexp.Regexp
}

func newFragment(page, name string) fragment {
	var renamed []string
	for _, face := range regexp.MustCompile(`@font-face\s*\{\s*font-family:\s*["']?([^;"']+)`).FindAllStringSubmatch(page, -1) {
		renamed = append(renamed, face[1], "printkit-"+face[1])
	}
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit) })
	return fragment{
		scope:     fmt.Sprintf("printkit-%08x", crc32.ChecksumIEEE([]byte(page))),
		idPrefix:  strings.Join(words, "-") + "-",
		fonts:     strings.NewReplacer(renamed...),
		parts:     regexp.MustCompile(`(?s)<style>.*?</style>|<script>.*?</script>|<[^>]*>`),
		link:      regexp.MustCompile(` (id="|href="#|aria-(?:labelled|described)by=")([^"])`),
		drawnPart: regexp.MustCompile(`^<(?:g|use|clipPath)\b`),
		fontList:  regexp.MustCompile(`font-family="[^"]*"|font(?:-family)?:[^;}]*`),
	}
}

func (f fragment) rewrite(html string) string {
	return f.parts.ReplaceAllStringFunc(html, func(part string) string {
		switch {
		case strings.HasPrefix(part, "<script>"):
			return part
		case strings.HasPrefix(part, "<style>"):
			css := strings.TrimSuffix(strings.TrimPrefix(part, "<style>"), "</style>")
			return "<style>\n" + f.ownFonts(scoped(css, "."+f.scope)) + "</style>"
		}
		return f.tag(part)
	})
}

func (f fragment) ownFonts(text string) string {
	return f.fontList.ReplaceAllStringFunc(text, f.fonts.Replace)
}

func (f fragment) tag(tag string) string {
	switch {
	case strings.HasPrefix(tag, "<body"):
		return strings.Replace(tag, `<body class="`, `<div class="`+bodyClass+" ", 1)
	case tag == "<main>":
		return `<div class="` + mainClass + `">`
	case tag == "</body>", tag == "</main>":
		return "</div>"
	case tag == "</html>":
		return ""
	case strings.HasPrefix(tag, "<svg"), strings.HasPrefix(tag, "<text"):
		tag = f.ownFonts(tag)
	}
	prefix := f.idPrefix
	if f.drawnPart.MatchString(tag) { // two fragments of one name must not draw each other's boards
		prefix = f.scope + "-"
	}
	if strings.Contains(tag, ` href="#top"`) { // a browser knows it without an id
		return tag
	}
	return strings.ReplaceAll(f.link.ReplaceAllString(tag, " ${1}"+prefix+"${2}"), `="url(#`, `="url(#`+f.scope+"-")
}
