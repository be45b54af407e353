package live

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"

	"bbs.example/master/internal/files"
)

// fileSource is a local file or folder.
// Reading one keeps no caller waiting on the network, so it is looked at whenever a board opens.
type fileSource struct {
	reader
	files fs.FS
	name  string
}

// stamp changes when the file does, or any that is read in the folder.
// It is empty for a file that has no time, or cannot be found.
func (s fileSource) stamp() string {
	names, isFolder := s.within()
	if !isFolder {
		return s.stampOf(s.name)
	}
	sum := sha256.New()
	for _, name := range names {
		fmt.Fprintln(sum, name, s.stampOf(name))
	}
	return fmt.Sprintf("%.16x", sum.Sum(nil))
}

func (s fileSource) stampOf(name string) string {
	info, err := fs.Stat(s.files, name)
	if err != nil || info.ModTime().IsZero() {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
}

// within lists the files to read, if the source is a folder.
func (s fileSource) within() (names []string, isFolder bool) {
	if s.kind.among == nil {
		return nil, false
	}
	names, err := files.NamesIn(s.files, s.name)
	names = s.kind.among(names)
	for i, name := range names {
		names[i] = path.Join(s.name, name)
	}
	return names, err == nil
}

func (s fileSource) Fetch(ctx context.Context, _ string) (all Content, err error) {
	names, isFolder := s.within()
	if !isFolder {
		return s.readFile(ctx, s.name)
	} else if len(names) > maxFiles {
		return Content{}, fmt.Errorf("it has more than %d documents, which is the limit", maxFiles)
	}
	for _, name := range names {
		content, err := s.readFile(ctx, name)
		if err != nil { // one bad file need not cost the others
			content = Content{Skipped: []string{err.Error()}}
		}
		all.add(content)
		if all.size() > maxItems || ctx.Err() != nil {
			return Content{}, cmp.Or(context.Cause(ctx), errTooMany)
		}
	}
	return all, nil
}

func (s fileSource) readFile(ctx context.Context, name string) (Content, error) {
	info, statErr := fs.Stat(s.files, name) // before the read, so that no content seems newer than it is
	body, err := files.Read(s.files, name, maxBody)
	if errors.Is(err, fs.ErrInvalid) {
		return Content{}, fmt.Errorf(
			"%s is outside the files that this board was opened on; give its absolute path", name,
		)
	} else if err != nil {
		return Content{}, err
	}
	read, err := s.read(ctx, document{name: name, body: body})
	if statErr == nil {
		read.Written = info.ModTime()
	}
	return read.Content, err
}
