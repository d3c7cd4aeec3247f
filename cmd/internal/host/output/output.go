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

// Write puts what fill creates into a folder, replacing earlier files but never one of the inputs.
// The files stream into a hidden folder, and take their places only once fill has succeeded.
func Write(ctx context.Context, folder string, inputs []string, fill func(context.Context, doc.Folder) error) error {
	made, unlock, err := claim(ctx, folder)
	if err == nil {
		err = (&batch{folder: folder, inputs: inputs, rename: os.Rename}).write(ctx, fill)
		unlock()
	}
	if err != nil {
		removeFolders(made)
	}
	return err
}

// Files fills a folder with files that are ready.
func Files(files []doc.File) func(context.Context, doc.Folder) error {
	return func(_ context.Context, folder doc.Folder) error {
		for _, file := range files {
			if err := file.WriteInto(folder); err != nil {
				return err
			}
		}
		return nil
	}
}

// claim makes a folder and locks it. It also lists the folders that were not there before.
func claim(ctx context.Context, folder string) (made []string, unlock func(), err error) {
	for {
		made, err = makeFolder(folder)
		if err != nil {
			return made, nil, unwritable(folder, err)
		}
		unlock, err = lock(ctx, folder)
		// The run that we waited for may have failed, and taken away the folder that it had made.
		if _, gone := os.Stat(folder); err != nil || !errors.Is(gone, fs.ErrNotExist) {
			return made, unlock, err
		}
		unlock()
	}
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
