// Package workbook reads and writes .xlsx files.
package workbook

import (
	"archive/zip"
	"bytes"
	"path"
	"regexp"
	"strconv"
	"strings"

	"printkit/internal/fault"
	"printkit/internal/roster"
)

const (
	maxUnpacked = 256 << 20 // leaves room for a worksheet whose million rows are all formatted and empty
	maxPart     = 16 << 20  // of a part that is held in memory, as a worksheet never is
	maxTabs     = 100
)

func damaged() error { return fault.New("roster.damaged-workbook") }

// book is a workbook that is being read.
type book struct {
	parts  map[string]*zip.File // by their paths in lower case
	shared []string             // the texts that cells refer to by number
	budget int                  // of cells, for all tabs together
}

// Read gives the visible tabs of a workbook. It is a [roster.WorkbookReader].
//
// It streams the XML itself. excelize holds whole worksheets in memory, steps through every empty row,
// and does not say truly which rows, columns and tabs are hidden.
func Read(data []byte) ([]roster.Tab, error) {
	b, main, err := open(data)
	if err != nil {
		return nil, err
	}
	var contents struct {
		Tabs []struct {
			Name  string `xml:"name,attr"`
			State string `xml:"state,attr"`
			Link  string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	if err := b.decode(main, &contents); err != nil {
		return nil, err
	}
	if len(contents.Tabs) > maxTabs {
		return nil, roster.TooLarge()
	}
	worksheets, err := b.followLinks(main)
	if err != nil {
		return nil, err
	}
	var tabs []roster.Tab
	for _, listed := range contents.Tabs {
		part, isWorksheet := worksheets[listed.Link]
		if !isWorksheet || listed.State != "" && listed.State != "visible" {
			continue
		}
		delete(worksheets, listed.Link) // so that no part is unpacked twice
		tab, err := b.readTab(part)
		if err != nil {
			return nil, err
		}
		tab.Name = unescaped(listed.Name)
		tabs = append(tabs, tab)
	}
	return tabs, nil
}

// open measures the archive, and finds its main part.
func open(data []byte) (b *book, main string, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, "", damaged()
	}
	b = &book{parts: map[string]*zip.File{}, budget: 2 * roster.MaxCells}
	size := uint64(0)
	for _, part := range archive.File {
		size += min(part.UncompressedSize64, maxUnpacked+1) // archive/zip refuses a part that outgrows its stated size
		name := strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(part.Name, `\`, "/"), "/"))
		b.parts[name] = part
		if path.Base(name) == "workbook.xml" {
			main = name
		}
	}
	switch {
	case size > maxUnpacked:
		return nil, "", roster.TooLarge()
	case main == "":
		return nil, "", fault.New("roster.not-a-workbook")
	}
	return b, main, nil
}

// followLinks loads the shared texts, and gives the paths of the worksheets by the ids of their links.
func (b *book) followLinks(main string) (map[string]string, error) {
	var links struct {
		All []struct {
			ID     string `xml:"Id,attr"`
			Type   string `xml:"Type,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	folder, file := path.Split(main)
	if err := b.decode(folder+"_rels/"+file+".rels", &links); err != nil {
		return nil, err
	}
	worksheets, seen := map[string]string{}, map[string]bool{}
	for _, link := range links.All {
		target, isAbsolute := strings.CutPrefix(strings.ToLower(link.Target), "/")
		if !isAbsolute {
			target = path.Join(folder, target)
		}
		switch kind := path.Base(link.Type); {
		case seen[target]:
		case kind == "worksheet":
			worksheets[link.ID] = target
		case kind == "sharedStrings" && b.parts[target] != nil:
			if err := b.loadShared(target); err != nil {
				return nil, err
			}
		}
		seen[target] = true
	}
	return worksheets, nil
}

// richText is a cell's text, whole or in runs. Its phonetic guide is no part of it.
type richText struct {
	Whole string   `xml:"t"`
	Runs  []string `xml:"r>t"`
}

func (t richText) String() string { return unescaped(t.Whole + strings.Join(t.Runs, "")) }

func (b *book) loadShared(part string) error {
	var table struct {
		Texts []richText `xml:"si"`
	}
	err := b.decode(part, &table)
	b.shared = make([]string, len(table.Texts))
	for i, text := range table.Texts {
		b.shared[i] = text.String()
	}
	return err
}

var escape = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

// unescaped reads "_x000D_", which stands for a character that XML cannot hold.
func unescaped(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escape.ReplaceAllStringFunc(text, func(code string) string {
		number, _ := strconv.ParseUint(code[2:6], 16, 16) // the pattern lets only digits through
		return string(rune(number))
	})
}
