package web

import (
	"archive/zip"
	"bytes"
	"net/http"
	"slices"
	"time"

	"printkit/internal/doc"
	"printkit/internal/job"
)

// download sends the file that the form names, or else all of them as a zip.
func download(w http.ResponseWriter, r *http.Request) {
	o, err := readOrder(r)
	var result job.Result
	if err == nil {
		err = o.check()
	}
	if err == nil {
		result, err = job.Run(r.Context(), o.Printable, o.values, new(job.Progress))
	}
	file := doc.File{Name: "printkit-" + o.Name + ".zip"}
	if at := slices.IndexFunc(result.Files, func(f doc.File) bool { return f.Name == r.FormValue("file") }); at >= 0 {
		file = result.Files[at]
	} else if err == nil {
		file.Data, err = zipped(result.Files)
	}
	if err != nil {
		status, p := voiceOf(r).problem(err)
		refuse(w, status, p)
		return
	}
	sendAttachment(w, file.Name, file.Data)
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
