package web

import (
	"archive/zip"
	"cmp"
	"context"
	"io"
	"mime"
	"net"
	"net/http"
	"path"
	"slices"
	"time"

	"printkit/cmd/internal/app"
	"printkit/internal/fault"
)

// mostSpooled is the size of the largest download that waits in memory.
var mostSpooled = 96 << 20

// download sends the file that the form names, or all of them as a zip if it names none.
// Nothing is sent until all is made, since a fault must still give its status, and no names may go into a temporary file.
// So a download that is too large to hold is made twice: once to check it, and once as it is sent.
func (s site) download(w http.ResponseWriter, r *http.Request) {
	o, err := s.readOrder(r)
	if err == nil {
		err = o.Check()
	}
	wanted := r.FormValue("file")
	var body spool
	if err == nil {
		err = writeDownload(r.Context(), &body, o, wanted)
	}
	if err != nil {
		status, p := problemOf(voiceOf(r), err)
		refuse(w, status, p)
		return
	}
	name := path.Base(cmp.Or(wanted, "printkit-"+o.Printable.Name+".zip"))
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	w.Header().Set("Content-Type", mediaTypes[path.Ext(name)])
	if body.size <= mostSpooled {
		_, _ = body.parts.WriteTo(w) // the browser has gone, and wants no answer
	} else if writeDownload(r.Context(), w, o, wanted) != nil {
		panic(http.ErrAbortHandler) // breaks the connection, so that half a file does not pass for a whole one
	}
}

func writeDownload(ctx context.Context, to io.Writer, o app.Order, wanted string) error {
	if wanted == "" {
		return writeZip(ctx, to, o)
	}
	one := &oneFile{wanted: wanted, to: to}
	_, err := app.Make(ctx, o.Printable, o.Values, new(app.Progress), func(_ string, fill app.Filler) error { return fill(ctx, one) })
	if err == nil && !slices.Contains(one.seen, wanted) {
		return fault.NoSuchChoice(wanted, one.seen).For("file")
	}
	return err
}

func writeZip(ctx context.Context, to io.Writer, o app.Order) error {
	all := archive{zip.NewWriter(to)}
	_, err := app.Make(ctx, o.Printable, o.Values, new(app.Progress), func(_ string, fill app.Filler) error { return fill(ctx, all) })
	if err != nil {
		return err
	}
	return all.zip.Close()
}

// archive is a folder that zips and dates its files.
type archive struct{ zip *zip.Writer }

func (a archive) Create(name string) (io.Writer, error) {
	return a.zip.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
}

// oneFile is a folder that passes one file on, and drops the others.
type oneFile struct {
	wanted string
	to     io.Writer
	seen   []string
}

func (f *oneFile) Create(name string) (io.Writer, error) {
	f.seen = append(f.seen, name)
	if name == f.wanted {
		return f.to, nil
	}
	return io.Discard, nil
}

// spool holds what is written to it, or nothing once that passes mostSpooled.
type spool struct {
	parts net.Buffers // one buffer would be copied each time that it grew
	size  int
}

func (s *spool) Write(data []byte) (int, error) {
	s.size = min(s.size+len(data), mostSpooled+1)
	if s.size > mostSpooled {
		s.parts = nil
	} else {
		s.parts = append(s.parts, slices.Clone(data))
	}
	return len(data), nil
}
