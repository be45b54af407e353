package art

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"bbs.example/master/internal/files"
)

var headerFiles = []string{"header.ans", "header.asc", "header40.ans", "header40.asc"}

// ReadHeaders returns a board's headers in the order in which they are tried, and why any cannot be read.
func ReadHeaders(fsys fs.FS, dir string) (pictures []Picture, problems error) {
	if dir == "" {
		return nil, nil
	}
	entries, _ := fs.ReadDir(fsys, dir) // opening the board reports the same
	for _, name := range headerFiles {
		at := slices.IndexFunc(entries, func(entry fs.DirEntry) bool { return strings.EqualFold(entry.Name(), name) })
		if at < 0 {
			continue
		}
		content, err := files.Read(fsys, path.Join(dir, entries[at].Name()), MaxSize)
		if err == nil {
			pictures = append(pictures, Draw(content))
		}
		problems = errors.Join(problems, err)
	}
	return pictures, problems
}
