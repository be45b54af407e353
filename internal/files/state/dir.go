// Package state is a board's state folder: its private files, its log and the locks that doors share.
package state

import (
	"context"
	"path/filepath"

	"bbs.example/master/internal/files"
)

// Dir is the path of a state folder. Nothing is created until a file is.
// Only its owner can read it, unless the sysop has made it set-group-ID so that doors can run under several accounts.
type Dir string

const private = 0o600

// Path is the path of a file in the folder.
func (d Dir) Path(name string) string { return filepath.Join(string(d), name) }

// Make makes the folder, unless it is there.
func (d Dir) Make() error { return files.MakeFolder(string(d), 0o700) }

// Ensure creates an empty file unless it is there, and returns its path.
func (d Dir) Ensure(name string) (string, error) {
	if err := d.Make(); err != nil {
		return "", err
	}
	return d.Path(name), files.Ensure(d.Path(name), private)
}

// Publish writes a file whole or not at all, and returns once it is on the disk.
func (d Dir) Publish(name string, content []byte) error {
	if err := d.Make(); err != nil {
		return err
	}
	return files.Replace(d.Path(name), content, private)
}

// TryLock takes a lock that holds across processes, and returns nil if another has it.
func (d Dir) TryLock(name string) (unlock func(), err error) {
	if err := d.Make(); err != nil {
		return nil, err
	}
	return files.TryLock(d.Path(name + ".lock"))
}

// LockAny waits for the first of some locks that is free, or until the context ends. It tries at least once.
func (d Dir) LockAny(ctx context.Context, names ...string) (unlock func(), err error) {
	if err := d.Make(); err != nil {
		return nil, err
	}
	paths := make([]string, len(names))
	for i, name := range names {
		paths[i] = d.Path(name + ".lock")
	}
	return files.LockAny(ctx, paths...)
}
