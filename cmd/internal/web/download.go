package web

import (
	"archive/zip"
	"bytes"
	"net/http"
	"time"

	"printkit/cmd/internal/app"
	"printkit/internal/doc"
	"printkit/internal/fault"
)

// download sends the file that the form names, or all of them as a zip if it names none.
func (s site) download(w http.ResponseWriter, r *http.Request) {
	o, err := s.readOrder(r)
	var result app.Result
	if err == nil {
		err = o.Check()
	}
	if err == nil {
		result, err = app.Run(r.Context(), o.Printable, o.Values, new(app.Progress))
	}
	var file doc.File
	if err == nil {
		file, err = chosen(result.Files, r.FormValue("file"), "printkit-"+o.Printable.Name+".zip")
	}
	if err != nil {
		status, p := problemOf(voiceOf(r), err)
		refuse(w, status, p)
		return
	}
	sendAttachment(w, file.Name, file.Data)
}

func chosen(files []doc.File, name, zipName string) (doc.File, error) {
	if name == "" {
		data, err := zipped(files)
		return doc.File{Name: zipName, Data: data}, err
	}
	var names []string
	for _, file := range files {
		names = append(names, file.Name)
		if file.Name == name {
			return file, nil
		}
	}
	return doc.File{}, fault.NoSuchChoice(name, names).For("file")
}

func zipped(files []doc.File) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, file := range files {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = entry.Write(file.Data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
