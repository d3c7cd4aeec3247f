package doc

import (
	"bytes"
	"io"
)

// Folder takes files one after another, in the manner of archive/zip's Writer.
type Folder interface {
	// Create starts a file, and ends the one before it. The name is relative, with slashes.
	Create(name string) (io.Writer, error)
}

// WriteInto adds the file to a folder.
func (f File) WriteInto(folder Folder) error {
	out, err := folder.Create(f.Name)
	if err != nil {
		return err
	}
	_, err = out.Write(f.Data)
	return err
}

// Memory is a Folder that keeps its files by name. It suits small runs.
type Memory map[string]*bytes.Buffer

// Create starts a file.
func (m Memory) Create(name string) (io.Writer, error) {
	m[name] = new(bytes.Buffer)
	return m[name], nil
}

// Filled gives the listed files with their data.
func (m Memory) Filled(files []File) []File {
	return mapped(files, func(file File) File {
		file.Data = m[file.Name].Bytes()
		return file
	})
}
