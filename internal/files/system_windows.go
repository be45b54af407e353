package files

import (
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// On Windows, a new file takes its folder's access list, whoever makes it.

func handOverFile(*os.File, fs.FileInfo) {}

func handOverFolder(string) error { return nil }

// HandOver has nothing to do on Windows.
func HandOver(string) error { return nil }

func takeAfter(*os.File, string, fs.FileInfo) error { return nil }

// IsOnNetwork reports whether other machines may use a folder too.
func IsOnNetwork(folder string) bool {
	volume, err := windows.UTF16PtrFromString(filepath.VolumeName(RealPath(folder)) + `\`)
	return err == nil && windows.GetDriveType(volume) == windows.DRIVE_REMOTE
}
