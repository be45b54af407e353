package yamlfile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"bbs.example/master/internal/text"
)

// List returns the paths of a folder's .yml and .yaml files. A folder that does not exist has none.
func List(fsys fs.FS, dir string) ([]string, error) {
	names, err := candidates(fsys, dir)
	return slices.DeleteFunc(names, isNotepads), err
}

// isNotepads reports whether a file has the .txt that Notepad adds, or that a sysop adds to set it aside.
func isNotepads(name string) bool { return strings.EqualFold(path.Ext(name), ".txt") }

func candidates(fsys fs.FS, dir string) ([]string, error) {
	entries, err := fs.ReadDir(fsys, dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var names []string
	for _, entry := range entries {
		hidden := strings.HasPrefix(entry.Name(), ".") // editors' lock files and macOS's ._ copies
		if ending().MatchString(entry.Name()) && !hidden && !entry.IsDir() {
			names = append(names, path.Join(dir, entry.Name()))
		}
	}
	return names, err
}

var ending = text.Pattern(`(?i)\.ya?ml(?:\.txt)?$`)

// Stem is a file's name without its folder and extension.
func Stem(name string) string {
	base := path.Base(name)
	return text.Compose(strings.TrimSuffix(base, cmp.Or(ending().FindString(base), path.Ext(base))))
}

// Named returns those of a folder's List that have a stem, in any letter case.
func Named(fsys fs.FS, dir, stem string) ([]string, error) {
	names, err := List(fsys, dir)
	return withStem(names, stem), err
}

func withStem(names []string, stem string) []string {
	return slices.DeleteFunc(names, func(name string) bool {
		return !strings.EqualFold(Stem(name), text.Compose(stem))
	})
}

// Find is Named for a file of which there may be only one. With none it takes STEM.yml.txt, or else returns "".
func Find(fsys fs.FS, dir, stem string) (string, error) {
	names, err := candidates(fsys, dir)
	names = withStem(names, stem)
	if len(names) > 1 {
		names = slices.DeleteFunc(names, isNotepads)
	}
	switch {
	case err != nil || len(names) == 0:
		return "", err
	case len(names) > 1:
		return "", fmt.Errorf("%s: only one of these can be used; remove the other", strings.Join(names, " and "))
	}
	return names[0], nil
}
