package content

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"printkit/content/internal/explain"
	"printkit/content/internal/handout"
	"printkit/content/internal/phrase"
	"printkit/content/internal/site"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/option"
	"printkit/internal/words"
)

var (
	pagesOption = option.Spec{
		Name: "pages", Kind: option.Files, Argument: true, Placeholder: "[FILE.md...]", Max: 100, MaxBytes: words.MaxBytes,
	}
	bareOption = option.NewSwitch(option.Spec{
		Name: "bare", NeedsFiles: true, Help: "publish your own pages alone; an index.md is then the front page",
	})
	withAnswersOption = option.NewSwitch(option.Spec{Name: "with-answers", Common: true, Help: "publish the answer keys too"})
	withGuideOption   = option.NewSwitch(option.Spec{Name: "with-guide", Common: true, Help: "publish the performer's guide too"})
	downloadsOption   = option.NewChoices(option.Spec{Name: "format", Default: "pdf", Help: "formats of the downloads, parted by commas"},
		doc.PDF, doc.Markdown, doc.HTML)
	urlOption = option.New(option.Spec{
		Name: "url", Placeholder: "ADDRESS", Help: "where the site will stand, so that the preview of a link to it has a picture",
	}, parseSiteAddress)
)

var sitePrintable = Printable{
	Name:    "site",
	Summary: "Make a web site of the handouts and printables",
	About: "Writes a folder for any static host, starting at index.html. Your own Markdown files become\n" +
		"pages too. It takes no class list, so it can hold no pupil's name.",
	Example: "printkit site -o public\nprintkit site homework.md --title \"Maths club\" --lang es --with-answers -o public\n" +
		"printkit site index.md week-1.md --bare --url https://example.org/club -o public",
	Options: []option.Spec{
		pagesOption, bareOption.Spec, withAnswersOption.Spec, withGuideOption.Spec, downloadsOption.Spec, urlOption.Spec, strictOption.Spec,
	},
	keepsDraw: true,
	build:     buildSite,
}

// parseSiteAddress gives the address of a folder, which ends in a slash.
func parseSiteAddress(text string) (string, error) {
	address, err := url.Parse(strings.TrimSpace(text))
	isWeb := err == nil && (address.Scheme == "https" || address.Scheme == "http") && address.Host != ""
	if !isWeb || address.User != nil || strings.ContainsAny(text, "?#") {
		return "", fault.New("handout.not-a-site-address", message.Quote("text", text)).AsUsage()
	}
	return strings.TrimSuffix(strings.TrimSuffix(address.String(), "/index.html"), "/") + "/", nil
}

func buildSite(r *request) (doc.Bundle, error) {
	r.drawn = new(seedOption.In(r.Values)) // never a fresh one: a new build keeps its problems, and agrees with the handout command
	r.site = new(handout.Site)
	own := r.Values.Lists[pagesOption.Name]
	for _, file := range own {
		r.site.AddPage(baseName(file), file.Name)
	}
	gather := gatherFullSite
	if bareOption.In(r.Values) {
		gather = gatherBareSite
	}
	parts, err := gather(r, own)
	if err != nil {
		return doc.Bundle{}, err
	}
	published, err := site.Build(parts.voice.Book, site.Plan{
		Front: parts.front.Documents[0], Handouts: slices.Concat(parts.front.Documents[1:], parts.handouts.Documents),
		Printables: parts.printables.Documents, Formats: downloadsOption.In(r.Values), Address: urlOption.In(r.Values),
		Keys: withAnswersOption.In(r.Values), Guide: withGuideOption.In(r.Values), Bare: bareOption.In(r.Values),
	})
	if err != nil {
		return doc.Bundle{}, err
	}
	published.Cautions = slices.Concat(
		parts.front.Cautions, parts.handouts.Cautions, parts.printables.Cautions, r.site.CheckLinks(published.Documents))
	return published, nil
}

// siteParts are the documents of a site, before they are linked.
type siteParts struct {
	front, handouts, printables doc.Bundle
	voice                       explain.Explainer // of the front page and the menus
}

// untitled is the request for a site's other pages, since the user's title is that of the front page.
func (r *request) untitled() *request {
	other := *r
	other.Pages.Title, other.Values = "", r.Values.With(titleOption.Name, "")
	return &other
}

func gatherFullSite(r *request, own []option.Input) (parts siteParts, err error) {
	var builtIn []builder
	for _, name := range handoutOption.Choices {
		r.site.AddPage(name, "")
		builtIn = append(builtIn, handoutBuilder(name))
	}
	parts.voice = r.Explainer
	parts.front, err = builtInHandout(r, "site")
	if err != nil {
		return parts, err
	}
	pages := r.untitled()
	if _, err := pages.addOwnPages(&parts.handouts, own); err != nil {
		return parts, err
	}
	if err := pages.addAll(&parts.handouts, builtIn...); err != nil {
		return parts, err
	}
	err = pages.addAll(&parts.printables, lessonPlan.build, buildWorksheet, buildRegions, buildExample, buildPlainCards, mat.build)
	return parts, err
}

// gatherBareSite speaks the language of the user's front page, or else of her first page, unless she names one.
func gatherBareSite(r *request, own []option.Input) (parts siteParts, err error) {
	if len(own) == 0 {
		return parts, fault.New("handout.bare-without-pages").For(bareOption.Name).AsUsage()
	}
	if withGuideOption.In(r.Values) {
		return parts, r.Values.AtMostOne(bareOption.Spec, withGuideOption.Spec)
	}
	var front []option.Input
	if at := slices.IndexFunc(own, func(file option.Input) bool { return baseName(file) == site.FrontPage }); at >= 0 {
		front, own = own[at:at+1], slices.Delete(slices.Clone(own), at, at+1)
	}
	frontVoices, frontErr := r.addOwnPages(&parts.front, front)
	voices, err := r.untitled().addOwnPages(&parts.handouts, own)
	if err := allOf(frontErr, err); err != nil {
		return parts, err
	}
	parts.voice = r.Explainer
	if !langOption.Given(r.Values) {
		parts.voice = append(frontVoices, voices...)[0]
	}
	if front == nil {
		page := phrase.Page{Title: cmp.Or(r.Pages.Title, parts.voice.Book.Plain("site.bare-title", nil))}
		parts.front = bundleOf(site.ListingFront(parts.voice.Pages, page, parts.handouts.Documents))
	}
	return parts, nil
}

// addOwnPages reads all the files, so that one run reports the faults of each. It gives the voice that each speaks in.
func (r *request) addOwnPages(pages *doc.Bundle, files []option.Input) (voices []explain.Explainer, err error) {
	var faults []error
	for _, file := range files {
		reader := *r // a file may speak another language
		reader.cautions = nil
		made, err := ownHandout(&reader, file, true)
		pages.Add(made)
		pages.Cautions = append(pages.Cautions, reader.cautions...)
		voices, faults = append(voices, reader.Explainer), append(faults, err)
	}
	if err := allOf(faults...); err != nil {
		return nil, allOf(err, &fault.Report{Warnings: pages.Cautions})
	}
	return voices, nil
}

// allOf joins faults into one report. It is nil if they all are.
func allOf(faults ...error) error {
	var report fault.Report
	for _, each := range faults {
		if err := report.Fail(each); err != nil {
			return err
		}
	}
	return report.Err()
}
