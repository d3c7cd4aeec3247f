package web

import (
	"errors"
	"io"
	"net/http"
	"path"
	"strings"

	"printkit/cmd/internal/app"
)

// voiceOf takes the language from the address, or else from the browser.
func voiceOf(r *http.Request) app.Voice {
	query := r.URL.Query()
	return app.NewVoice(query.Get("ui"), query.Get("lang"), r.Header.Get("Accept-Language"))
}

func (s site) readOrder(r *http.Request) (app.Order, error) {
	if r.ContentLength > maxRequestBytes {
		return app.Order{}, &http.MaxBytesError{Limit: maxRequestBytes}
	}
	if err := r.ParseForm(); err != nil {
		return app.Order{}, err
	}
	// With room for the whole request, no upload is put in a temporary file.
	if err := r.ParseMultipartForm(2 * maxRequestBytes); err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return app.Order{}, err
	}
	printable, known := s.app.Printable(r.FormValue("make"))
	if !known {
		return app.Order{}, errors.New("there is no such printable")
	}
	return app.NewOrder(printable, r.Form, func(field string) (name string, contents io.Reader) {
		if upload, header, err := r.FormFile(field); err == nil { // it is in memory, and needs no closing
			return path.Base(strings.ReplaceAll(header.Filename, `\`, "/")), upload
		}
		if typed := r.PostFormValue(field); strings.TrimSpace(typed) != "" {
			return field + ".txt", strings.NewReader(typed)
		}
		return "", nil
	})
}
