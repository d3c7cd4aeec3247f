// Package output writes a run's files into a folder: all of them, or none.
package output

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"printkit/internal/doc"
	"printkit/internal/fault"
)

// Write puts files into a folder, replacing earlier ones but never one of the inputs.
func Write(ctx context.Context, folder string, files []doc.File, inputs []string) error {
	for _, file := range files {
		if err := checkTarget(Path(folder, file), inputs); err != nil {
			return err
		}
	}
	made, err := makeFolder(folder)
	if err != nil {
		return unwritable(folder, err)
	}
	unlock, err := lock(ctx, folder)
	if err == nil {
		err = (&batch{folder: folder, files: files, rename: os.Rename}).write(ctx)
		unlock()
	}
	if err != nil {
		removeFolders(made)
	}
	return err
}

// Path is where a file goes.
func Path(folder string, file doc.File) string {
	return filepath.Join(folder, filepath.FromSlash(file.Name))
}

func unwritable(folder string, err error) error {
	return fault.New("terminal.cannot-write-folder", fault.Reason(err)).At(folder, 0)
}

func checkTarget(path string, inputs []string) error {
	target, err := os.Stat(path)
	if err != nil {
		return nil //nolint:nilerr // nothing is there to lose; writing reports any other fault
	}
	if target.IsDir() {
		return fault.New("terminal.folder-in-the-way").At(path, 0)
	}
	for _, name := range inputs {
		if input, err := os.Stat(name); err == nil && os.SameFile(input, target) {
			return fault.New("terminal.input-in-the-way").At(name, 0)
		}
	}
	return nil
}

// makeFolder also lists the folders that were not there before, the deepest first.
func makeFolder(folder string) (made []string, err error) {
	for path := filepath.Clean(folder); path != filepath.Dir(path); path = filepath.Dir(path) {
		if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
			made = append(made, path)
		}
	}
	return made, os.MkdirAll(folder, 0o777)
}

// removeFolders leaves any that is not empty.
func removeFolders(folders []string) {
	for _, folder := range folders {
		_ = os.Remove(folder)
	}
}
