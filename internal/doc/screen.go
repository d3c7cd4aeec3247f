package doc

// Game is a figure to play with. Only a web page that runs scripts shows it.
type Game struct {
	Name     string
	Settings string // JSON, for the script
}

// Menu is the links above and below a page of a site.
type Menu struct {
	Language     string // the site's, which may not be the page's
	Above, Below Text
}

// Listing is what a web page tells search engines and the previews of links, besides its title and description.
type Listing struct {
	Author, Site        string
	Address             string // whole, if it is known
	Picture, PictureAlt string // likewise
}

// Shelf lists other files of a site. Only a web page shows it.
type Shelf struct{ Offers []Offer }

// Offer is one thing on a shelf. Its addresses are relative.
type Offer struct {
	Title, Text, Link string
	Picture, Alt      string
	Downloads         []Span
}

func (*Game) block()  {}
func (*Shelf) block() {}
