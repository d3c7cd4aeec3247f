package app

import (
	"fmt"
	"slices"

	"printkit/internal/doc"
)

// advice says what to print of a pack, and how much paper that takes.
func advice(documents []doc.Document, files []doc.File) []string {
	audiences := []struct {
		use   doc.Use
		title string
	}{
		{doc.WholeClass, "Once, for the whole class"}, {doc.EachPupil, "For each pupil"},
		{doc.EachGroup, "For each table, or to show"}, {doc.Private, "For you alone"},
	}
	var lines []string
	pages, sheets := 0, 0
	for _, audience := range audiences {
		heading := []string{"  " + audience.title + ":"}
		for _, document := range documents {
			at := slices.IndexFunc(files, func(file doc.File) bool { return file.Name == document.Name+".pdf" })
			if at < 0 || document.Use != audience.use {
				continue
			}
			count, remark := files[at].Pages, ""
			twoSided := (count + 1) / 2
			if document.PrintOneSided || document.Count > 1 && document.Duplex == doc.OneSided && count != 2*document.Count {
				twoSided, remark = count, ", one-sided"
			}
			lines = append(append(lines, heading...), fmt.Sprintf("    %-18s %s%s", files[at].Name, Plural(count, "page"), remark))
			heading, pages, sheets = nil, pages+count, sheets+twoSided
		}
	}
	if pages == 0 {
		return []string{"There is nothing to print yet: add pdf to --format for pages that are ready for paper."}
	}
	total := fmt.Sprintf("One copy of each takes %s of paper, or %d printed two-sided.", Plural(pages, "sheet"), sheets)
	return slices.Concat([]string{"What to print, at actual size (100%):"}, lines, []string{total})
}

// Plural writes a count with its English noun.
func Plural(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
