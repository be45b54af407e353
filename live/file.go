package live

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"bbs.example/master/internal/files"
)

// fileSource is a local file.
// Reading one keeps no caller waiting on the network, so it is looked at whenever a board opens.
type fileSource struct {
	reader
	files fs.FS
	name  string
}

// stamp changes when the file does. It is empty for a file that has no time, or cannot be found.
func (s fileSource) stamp() string {
	info, err := fs.Stat(s.files, s.name)
	if err != nil || info.ModTime().IsZero() {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
}

func (s fileSource) Fetch(ctx context.Context, _ string) (Content, error) {
	body, err := files.Read(s.files, s.name, maxBody)
	if errors.Is(err, fs.ErrInvalid) {
		return Content{}, fmt.Errorf(
			"%s is outside the files that this board was opened on; give its absolute path", s.name,
		)
	} else if err != nil {
		return Content{}, err
	}
	read, err := s.read(ctx, document{name: s.name, body: body})
	return read.Content, err
}
