package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"bbs.example/master/data"
)

// demoDir is where localFiles has the starter board.
const demoDir = "<demo>"

// localFiles opens files by the paths that the user typed, so that errors name them the same way.
type localFiles struct{}

func (localFiles) Open(name string) (fs.File, error) {
	if within, ok := strings.CutPrefix(name, demoDir); ok {
		return data.Starter().Open(filepath.ToSlash(filepath.Join(".", within)))
	}
	return os.Open(name)
}

// writeNew writes a file that must not exist yet.
func writeNew(path, content string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, os.ErrExist) {
		return fmt.Errorf("%s is there already, and nothing is overwritten", path)
	} else if err != nil {
		return err
	}
	_, err = file.WriteString(content)
	return errors.Join(err, file.Close())
}
