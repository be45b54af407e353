package files

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// PartEnding ends the name of a file that is still being written, or whose writer was killed.
const PartEnding = ".part"

var errOwner = errors.New("its owner cannot be kept")

// Replace writes a file whole or not at all, even through a power cut. A link of that name is replaced, not followed.
func Replace(path string, content []byte, mode fs.FileMode) error {
	return replace(path, content, mode, func(*os.File) error { return nil })
}

// replace lets prepare change the new file before it takes the old one's place.
func replace(path string, content []byte, mode fs.FileMode, prepare func(*os.File) error) error {
	folder := filepath.Dir(path)
	part, err := Create(filepath.Join(folder, "."+filepath.Base(path)+"."+rand.Text()+PartEnding), mode)
	if err != nil {
		return naming(path, err)
	}
	defer os.Remove(part.Name())
	err = prepare(part)
	isEmpty := len(content) == 0 // a mark, which is not worth a wait for the disk
	if err == nil && !isEmpty {
		_, err = part.Write(content)
		err = cmp.Or(err, part.Sync())
	}
	if err := cmp.Or(err, part.Close()); err != nil {
		return naming(path, err)
	}
	if err := os.Rename(part.Name(), path); err != nil || isEmpty {
		return err
	}
	syncFolder(folder)
	return nil
}

// naming puts the file that was asked for in place of the part.
func naming(path string, err error) error {
	if failed, isPathError := errors.AsType[*fs.PathError](err); isPathError {
		err = failed.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}

// syncFolder makes a new name last. Windows and some network folders cannot, and need not.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// Save is Replace for a user's file. One that exists keeps its owner, mode and access list, and a link stays a link.
func Save(path string, content []byte, newMode fs.FileMode) error {
	old, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Replace(path, content, newMode)
	} else if err != nil {
		return err
	}
	if !old.Mode().IsRegular() { // such as /dev/stdout
		return os.WriteFile(path, content, newMode)
	}
	path = RealPath(path)
	err = replace(path, content, 0o600, func(part *os.File) error { return takeAfter(part, path, old) })
	if errors.Is(err, errOwner) {
		return overwrite(path, content)
	}
	return err
}

// overwrite writes in place, which is the only way for one account to change another's file and leave it theirs.
// The file grows first, so that a full disk spoils none of it.
func overwrite(path string, content []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	if _, err := file.Write(content[min(int(size), len(content)):]); err != nil {
		return errors.Join(err, file.Truncate(size))
	}
	if _, err := file.WriteAt(content, 0); err != nil {
		return err
	}
	return errors.Join(file.Truncate(int64(len(content))), file.Sync())
}

// RealPath is absolute and has no links in it, as far as the path exists.
func RealPath(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(RealPath(parent), filepath.Base(path))
	}
	return path
}
