package output

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// lock waits until no other run is writing to the folder. The system frees the lock of a run that was killed.
func lock(ctx context.Context, folder string) (unlock func(), err error) {
	const retry = 20 * time.Millisecond
	path := filepath.Join(folder, ".printkit-lock")
	for {
		file := flock.New(path, flock.SetPermissions(0o666))
		if locked, _ := file.TryLockContext(ctx, retry); !locked { // some network drives have no locks; writing reports any other fault
			return func() { _ = os.Remove(path) }, ctx.Err()
		}
		// The run before removes the file as it ends, and a lock on a removed file keeps nobody out.
		held, _ := file.Stat()
		if named, _ := os.Stat(path); os.SameFile(held, named) {
			return func() { release(file) }, nil
		}
		_ = file.Unlock()
	}
}

func release(file *flock.Flock) {
	removed := os.Remove(file.Path()) == nil
	_ = file.Unlock()
	if !removed { // Windows removes only a file that nobody has open
		_ = os.Remove(file.Path())
	}
}
