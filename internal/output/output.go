// Package output writes a run's files into a folder: all of them, or none.
package output

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"printkit/internal/doc"
	"printkit/internal/fault"
)

// batch is one run's changes to a folder, with the steps that would take them back.
type batch struct {
	stage string // inside the folder, so that renaming out of it is atomic
	undo  []func() error
}

// Write puts files into a folder, replacing earlier ones but never one of the inputs.
func Write(ctx context.Context, folder string, files []doc.File, inputs []string) (err error) {
	for _, file := range files {
		if err := checkTarget(Path(folder, file), inputs); err != nil {
			return err
		}
	}
	var b batch
	defer func() { b.end(err != nil) }()
	if err := b.makeFolder(folder); err != nil {
		return unwritable(folder, err)
	}
	if b.stage, err = os.MkdirTemp(folder, ".printkit-"); err != nil {
		return unwritable(folder, err)
	}
	for i, file := range files {
		if err := os.WriteFile(b.staged("new", i), file.Data, 0o666); err != nil {
			return fault.FromSystem("the file cannot be written", err).Hint("free some space, or choose another folder with --out").At(Path(folder, file), 0)
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	for i, file := range files {
		if err := b.replace(i, Path(folder, file)); err != nil {
			return fault.FromSystem("the file cannot be replaced", err).
				Hint("close any program that has it open, or choose another folder with --out").At(Path(folder, file), 0)
		}
	}
	return nil
}

// Path is where a file goes.
func Path(folder string, file doc.File) string {
	return filepath.Join(folder, filepath.FromSlash(file.Name))
}

func unwritable(folder string, err error) error {
	return fault.FromSystem("the folder cannot be written to", err).Hint("choose another folder with --out").At(folder, 0)
}

func checkTarget(path string, inputs []string) error {
	target, err := os.Stat(path)
	if err != nil {
		return nil //nolint:nilerr // nothing is there to lose; writing reports any other fault
	}
	if target.IsDir() {
		return fault.New("a folder has the name of this file").Hint("move that folder, or choose another with --out").At(path, 0)
	}
	for _, name := range inputs {
		if input, err := os.Stat(name); err == nil && os.SameFile(input, target) {
			return fault.New("this input would be overwritten by the output").Hint("choose another folder with --out").At(name, 0)
		}
	}
	return nil
}

func (b *batch) staged(age string, index int) string {
	return filepath.Join(b.stage, age+strconv.Itoa(index))
}

func (b *batch) makeFolder(folder string) error {
	if _, err := os.Stat(folder); !errors.Is(err, fs.ErrNotExist) || filepath.Dir(folder) == folder {
		return err
	}
	if err := b.makeFolder(filepath.Dir(filepath.Clean(folder))); err != nil {
		return err
	}
	b.undo = append(b.undo, func() error { return os.Remove(folder) })
	return os.MkdirAll(folder, 0o777)
}

func (b *batch) replace(index int, path string) error {
	if err := b.makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	old := b.staged("old", index)
	switch err := os.Rename(path, old); {
	case err == nil:
		b.undo = append(b.undo, func() error { return os.Rename(old, path) })
	case errors.Is(err, fs.ErrNotExist):
		b.undo = append(b.undo, func() error { return os.Remove(path) })
	default:
		return err
	}
	return os.Rename(b.staged("new", index), path)
}

// end cleans up as well as it can: the fault that led here is the one to report.
func (b *batch) end(failed bool) {
	if failed {
		for _, undo := range slices.Backward(b.undo) {
			_ = undo()
		}
	}
	if b.stage != "" {
		_ = os.RemoveAll(b.stage)
	}
}
