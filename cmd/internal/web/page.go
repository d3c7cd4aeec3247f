package web

import (
	"bytes"
	"cmp"
	"html/template"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"

	"printkit/cmd/internal/host"
	"printkit/content"
	"printkit/internal/chance"
	"printkit/internal/option"
	"printkit/internal/words"
	"printkit/templates"
)

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Parse(templates.Asset("serve.html")))
})

// page is the choice of what to make, or the form of one printable.
type page struct {
	voice
	Languages      []choice
	Tiles          []tile
	Make           string
	Common, Folded []field
}

type tile struct {
	Name     string
	Pictures []string // names of printables
}

// field is an option as the form shows it.
type field struct {
	option.Spec
	Control            control
	Label, Note, Value string
	Options            []choice
}

// control names the part of the page's template that draws a field.
type control string

type choice struct {
	Value, Label string
	Chosen       bool
}

// covers stand for the printables that are made of others.
var covers = map[string][]string{"kit": {"handout", "cards", "example"}, "site": {"lesson-plan", "handout"}}

func showPage(w http.ResponseWriter, r *http.Request) {
	p, query := page{voice: voiceOf(r)}, r.URL.Query()
	for _, lang := range words.Languages() {
		p.Languages = append(p.Languages, choice{string(lang), voice{words.Open(lang)}.Say("language"), lang == p.Language})
	}
	if printable, chosen := printableNamed(query.Get("make")); chosen {
		p.addForm(printable, query)
	} else {
		p.addTiles()
	}
	var out bytes.Buffer
	if err := pageTemplate().Execute(&out, p); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	send(w, "index.html", out.Bytes())
}

func (p *page) addTiles() {
	for _, printable := range host.World().Printables() {
		switch pictures, covered := covers[printable.Name]; {
		case printable.Name == "reprint": // has the box for a code
		case covered:
			p.Tiles = append(p.Tiles, tile{printable.Name, pictures})
		default:
			p.Tiles = append(p.Tiles, tile{printable.Name, []string{printable.Name}})
		}
	}
}

func (p *page) addForm(printable content.Printable, query url.Values) {
	p.Make = printable.Name
	// The seed is drawn here, so that the download is what the preview showed.
	starts := map[string]string{"lang": string(p.Language), "seed": strconv.FormatInt(int64(chance.Fresh()), 10)}
	for _, spec := range onForm(printable.Options) {
		value := cmp.Or(starts[spec.Name], spec.Default)
		if query.Has(spec.Name) && !spec.Personal && !takesFile(spec) {
			value = query.Get(spec.Name)
		}
		if f := p.field(spec, value); spec.Common || spec.Argument {
			p.Common = append(p.Common, f)
		} else {
			p.Folded = append(p.Folded, f)
		}
	}
}

func (p *page) field(spec option.Spec, value string) field {
	f := field{Spec: spec, Value: value, Control: "text", Note: p.Say(p.Make+"/"+spec.Name+"-note", spec.Name+"-note")}
	f.Label = cmp.Or(p.Say(p.Make+"/"+spec.Name, spec.Name), spec.Help)
	names := spec.Choices
	switch {
	case takesFile(spec):
		f.Control = "file"
	case spec.Kind == option.Switch:
		f.Control = "switch"
	case spec.Kind == option.Number:
		f.Control = "number"
	case spec.Kind == option.Choices:
		f.Control = "several"
	case spec.Kind != option.Text:
		f.Control = "one"
		if spec.Default == "" {
			names = append([]string{""}, names...)
		}
	case names != nil:
		f.Control = "one-or-own"
	}
	for _, name := range names {
		label := cmp.Or(p.Say(spec.Name+"="+name), name)
		if at := slices.IndexFunc(p.Languages, func(c choice) bool { return c.Value == name }); at >= 0 && spec.Name == "lang" {
			label = p.Languages[at].Label
		}
		f.Options = append(f.Options, choice{name, label, slices.Contains(strings.Split(value, ","), name)})
	}
	return f
}
