package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"html/template"
	"net/http"
	"sync"

	"printkit/cmd/internal/app"
	"printkit/internal/fault"
	"printkit/templates"
)

// site answers the routes by asking the application.
type site struct{ app app.App }

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Parse(templates.Asset("serve.html")))
})

func (s site) showPage(w http.ResponseWriter, r *http.Request) {
	var out bytes.Buffer
	if err := pageTemplate().Execute(&out, s.app.Page(voiceOf(r), r.URL.Query())); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	send(w, "index.html", out.Bytes())
}

func (s site) showPicture(w http.ResponseWriter, r *http.Request) {
	printable, known := s.app.Printable(r.PathValue("printable"))
	if !known {
		http.NotFound(w, r)
		return
	}
	cover, err := app.Cover(r.Context(), printable, voiceOf(r))
	if err != nil {
		http.NotFound(w, r)
		return
	}
	send(w, cover.Name, cover.Data)
}

// preview answers with status 200 even for a faulty form.
func (s site) preview(w http.ResponseWriter, r *http.Request) {
	voice := voiceOf(r)
	order, err := s.readOrder(r)
	var preview app.Preview
	if err == nil {
		preview, err = order.Preview(r.Context(), voice, r.FormValue("show"))
	}
	status := http.StatusOK
	if err != nil {
		status, preview.Problem = problemOf(voice, err)
	}
	if status == http.StatusUnprocessableEntity {
		status = http.StatusOK
	}
	sendJSON(w, status, preview)
}

func problemOf(voice app.Voice, err error) (status int, problem *app.Problem) {
	if _, is := errors.AsType[*http.MaxBytesError](err); is {
		return http.StatusRequestEntityTooLarge, &app.Problem{Message: voice.Label("too-large")}
	}
	if mistake, is := errors.AsType[*fault.Error](err); is {
		return http.StatusUnprocessableEntity, new(voice.Problem(mistake))
	}
	return http.StatusBadRequest, &app.Problem{Message: err.Error()}
}

func refuse(w http.ResponseWriter, status int, problem *app.Problem) {
	sendJSON(w, status, app.Preview{Problem: problem})
}

func sendJSON(w http.ResponseWriter, status int, answer app.Preview) {
	w.Header().Set("Content-Type", mediaTypes[".json"])
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer) // the browser has gone, and wants no answer
}
