package site

import (
	"slices"

	"printkit/content/internal/phrase"
	"printkit/internal/doc"
)

// ListingFront is the front page of a site that has none of its own: a title, described by the pages below it.
func ListingFront(maker phrase.PageMaker, page phrase.Page, handouts []doc.Document) doc.Document {
	const mostTitles = 5
	var titles, authors []string
	for _, handout := range handouts {
		if !isPrivate(handout) {
			titles, authors = append(titles, handout.Title), append(authors, handout.Listing.Author)
		}
	}
	page.Description = phrase.Commas(titles[:min(len(titles), mostTitles)])
	if len(slices.Compact(authors)) == 1 {
		page.Author = authors[0]
	}
	front := maker.Frame(FrontPage, doc.EachPupil, page).Holding(doc.Section{Blocks: maker.Opening(page)})
	front.Listing = &doc.Listing{Author: page.Author}
	return front
}

// listed gives a page what the preview of a link to it shows. A picture needs a whole address, and so that of the site.
func (b *builder) listed(page doc.Document, pictured *doc.Document) doc.Document {
	listing := *page.Listing
	listing.Site = b.Front.Title
	if b.Address != "" {
		listing.Address = b.Address
		if page.Name != FrontPage {
			listing.Address += address(page.Name, doc.HTML)
		}
	}
	if b.Address != "" && pictured != nil {
		listing.Picture = b.Address + address(downloads+pictured.Name, doc.Banner)
		listing.PictureAlt = b.previewAlt(*pictured)
	}
	page.Listing = &listing
	return page
}

func (b *builder) previewAlt(document doc.Document) string {
	return b.Book.Plain("site.alt-preview", phrase.Values{"title": phrase.Str(document.Title)})
}
