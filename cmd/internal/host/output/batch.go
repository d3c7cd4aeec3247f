package output

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"printkit/internal/doc"
	"printkit/internal/fault"
)

// stagePattern names a folder inside the output folder, so that renaming out of it is atomic.
const stagePattern = ".printkit-stage-*"

// batch is one run's changes to a folder, with the steps that would take them back.
type batch struct {
	folder, stage string
	inputs        []string
	files         []doc.File // their names alone
	open          *stagedFile
	rename        func(from, to string) error
	undo          []func() error
}

// write moves every old file out before any new one in, so that even a run that is killed
// leaves no worksheet beside another run's key.
func (b *batch) write(ctx context.Context, fill func(context.Context, doc.Folder) error) (err error) {
	stale, _ := fs.Glob(os.DirFS(b.folder), stagePattern) // left by such a run
	b.stage, err = os.MkdirTemp(b.folder, stagePattern)
	if err != nil {
		return unwritable(b.folder, err)
	}
	err = fill(ctx, b)
	err = cmp.Or(err, b.closeFile(), ctx.Err())
	if err == nil {
		err = b.swap()
	}
	if err != nil && !b.takeBack() {
		return errors.Join(err, fault.New("terminal.not-put-back").At(b.stage, 0))
	}
	for _, name := range append(stale, filepath.Base(b.stage)) {
		_ = os.RemoveAll(filepath.Join(b.folder, name)) // what stays is tried again by the next run
	}
	return err
}

func (b *batch) staged(age string, index int) string {
	return filepath.Join(b.stage, age+strconv.Itoa(index)+filepath.Ext(b.files[index].Name))
}

// Create starts a file in the stage.
func (b *batch) Create(name string) (io.Writer, error) {
	path := Path(b.folder, doc.File{Name: name})
	if err := cmp.Or(b.closeFile(), checkTarget(path, b.inputs)); err != nil {
		return nil, err
	}
	b.files = append(b.files, doc.File{Name: name})
	file, err := os.Create(b.staged("new", len(b.files)-1))
	staged := &stagedFile{file, path}
	if err != nil {
		return nil, staged.explain(err)
	}
	b.open = staged
	return staged, nil
}

func (b *batch) closeFile() error {
	open := b.open
	if open == nil {
		return nil
	}
	b.open = nil
	return open.explain(open.file.Close())
}

// stagedFile reports its faults under the path that the user knows.
type stagedFile struct {
	file *os.File
	path string
}

func (s *stagedFile) Write(data []byte) (int, error) {
	n, err := s.file.Write(data)
	return n, s.explain(err)
}

func (s *stagedFile) explain(err error) error {
	if err == nil {
		return nil
	}
	return fault.New("terminal.cannot-write", fault.Reason(err)).At(s.path, 0)
}

func (b *batch) swap() error {
	for _, file := range b.files { // again, since making the files may have taken minutes
		if err := checkTarget(Path(b.folder, file), b.inputs); err != nil {
			return err
		}
	}
	for i, file := range b.files {
		if err := b.move(Path(b.folder, file), b.staged("old", i)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return b.irreplaceable(file, err)
		}
	}
	for i, file := range b.files {
		made, err := makeFolder(filepath.Dir(Path(b.folder, file)))
		b.undo = append(b.undo, func() error { removeFolders(made); return nil })
		if err == nil {
			err = b.move(b.staged("new", i), Path(b.folder, file))
		}
		if err != nil {
			return b.irreplaceable(file, err)
		}
	}
	return nil
}

func (b *batch) irreplaceable(file doc.File, err error) error {
	return fault.New("terminal.cannot-replace", fault.Reason(err)).At(Path(b.folder, file), 0)
}

func (b *batch) move(from, to string) error {
	err := b.rename(from, to)
	if err == nil {
		b.undo = append(b.undo, func() error { return b.rename(to, from) })
	}
	return err
}

// takeBack stops at a step that fails, since going on would mix old files with new.
func (b *batch) takeBack() (whole bool) {
	for _, undo := range slices.Backward(b.undo) {
		if undo() != nil {
			return false
		}
	}
	return true
}
