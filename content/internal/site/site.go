// Package site links documents into a web site.
package site

import (
	"net/url"
	"slices"
	"strings"

	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/words"
)

// Plan is what a site is made of. Of the private documents, only those asked for are published.
type Plan struct {
	Front                doc.Document
	Handouts, Printables []doc.Document
	Formats              []doc.Format // of the downloads
	Keys, Guide          bool
	Bare                 bool   // it holds only the user's own pages
	Address              string // of its folder on the web, with a last slash; empty if that is not known
}

// FrontPage is the name of the page that a site starts at.
const FrontPage = "index"

const downloads = "downloads/"

type builder struct {
	Book *phrase.Book
	Plan
	documents []doc.Document
}

// Build gives the pages, the downloads and their previews.
func Build(book *phrase.Book, plan Plan) (doc.Bundle, error) {
	if err := checkNames(slices.Concat(plan.Printables, plan.Handouts)); err != nil {
		return doc.Bundle{}, err
	}
	b := &builder{Book: book, Plan: plan}
	reading, printing := &doc.Shelf{}, &doc.Shelf{}
	for _, printable := range plan.Printables {
		if b.wanted(printable) {
			offer := b.offer(printable, b.Book.Plain(words.Key("site."+printable.Name), nil))
			if title := words.Key("site." + printable.Name + "-title"); b.Book.Catalog.Has(title) {
				offer.Title = b.Book.Plain(title, nil)
			}
			printing.Offers = append(printing.Offers, offer)
		}
	}
	pages := slices.DeleteFunc(slices.Clone(plan.Handouts), isPrivate)
	for _, key := range plan.Handouts {
		if isPrivate(key) && plan.Keys {
			printing.Offers = append(printing.Offers, b.offer(key, ""))
		}
	}
	var banner []doc.Format
	if plan.Address != "" {
		banner = []doc.Format{doc.Banner}
	}
	for i, page := range pages {
		offer := b.offer(page, page.Description, banner...)
		offer.Link = address(page.Name, doc.HTML)
		reading.Offers = append(reading.Offers, offer)
		b.addPage(b.listed(page, &page), offer.Downloads[0], pages[i+1:])
	}
	shelves := slices.Concat(b.headed(reading, "site.read", "site.pages"), b.headed(printing, "site.print", "masthead.answers"))
	index := appended(plan.Front, shelves...)
	index.Name, index.Formats, index.Prose = FrontPage, []doc.Format{doc.HTML}, false
	var first *doc.Document
	if len(pages) > 0 {
		first = &pages[0]
	}
	return doc.Bundle{Documents: append([]doc.Document{b.listed(index, first)}, b.documents...), IsSite: true}, nil
}

// headed puts a shelf under its heading, which is another on a bare site. An empty shelf is left out.
func (b *builder) headed(shelf *doc.Shelf, heading, whenBare words.Key) []doc.Block {
	if len(shelf.Offers) == 0 {
		return nil
	}
	if b.Bare {
		heading = whenBare
	}
	return []doc.Block{b.Book.Heading(2, heading, nil), shelf}
}

func isPrivate(document doc.Document) bool { return document.Use == doc.Private }

func (b *builder) wanted(printable doc.Document) bool {
	return !isPrivate(printable) || map[string]bool{"lesson-plan": true, "answers": b.Keys, "cards-guide": b.Guide}[printable.Name]
}

// checkNames ignores case, as some hosts do.
func checkNames(documents []doc.Document) error {
	taken := map[string]bool{FrontPage: true}
	for _, document := range documents {
		name := strings.ToLower(document.Name)
		if taken[name] {
			return fault.New("handout.same-page-name", message.Quote("text", document.Name))
		}
		taken[name] = true
	}
	return nil
}

func address(name string, format doc.Format) string {
	return (&url.URL{Path: name + "." + string(format)}).String()
}

// fromDownloads leads a page's relative link up out of the folder of downloads.
func fromDownloads(link string) string {
	if target, err := url.Parse(link); err != nil || target.Scheme != "" || target.Path == "" || strings.HasPrefix(link, "/") {
		return link
	}
	return "../" + link
}

// relinked moves a document's links for the folder of downloads, as its sections are asked for.
func relinked(document doc.Document) doc.Document {
	sections := document.Sections
	document.Sections = func(yield func(doc.Section) bool) {
		for section := range sections {
			section = section.Rewritten(func(blocks []doc.Block) []doc.Block { return doc.Relinked(blocks, fromDownloads) })
			if !yield(section) {
				return
			}
		}
	}
	return document
}

// offer adds a document to the downloads.
func (b *builder) offer(document doc.Document, text string, pictures ...doc.Format) doc.Offer {
	document.Name, document.Formats = downloads+document.Name, slices.Concat(b.Formats, []doc.Format{doc.Preview}, pictures)
	b.documents = append(b.documents, relinked(document))
	if text == document.Title {
		text = ""
	}
	offer := doc.Offer{
		Title: document.Title, Text: text, Link: address(document.Name, b.Formats[0]),
		Picture: address(document.Name, doc.Preview), Alt: b.previewAlt(document),
	}
	for _, format := range b.Formats {
		offer.Downloads = append(offer.Downloads, doc.Span{Text: strings.ToUpper(string(format)), Link: address(document.Name, format)})
	}
	return offer
}

func (b *builder) addPage(page doc.Document, download doc.Span, later []doc.Document) {
	download.Text = b.Book.Plain("site.download", phrase.Values{"format": phrase.Str(download.Text)})
	page.Formats = []doc.Format{doc.HTML}
	page.Menu = &doc.Menu{
		Language: b.Front.Language,
		Above:    doc.Text{{Text: "← " + b.Front.Title, Link: address(FrontPage, doc.HTML)}, download},
	}
	if len(later) > 0 {
		page.Menu.Below = doc.Text{{Text: b.Book.Plain("site.next", nil) + " "}, {Text: later[0].Title, Link: address(later[0].Name, doc.HTML)}}
	}
	b.documents = append(b.documents, page)
}

// appended adds blocks to a document of one section.
func appended(document doc.Document, blocks ...doc.Block) doc.Document {
	section := slices.Collect(document.Sections)[0]
	section.Blocks = slices.Concat(section.Blocks, blocks)
	return document.Holding(section)
}
