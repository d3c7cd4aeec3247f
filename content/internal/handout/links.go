package handout

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// link leads a link to another Markdown file of a site to that file's page.
func (a *author) link(address string, line int) string {
	target, err := url.Parse(address)
	if a.SitePages == nil || err != nil || target.Scheme != "" || target.Host != "" || target.Path == "" {
		return address
	}
	extension := path.Ext(target.Path)
	name := strings.TrimSuffix(path.Base(target.Path), extension)
	if slices.Contains([]string{".md", ".html"}, extension) && (name == "index" || slices.Contains(a.SitePages, name)) {
		target.Path, target.RawPath = name+".html", ""
		return target.String()
	}
	if !strings.HasPrefix(target.Path, "downloads/") {
		a.warn(fault.New("handout.link-leads-nowhere", message.Quote("text", address)).At(a.Source.File, line))
	}
	return address
}
