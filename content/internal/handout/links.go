package handout

import (
	"io/fs"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/option"
)

// link is one that stays on the site, or in the folder, as the author wrote it.
type link struct {
	written, file string
	line          int
	path, anchor  string // where it leads; the path is empty for her own page
}

func (l link) warning(id message.ID) *fault.Error {
	return fault.New(id, message.Quote("text", l.written)).At(l.file, l.line)
}

// checkAnchor is nil if the link leads to the top of a page, or to one of its headings.
func (l link) checkAnchor(anchors []string) *fault.Error {
	if l.anchor == "" || l.anchor == "top" || slices.Contains(anchors, l.anchor) {
		return nil
	}
	warning := l.warning("handout.link-to-no-heading")
	if nearest, isNear := fault.Nearest(l.anchor, anchors); isNear {
		return warning.Hint("handout.nearest-heading", message.Text("name", nearest))
	}
	return warning
}

// link notes a link for checking. On a site, it leads one to a Markdown file to that file's page.
func (a *author) link(address string, line int) string {
	target, err := url.Parse(address)
	if err != nil || target.Scheme != "" || target.Host != "" {
		return address
	}
	if a.Site != nil && target.Path != "" {
		if name, found := a.Site.pageAt(target.Path, a.File); found {
			target.Path, target.RawPath = name+".html", ""
		}
	}
	a.links = append(a.links, link{address, a.Source.File, line, target.Path, target.Fragment})
	return target.String()
}

// checkLinks warns of those that lead nowhere. What lies beyond a site's page is known only when all the site is.
func (a *author) checkLinks(blocks []doc.Block) {
	anchors := doc.Anchors{}.Names(blocks)
	var outward []link
	for _, l := range a.links {
		switch {
		case l.path == "":
			if warning := l.checkAnchor(anchors); warning != nil {
				a.warn(warning)
			}
		case a.Site != nil:
			outward = append(outward, l)
		case isMissing(a.File, l.path) && isMissing(a.File, stem(l.path)+".md"): // it may lead to a page that she makes too
			a.warn(l.warning("handout.link-to-no-file"))
		}
	}
	if a.Site != nil {
		a.Site.note(a.Name, anchors, outward)
	}
}

// isMissing reports whether a file is known not to be in a source's folder. Nothing is known of what lies outside that.
func isMissing(source option.Input, name string) bool {
	name = path.Clean(name)
	if source.Folder == nil || !fs.ValidPath(name) {
		return false
	}
	_, err := fs.Stat(source.Folder, name)
	return err != nil
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// Site knows the pages of a site, and gathers the links between them.
type Site struct {
	pages   []sitePage
	anchors map[string][]string // by the file of a page
	links   []link
}

type sitePage struct {
	name   string
	source string // its file, with slashes; empty for a built-in page
}

// AddPage names a page, and the user's file that it is made from, if any.
func (s *Site) AddPage(name, source string) {
	if source != "" {
		source = filepath.ToSlash(filepath.Clean(source))
	}
	s.pages = append(s.pages, sitePage{name, source})
}

// pageAt finds the page that a link means: that of the file which it names, or else the one of that name.
func (s *Site) pageAt(target string, from option.Input) (name string, found bool) {
	extension, target := path.Ext(target), path.Clean(target)
	named := path.Join(path.Dir(filepath.ToSlash(from.Name)), target)
	for _, page := range s.pages {
		if page.source != "" && (isSameFile(named, page.source) || extension == ".html" && isSameFile(stem(named), stem(page.source))) {
			return page.name, true
		}
	}
	isHerOwn := extension == ".md" && from.Folder != nil && fs.ValidPath(target) && !isMissing(from, target)
	if isHerOwn || extension != ".md" && extension != ".html" {
		return "", false
	}
	name = stem(strings.TrimPrefix(target, "/"))
	return name, name == "index" || slices.ContainsFunc(s.pages, func(page sitePage) bool { return page.name == name })
}

// isSameFile compares two clean paths. If only one is absolute, the folder that the other starts from is not known.
func isSameFile(a, b string) bool {
	isAbsolute := func(name string) bool { return filepath.IsAbs(filepath.FromSlash(name)) }
	if isAbsolute(a) == isAbsolute(b) {
		return a == b
	}
	return strings.HasSuffix(a, "/"+strings.ReplaceAll(b, "../", "")) || strings.HasSuffix(b, "/"+strings.ReplaceAll(a, "../", ""))
}

// note keeps what a page holds, unless it is being read again.
func (s *Site) note(name string, anchors []string, links []link) {
	if _, known := s.anchors[name+".html"]; known {
		return
	}
	if s.anchors == nil {
		s.anchors = map[string][]string{}
	}
	s.anchors[name+".html"], s.links = anchors, append(s.links, links...)
}

// CheckLinks warns of each link that leads to none of the site's documents, or to no heading there.
func (s *Site) CheckLinks(documents []doc.Document) []*fault.Error {
	published := map[string]bool{".": true, "/": true}
	for _, document := range documents {
		for _, format := range document.Formats {
			published[document.Name+"."+string(format)] = true
		}
	}
	var report fault.Report
	for _, l := range s.links {
		anchors, isPage := s.anchors[l.path]
		if !published[path.Clean(l.path)] {
			report.Warn(l.warning("handout.link-leads-nowhere"))
		} else if warning := l.checkAnchor(anchors); isPage && warning != nil {
			report.Warn(warning)
		}
	}
	return report.Warnings
}
