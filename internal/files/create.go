package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// What root makes here goes to the owner of the folder that it is made in.
// So a command run with sudo leaves nothing that the board's own account cannot use.

// MakeFolder makes a folder and those above it, unless they are there.
func MakeFolder(path string, mode fs.FileMode) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil
	}
	if parent := filepath.Dir(filepath.Clean(path)); parent != filepath.Clean(path) {
		if err := MakeFolder(parent, 0o755); err != nil {
			return err
		}
	}
	if err := os.Mkdir(path, mode); errors.Is(err, fs.ErrExist) { // another process was first
		return nil
	} else if err != nil {
		return err
	}
	return handOverFolder(filepath.Clean(path))
}

// Create makes a file that must not exist yet, and opens it for reading and appending.
// In a folder that is set-group-ID and that its group may write to, the group may use the file too.
func Create(path string, mode fs.FileMode) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL|os.O_APPEND, mode)
	if err != nil {
		return nil, err
	}
	const shared = fs.ModeSetgid | 0o020
	folder, err := os.Stat(filepath.Dir(path))
	if err == nil && folder.Mode()&shared == shared {
		err = file.Chmod(mode | 0o060)
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	handOverFile(file, folder)
	return file, nil
}

// Ensure makes an empty file unless it is there.
// It never opens one that exists, as closing it would drop the locks that SQLite holds on it.
func Ensure(path string, mode fs.FileMode) error {
	file, err := Create(path, mode)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}
