package files

import (
	"context"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// lockMode lets another account wait for a lock. Its folder says who may get that far.
const lockMode = 0o644

// TryLock takes a lock that holds across processes, and returns nil if another has it.
// The system frees the lock of a process that is killed.
func TryLock(path string) (unlock func(), err error) {
	if err := Ensure(path, lockMode); err != nil {
		return nil, err
	}
	lock := flock.New(path, flock.SetFlag(os.O_RDWR)) // NFS locks only what is open for writing
	held, err := lock.TryLock()
	if errors.Is(err, fs.ErrPermission) { // it is another account's
		lock = flock.New(path, flock.SetFlag(os.O_RDONLY))
		held, err = lock.TryLock()
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil // its last holder has just removed it
	} else if !held {
		return nil, err
	}
	unlock = func() { _ = lock.Unlock() } // this closes the file, which frees the lock in any case
	locked, lockedErr := lock.Stat()
	named, namedErr := os.Stat(path)
	if lockedErr != nil || namedErr != nil || !os.SameFile(locked, named) {
		unlock()
		return nil, nil //nolint:nilerr // as above
	}
	return unlock, nil
}

// LockAny waits for the first of some locks that is free, or until the context ends. It tries at least once.
func LockAny(ctx context.Context, paths ...string) (unlock func(), err error) {
	const poll = 10 * time.Millisecond
	for {
		for _, path := range paths {
			if unlock, err := TryLock(path); unlock != nil || err != nil {
				return unlock, err
			}
		}
		select {
		case <-time.After(poll + rand.N(poll)):
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

// LockFolder waits until no other process is changing the files of a folder. It leaves no file behind.
func LockFolder(ctx context.Context, folder string) (unlock func(), err error) {
	path := filepath.Join(folder, ".master.lock")
	release, err := LockAny(ctx, path)
	if err != nil {
		return nil, naming(folder, err)
	}
	return func() {
		_ = os.Remove(path) // Windows keeps an open file, which does no harm
		release()
	}, nil
}
