package content

import (
	"cmp"
	"strings"

	"printkit/content/internal/cardset"
	"printkit/content/internal/figure"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/option"
	"printkit/internal/words"
)

var edgeOption = option.NewChoice(option.Spec{Name: "duplex", Common: true, Default: "long", Help: "the edge that the printer turns the sheet about"}, doc.LongEdge, doc.ShortEdge)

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
	size, smallest := r.Pages.Setup.CardArea(), r.Pages.Setup.FinePrint()
	page, edge := r.Pages.Titled(phrase.Page{Title: r.Book.Plain("calibrate.title", nil)}), edgeOption.In(r.Values)
	centre := doc.Pos(size.W/2, size.H*0.3)
	front, back := &doc.Layer{}, &doc.Layer{}
	figure.Cross(front, centre)
	figure.Scales(back, centre, smallest)

	var sides [2]*doc.Figure
	for i, key := range []words.Key{words.Key("calibrate.front-" + string(edge)), "calibrate.back"} {
		layer, text := []*doc.Layer{front, back}[i], r.Book.Plain(key, nil)
		top := centre.Y + figure.CalibrationReach + 4
		heading := doc.Area(8, 0, size.W-16, centre.Y-figure.CalibrationReach-2)
		if err := cmp.Or(
			figure.Prose(r.Book.Fonts, layer, heading, []string{page.Title}, 22*doc.Pt, smallest),
			figure.Prose(r.Book.Fonts, layer, doc.Area(size.W*0.08, top, size.W*0.84, min(size.H-top, 14*smallest+60)), strings.Split(text, "\n"), 13*doc.Pt, smallest),
		); err != nil {
			return doc.Bundle{}, err
		}
		sides[i] = &doc.Figure{Drawing: doc.Drawing{Size: size, Layers: []*doc.Layer{layer}}, Alt: page.Title + ". " + text}
	}
	sheet := &doc.Deck{Size: size, Cards: []doc.Card{{Face: sides[0], Back: sides[1]}}, Copies: 1, Uncut: true, RulerLabel: cardset.RulerLabel(r.Book)}
	document := r.Pages.Frame("calibrate", doc.Private, page).Holding(doc.Section{Deck: sheet})
	document.Duplex = edge
	return bundleOf(document), nil
}
