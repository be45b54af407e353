package draft

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
)

// Import is the drafts of some files.
type Import struct {
	Text    string // a knowledge file
	Facts   int
	Skipped []error // one picture among the bulletins need not stop the rest
}

// ReadAll drafts the facts of each named file. charset is as for Read.
func ReadAll(fsys fs.FS, names []string, charset encoding.Encoding) (Import, error) {
	var all Import
	var drafted strings.Builder
	var problems []error
	for _, name := range names {
		entries, err := Read(fsys, filepath.ToSlash(name), charset)
		if errors.Is(err, ErrNothing) {
			all.Skipped = append(all.Skipped, err)
			continue
		}
		problems = append(problems, err)
		drafted.WriteString(Write(name, entries))
		all.Facts += len(slices.DeleteFunc(entries, func(e Entry) bool { return e.Idle }))
	}
	if errors.Join(problems...) != nil || all.Facts == 0 {
		return Import{}, errors.Join(append(problems, all.Skipped...)...)
	}
	all.Text = drafted.String()
	return all, nil
}
