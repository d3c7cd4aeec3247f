package option

import (
	"io"
	"io/fs"
	"path"
	"path/filepath"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// Input is a user's file or folder. Whoever takes the request opens it: content reads no disk.
type Input struct {
	Name       string // for messages
	Data       []byte
	Folder     fs.FS // the folder itself, or the one that the file is in; nil if there is none
	FolderName string
}

// ReadInput reads a file of at most limit bytes.
func ReadInput(name string, from io.Reader, limit int64) (Input, error) {
	data, err := io.ReadAll(io.LimitReader(from, limit+1))
	if err != nil {
		return Input{}, fault.New("file.unreadable", fault.Reason(err)).At(name, 0)
	}
	if int64(len(data)) > limit {
		return Input{}, fault.New("file.too-large", message.Number("limit", limit>>10)).At(name, 0)
	}
	return Input{Name: name, Data: data}, nil
}

// Inside names a file of the input's folder, for messages.
func (in Input) Inside(name string) string {
	return filepath.Join(in.FolderName, filepath.FromSlash(name))
}

// Open reads a file of the input's folder, by its slash-separated name.
func (in Input) Open(name string, limit int64) (Input, error) {
	unopened := func(err error) error {
		return fault.New("file.cannot-open", fault.Reason(err)).At(in.Inside(name), 0)
	}
	if info, err := fs.Stat(in.Folder, name); err == nil && !info.Mode().IsRegular() { // a pipe would never end
		return Input{}, unopened(fs.ErrInvalid)
	}
	opened, err := in.Folder.Open(name)
	if err != nil {
		return Input{}, unopened(err)
	}
	defer func() { _ = opened.Close() }() // it was only read
	file, err := ReadInput(in.Inside(name), opened, limit)
	if err != nil {
		return Input{}, err
	}
	file.FolderName = in.Inside(path.Dir(name))
	file.Folder, err = fs.Sub(in.Folder, path.Dir(name))
	return file, err
}
