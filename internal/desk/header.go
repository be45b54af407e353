package desk

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"bbs.example/master/internal/art"
	"bbs.example/master/internal/files"
)

// headerFiles are tried in order; the first that fits the screen is shown.
var headerFiles = []string{"header.ans", "header.asc", "header40.ans", "header40.asc"}

func (d *Desk) loadHeaders() {
	pictures, err := d.ReadHeaders()
	if err != nil {
		d.config.Log.Warn("a header cannot be read", "cause", err)
	}
	d.headers.Store(&pictures)
}

// ReadHeaders returns those of the board's headers that can be read, and why the others cannot.
func (d *Desk) ReadHeaders() (pictures []art.Picture, problems error) {
	if d.config.Board.Dir == "" {
		return nil, nil
	}
	entries, _ := fs.ReadDir(d.config.Files, d.config.Board.Dir) // the board has opened
	for _, name := range headerFiles {
		at := slices.IndexFunc(entries, func(entry fs.DirEntry) bool { return strings.EqualFold(entry.Name(), name) })
		if at < 0 {
			continue
		}
		content, err := files.Read(d.config.Files, path.Join(d.config.Board.Dir, entries[at].Name()), art.MaxSize)
		if problems = errors.Join(problems, err); err == nil {
			pictures = append(pictures, art.Draw(content))
		}
	}
	return pictures, problems
}

func (d *Desk) header(columns int) art.Picture {
	for _, picture := range *d.headers.Load() {
		if picture.Width() <= columns {
			return picture
		}
	}
	return nil
}
