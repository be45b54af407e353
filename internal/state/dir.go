// Package state is a board's state folder: its private files, its log and the locks that doors share.
package state

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Dir is the path of a state folder. Nothing is created until a file is.
type Dir string

// Path is the path of a file in the folder.
func (d Dir) Path(name string) string { return filepath.Join(string(d), name) }

// Create makes a new file that only its owner can read. In a folder that the sysop has made set-group-ID,
// so that doors can run under several accounts, the group can too.
func (d Dir) Create(name string) (*os.File, error) {
	if err := os.MkdirAll(string(d), 0o700); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(d.Path(name), os.O_WRONLY|os.O_CREATE|os.O_EXCL|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	const shared = fs.ModeSetgid | 0o020
	if folder, err := os.Stat(string(d)); err == nil && folder.Mode()&shared == shared {
		if err := file.Chmod(0o660); err != nil {
			return nil, errors.Join(err, file.Close())
		}
	}
	return file, nil
}

// Ensure creates an empty file unless it is there, and returns its path. It never opens one that exists,
// as closing it would drop the locks that SQLite holds on it.
func (d Dir) Ensure(name string) (string, error) {
	file, err := d.Create(name)
	switch {
	case err == nil:
		err = file.Close()
	case errors.Is(err, fs.ErrExist):
		err = nil
	}
	return d.Path(name), err
}

// Publish writes a file whole or not at all.
func (d Dir) Publish(name string, content []byte) error {
	draft, err := d.Create(name + "." + rand.Text() + ".part")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(content)
	if err = errors.Join(err, draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), d.Path(name))
}
