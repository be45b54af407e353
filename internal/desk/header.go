package desk

import (
	"errors"
	"io/fs"
	"path"

	"bbs.example/master/internal/art"
	"bbs.example/master/internal/files"
)

// headerFiles are tried in order; the first that fits the screen is shown.
var headerFiles = []string{"header.ans", "header.asc", "header40.ans", "header40.asc"}

func (d *Desk) loadHeaders() {
	var pictures []art.Picture
	for _, name := range headerFiles {
		if d.config.Board.Dir == "" {
			break
		}
		content, err := files.Read(d.config.Files, path.Join(d.config.Board.Dir, name), art.MaxSize)
		if err == nil {
			pictures = append(pictures, art.Draw(content))
		} else if !errors.Is(err, fs.ErrNotExist) {
			d.config.Log.Warn("a header cannot be read", "cause", err)
		}
	}
	d.headers.Store(&pictures)
}

func (d *Desk) header(columns int) art.Picture {
	for _, picture := range *d.headers.Load() {
		if picture.Width() <= columns {
			return picture
		}
	}
	return nil
}
