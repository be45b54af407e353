package art

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"bbs.example/master/internal/files"
)

var headerFiles = []string{"header.ans", "header.asc", "header40.ans", "header40.asc", "header.seq", "header.ata"}

// Headers are a board's pictures for the top of the door.
type Headers struct {
	Pictures         []Picture // in the order in which they are tried
	PETSCII, ATASCII []byte    // in those machines' own codes
}

// ReadHeaders returns a board's headers, and why any cannot be read.
func ReadHeaders(fsys fs.FS, dir string) (headers Headers, problems error) {
	if dir == "" {
		return headers, nil
	}
	entries, _ := fs.ReadDir(fsys, dir) // opening the board reports the same
	for _, name := range headerFiles {
		at := slices.IndexFunc(entries, func(entry fs.DirEntry) bool { return strings.EqualFold(entry.Name(), name) })
		if at < 0 {
			continue
		}
		content, err := files.Read(fsys, path.Join(dir, entries[at].Name()), MaxSize)
		switch {
		case err != nil:
		case path.Ext(name) == ".seq":
			headers.PETSCII = content
		case path.Ext(name) == ".ata":
			headers.ATASCII = content
		default:
			headers.Pictures = append(headers.Pictures, Draw(content))
		}
		problems = errors.Join(problems, err)
	}
	return headers, problems
}
