package output

import (
	"os"
	"regexp"

	"printkit/internal/doc"
)

// pageFile matches the files of a document, in any format, and gives the document's name.
var pageFile = regexp.MustCompile(`^(.+?)(?:-\d+\.svg|\.(?:pdf|md|html|csv|json))$`)

// Leftovers lists files in the folder that belong to the same documents as these, but to an
// earlier run: an old worksheet.html beside a new answers.pdf. They may be wanted, so they stay.
func Leftovers(folder string, files []doc.File) []string {
	written, documents := map[string]bool{}, map[string]bool{}
	for _, file := range files {
		written[file.Name] = true
		if match := pageFile.FindStringSubmatch(file.Name); match != nil {
			documents[match[1]] = true
		}
	}
	entries, _ := os.ReadDir(folder) // a folder that cannot be listed has nothing to report
	var leftovers []string
	for _, entry := range entries {
		if match := pageFile.FindStringSubmatch(entry.Name()); match != nil && documents[match[1]] && !written[entry.Name()] {
			leftovers = append(leftovers, entry.Name())
		}
	}
	return leftovers
}
