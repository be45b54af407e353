package files

import (
	"io/fs"
	"os"
)

// Machine opens this machine's files by the paths that the user typed, so that errors name them the same way.
type Machine struct{}

// Open implements fs.FS.
func (Machine) Open(name string) (fs.File, error) { return os.Open(name) }
