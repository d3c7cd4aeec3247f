package content

import (
	"strings"

	"printkit/content/internal/cardset"
	"printkit/content/internal/figure"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/message"
	"printkit/internal/option"
	"printkit/internal/words"
)

var edgeOption = option.NewChoice(
	option.Spec{Name: "duplex", Common: true, Default: "long", Help: "the edge that the printer turns the sheet about"},
	doc.LongEdge,
	doc.ShortEdge,
)

var calibrate = Printable{
	Name:    "calibrate",
	Summary: "Make a two-sided test sheet, to line backs up with faces",
	About:   "Print it two-sided and hold it up to the light. It shows the --offset to give to cards.",
	Example: "printkit calibrate\nprintkit calibrate --duplex short --paper letter",
	Options: []option.Spec{edgeOption.Spec},
	build:   buildCalibrate,
}

// buildCalibrate makes the sheet as one large card, so that it takes the very path that backs take.
func buildCalibrate(r *request) (doc.Bundle, error) {
	page, edge := r.Pages.Titled(phrase.Page{Title: r.Book.Plain("calibrate.title", nil)}), edgeOption.In(r.Values)
	front, err := testSide(r, page, words.Key("calibrate.front-"+string(edge)), figure.Cross)
	if err != nil {
		return doc.Bundle{}, err
	}
	back, err := testSide(r, page, "calibrate.back", func(layer *doc.Layer, centre doc.Point) {
		figure.Scales(layer, centre, r.Pages.Setup.FinePrint())
	})
	sheet := &doc.Deck{
		Size: r.Pages.Setup.CardArea(), Cards: []doc.Card{{Face: front, Back: back}}, Copies: 1, Uncut: true,
		RulerLabel: cardset.RulerLabel(r.Book),
	}
	document := r.Pages.Frame("calibrate", doc.Private, page).Holding(doc.Section{Deck: sheet})
	document.Duplex = edge
	bundle := bundleOf(document)
	bundle.Results = []message.Message{message.New("cards.use-offset", message.Text("edge", string(edge)))}
	return bundle, err
}

// testSide has the title, then the mark, which lies in the same place on both sides, and then the steps.
func testSide(r *request, page phrase.Page, steps words.Key, mark func(*doc.Layer, doc.Point)) (*doc.Figure, error) {
	const gap, widest = 4 * doc.MM, 170 * doc.MM
	size, smallest, layer := r.Pages.Setup.CardArea(), r.Pages.Setup.FinePrint(), &doc.Layer{}
	width, centre := min(size.W-gap, widest), doc.Pos(size.W/2, size.H*0.33)
	left, top := (size.W-width)/2, size.H*0.02
	head := doc.Area(left, top, width, centre.Y-figure.CalibrationReach-top)
	if _, err := sheetHead(r, page).Draw(r.Book.Fonts, layer, head, smallest); err != nil {
		return nil, err
	}
	mark(layer, centre)
	text := r.Book.Plain(steps, nil)
	top = centre.Y + figure.CalibrationReach + size.H*0.03
	err := figure.Steps(r.Book.Fonts, layer, doc.Area(left, top, width, size.H-top), strings.Split(text, "\n"), 13*doc.Pt, smallest)
	return &doc.Figure{Drawing: doc.Drawing{Size: size, Layers: []*doc.Layer{layer}}, Alt: page.Title + ". " + text}, err
}
