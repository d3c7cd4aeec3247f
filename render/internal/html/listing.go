package html

// listing writes what search engines and the preview of a link show of the page. An empty tag is left out.
func (w *writer) listing() {
	d := w.document
	if d.Listing == nil {
		return
	}
	kind, card := "website", "summary"
	if d.Prose {
		kind = "article"
	}
	if d.Listing.Picture != "" {
		card = "summary_large_image"
	}
	for _, tag := range []struct{ attribute, name, content string }{
		{"name", "author", d.Listing.Author},
		{"property", "og:type", kind},
		{"property", "og:title", d.Title},
		{"property", "og:description", d.Description},
		{"property", "og:site_name", d.Listing.Site},
		{"property", "og:url", d.Listing.Address},
		{"property", "og:image", d.Listing.Picture},
		{"property", "og:image:alt", d.Listing.PictureAlt},
		{"name", "twitter:card", card},
	} {
		if tag.content != "" {
			w.printf("<meta %s=\"%s\" content=\"%s\">\n", tag.attribute, tag.name, escape(tag.content))
		}
	}
	if d.Listing.Address != "" {
		w.printf("<link rel=\"canonical\" href=\"%s\">\n", escape(d.Listing.Address))
	}
}
