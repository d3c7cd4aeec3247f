package web

import (
	"cmp"
	"net/http"
	"path"

	"printkit/cmd/internal/app"
	"printkit/internal/option"
	"printkit/internal/roster"
)

const previewPages = 8

// reply is all that the page shows beside its form.
type reply struct {
	Problem   *problem   `json:"problem,omitempty"`
	Query     string     `json:"query,omitempty"`
	Command   string     `json:"command,omitempty"`
	Class     *class     `json:"class,omitempty"`
	Documents []document `json:"documents,omitempty"`
	Pages     []string   `json:"pages,omitempty"`  // as SVG
	More      bool       `json:"more,omitempty"`   // there are further pages
	Random    bool       `json:"random,omitempty"` // another seed would give other pages
}

type document struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Shown bool   `json:"shown"`
}

// class is what was made of a class list.
type class struct {
	Count string   `json:"count"`
	Names []string `json:"names"`
	Notes []string `json:"notes"`
}

// preview answers with status 200 even for a faulty form, which is the usual state of one being typed in.
func preview(w http.ResponseWriter, r *http.Request) {
	v := voiceOf(r)
	o, err := readOrder(r)
	var answer reply
	var shown app.Preview
	if err == nil {
		answer.Query, answer.Command, answer.Class = o.query(), o.command(), v.class(o.values)
		err = o.check()
	}
	if err == nil {
		wanted := cmp.Or(r.FormValue("show"), map[string]string{"reprint": "answers"}[o.Name])
		shown, err = app.DrawPreview(r.Context(), o.Printable, o.values, wanted, previewPages+1)
	}
	if err != nil {
		status, p := v.problem(err)
		answer.Problem = &p
		if status != http.StatusUnprocessableEntity {
			sendJSON(w, status, answer)
			return
		}
	}
	for _, name := range shown.Documents {
		base := path.Base(name)
		answer.Documents = append(answer.Documents, document{name, cmp.Or(v.Say("file-"+base, "handout="+base), base), name == shown.Name})
	}
	answer.More, answer.Random = len(shown.Pages) > previewPages, shown.Seeded
	for _, page := range shown.Pages[:min(len(shown.Pages), previewPages)] {
		answer.Pages = append(answer.Pages, string(page.Data))
	}
	sendJSON(w, http.StatusOK, answer)
}

// class is nil without a list that can be read; the printable itself reports why.
func (v voice) class(values option.Values) *class {
	file, given := values.Inputs["roster"]
	if !given {
		return nil
	}
	list, err := roster.Read(file.Name, file.Data, values.Text["name-column"])
	if err != nil {
		return nil
	}
	reading := list.Reading(file.Name)
	c := &class{Count: v.say(reading.Summary), Names: list.Names(), Notes: []string{}}
	for _, detail := range reading.Details {
		c.Notes = append(c.Notes, sentence(v.say(detail)))
	}
	return c
}

// showPicture draws the first page of a printable as it comes, for the choice of what to make.
func showPicture(w http.ResponseWriter, r *http.Request) {
	printable, known := printableNamed(r.PathValue("printable"))
	if !known {
		http.NotFound(w, r)
		return
	}
	values := option.NewValues().With("seed", "1").With("lang", string(voiceOf(r).Language))
	shown, err := app.DrawPreview(r.Context(), printable, values, "", 1)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	send(w, shown.Pages[0].Name, shown.Pages[0].Data)
}
