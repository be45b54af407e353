package stage

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
)

//go:embed starter
var starter embed.FS

// NewProject writes a small project that plays as it is, for a writer to change. It overwrites nothing.
func NewProject(dir string) error {
	entries, _ := os.ReadDir(dir) // a folder that cannot be made is reported below
	if slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return !strings.HasPrefix(entry.Name(), ".") }) {
		return fmt.Errorf("%s is not empty; name a new folder", dir)
	}
	project, err := fs.Sub(starter, "starter")
	if err != nil {
		return err
	}
	return os.CopyFS(dir, project)
}
