package html

import (
	"printkit/internal/doc"
	"printkit/templates"
)

// frame puts what has been written inside the page's head and foot.
func (w *writer) frame() []byte {
	d := w.document
	style, script := templates.Asset("page.css"), ""
	if w.hasShelf || d.Menu != nil {
		style += templates.Asset("site.css")
	}
	if w.hasGame {
		style, script = style+templates.Asset("play.css"), "<script>\n"+templates.Asset("play.js")+"</script>\n"
	}
	var page writer
	page.printf("<!doctype html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n", escape(d.Language))
	page.printf("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>%s</title>\n", escape(d.Title))
	page.printf("<meta name=\"description\" content=\"%s\">\n<link rel=\"icon\" href=\"data:,\">\n", escape(d.Description))
	size := d.Setup.Paper.Size()
	page.printf("<style>\n%s@page { size: %.1fmm %.1fmm; margin: 14mm; }\n</style>\n</head>\n", style, size.W, size.H)
	class := "sheet"
	if d.Prose {
		class = "prose"
	}
	if d.Setup.LargePrint {
		class += " large"
	}
	page.printf("<body class=\"%s\">\n", class)
	if d.Menu != nil {
		page.printf("<nav lang=\"%s\">%s</nav>\n", escape(d.Menu.Language), inline(d.Menu.Above))
	}
	page.printf("<main>\n%s</main>\n", w.String())
	if d.Menu != nil && d.Menu.Below != nil {
		page.printf("<footer lang=\"%s\">%s</footer>\n", escape(d.Menu.Language), inline(d.Menu.Below))
	}
	page.printf("%s</body>\n</html>\n", script)
	return []byte(page.String())
}

func (w *writer) shelf(shelf *doc.Shelf) {
	w.hasShelf = true
	w.printf("<ul class=\"shelf\">\n")
	for _, offer := range shelf.Offers {
		w.printf("<li><img src=\"%s\" alt=\"%s\" loading=\"lazy\"><div><h3><a href=\"%s\">%s</a></h3>\n<p>%s</p><p>",
			escape(offer.Picture), escape(offer.Alt), escape(offer.Link), escape(offer.Title), escape(offer.Text))
		for _, download := range offer.Downloads {
			w.printf(`<a href="%s" aria-label="%s: %s">%[2]s</a>`, escape(download.Link), escape(download.Text), escape(offer.Title))
		}
		w.printf("</p></div></li>\n")
	}
	w.printf("</ul>\n")
}
