package content

import (
	"slices"

	"printkit/content/internal/site"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/option"
	"printkit/internal/words"
)

var (
	pagesOption       = option.Spec{Name: "pages", Kind: option.Files, Argument: true, Placeholder: "[FILE.md...]", Max: 100, MaxBytes: words.MaxBytes}
	withAnswersOption = option.NewSwitch(option.Spec{Name: "with-answers", Common: true, Help: "publish the answer keys too"})
	withGuideOption   = option.NewSwitch(option.Spec{Name: "with-guide", Common: true, Help: "publish the performer's guide too"})
	downloadsOption   = option.NewChoices(option.Spec{Name: "format", Default: "pdf", Help: "formats of the downloads, parted by commas"}, doc.PDF, doc.Markdown, doc.HTML)
)

var sitePrintable = Printable{
	Name:    "site",
	Summary: "Make a web site of the handouts and printables",
	About: "Writes a folder for any static host, starting at index.html. Your own Markdown files become\n" +
		"pages too. It takes no class list, so it can hold no pupil's name.",
	Example:   "printkit site -o public\nprintkit site homework.md --title \"Maths club\" --lang es --with-answers -o public",
	Options:   []option.Spec{pagesOption, withAnswersOption.Spec, withGuideOption.Spec, downloadsOption.Spec, strictOption.Spec},
	keepsDraw: true,
	build:     buildSite,
}

func buildSite(r *request) (doc.Bundle, error) {
	own, pages := r.Values.Lists[pagesOption.Name], slices.Clone(handoutOption.Choices)
	for _, file := range own {
		pages = append(pages, baseName(file))
	}
	r.pages = pages
	r.drawn = new(seedOption.In(r.Values)) // never a fresh one: a new build keeps its problems, and agrees with the handout command
	front, err := builtInHandout(r, "site")
	if err != nil {
		return doc.Bundle{}, err
	}
	r.Pages.Title, r.Values = "", r.Values.With(titleOption.Name, "") // it is the site's, and not that of each page

	var handouts, printables doc.Bundle
	var faults fault.Report
	for _, file := range own {
		reader := *r // a file may speak another language
		reader.cautions = nil
		made, err := ownHandout(&reader, file, true)
		if err := faults.Fail(err); err != nil {
			return doc.Bundle{}, err
		}
		handouts.Add(made)
		handouts.Cautions = append(handouts.Cautions, reader.cautions...)
	}
	if faults.Err() != nil {
		faults.Warnings = append(faults.Warnings, handouts.Cautions...)
		return doc.Bundle{}, &faults
	}
	var builtIn []builder
	for _, name := range handoutOption.Choices {
		builtIn = append(builtIn, handoutBuilder(name))
	}
	if err := r.addAll(&handouts, builtIn...); err != nil {
		return doc.Bundle{}, err
	}
	if err := r.addAll(&printables, lessonPlan.build, buildWorksheet, buildRegions, buildExample, buildPlainCards, mat.build); err != nil {
		return doc.Bundle{}, err
	}
	published, err := site.Build(r.Book, site.Plan{
		Front: front.Documents[0], Handouts: handouts.Documents, Printables: printables.Documents, Formats: downloadsOption.In(r.Values),
		Keys: withAnswersOption.In(r.Values), Guide: withGuideOption.In(r.Values),
	})
	published.Cautions = slices.Concat(front.Cautions, handouts.Cautions, printables.Cautions)
	return published, err
}
