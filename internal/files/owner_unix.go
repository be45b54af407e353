//go:build unix

package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

const root = 0

func ownerOf(info fs.FileInfo) (user, group int) {
	stat := info.Sys().(*syscall.Stat_t)
	return int(stat.Uid), int(stat.Gid)
}

func isRoots(info fs.FileInfo) bool {
	user, _ := ownerOf(info)
	return user == root
}

func isPrivate(info fs.FileInfo) bool { return info.IsDir() && info.Mode()&0o022 == 0 }

func linksOf(info fs.FileInfo) int { return int(info.Sys().(*syscall.Stat_t).Nlink) }

// handOverFile ignores a failure: a file system that has no owners, or that squashes root, needs no change.
func handOverFile(file *os.File, folder fs.FileInfo) {
	if user, group := ownerOf(folder); os.Geteuid() == root && user != root {
		_ = file.Chown(user, group)
	}
}

// handOverFolder also shares a folder with the group, where that is how the folder above it lets doors in.
func handOverFolder(path string) error {
	if os.Geteuid() != root {
		return nil
	}
	parent, err := os.Stat(filepath.Dir(path))
	if err != nil {
		return err
	}
	folder, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NOFOLLOW|syscall.O_DIRECTORY, 0)
	if err != nil {
		return err
	}
	defer folder.Close()
	handOverFile(folder, parent)
	user, group := ownerOf(parent)
	if group == root || parent.Mode()&0o020 == 0 {
		return nil
	}
	made, err := folder.Stat()
	if err != nil {
		return err
	}
	return errors.Join(folder.Chown(user, group), folder.Chmod(made.Mode()|fs.ModeSetgid|0o070))
}

// HandOver gives a folder that root has left in another account's folder, and all in it, to that account.
// It does nothing unless run as root.
func HandOver(path string) error {
	if os.Geteuid() != root {
		return nil
	}
	parent, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer parent.Close()
	above, err := parent.Stat(".")
	if err != nil {
		return err
	}
	user, group := ownerOf(above)
	if info, err := parent.Lstat(filepath.Base(path)); user == root || err != nil || !isPrivate(info) {
		return nil // there is no folder yet, or the sysop has chosen who may use it
	}
	return fs.WalkDir(parent.FS(), filepath.Base(path), func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type()&fs.ModeSymlink != 0 {
			return nil // a door has just removed it
		}
		if info, err := entry.Info(); err != nil || !isRoots(info) {
			return nil // as above
		}
		// The open file is what is checked and changed, so no link can lead root to give away another.
		file, err := parent.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
		if err != nil {
			return nil // as above, or a link that leads outside
		}
		defer file.Close()
		info, err := file.Stat()
		if err != nil {
			return err
		}
		if isRoots(info) && (info.IsDir() || linksOf(info) == 1) {
			return file.Chown(user, group)
		}
		return nil
	})
}

// takeAfter gives a new file the owner, mode and access list of the one that it replaces.
func takeAfter(file *os.File, oldPath string, old fs.FileInfo) error {
	if linksOf(old) > 1 || file.Chown(ownerOf(old)) != nil {
		return errOwner
	}
	return errors.Join(file.Chmod(old.Mode()), copyAccessList(file, oldPath))
}
