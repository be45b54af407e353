package character

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"bbs.example/master/internal/files/yamlfile"
)

const knowledgeSuffix, riddlesSuffix = "_knowledge", "_riddles"

// companion is the file that was named, or else the one beside a persona's that has a suffix, or "".
func companion(fsys fs.FS, file, suffix, named string) (string, error) {
	if named != "" {
		return named, nil
	}
	return yamlfile.Find(fsys, path.Dir(file), yamlfile.Stem(file)+suffix)
}

// ErrUnknown says that a board has no character of some name.
var ErrUnknown = errors.New("no such character")

// Files lists the persona files in a board's characters folder.
func Files(fsys fs.FS, board string) ([]string, error) {
	if board == "" {
		return nil, nil
	}
	files, err := yamlfile.List(fsys, path.Join(board, "characters"))
	return slices.DeleteFunc(files, func(file string) bool {
		stem := strings.ToLower(yamlfile.Stem(file))
		return strings.HasSuffix(stem, knowledgeSuffix) || strings.HasSuffix(stem, riddlesSuffix)
	}), err
}

// Find returns the one of a board's Files that has a name, in any letter case.
func Find(fsys fs.FS, board, name string) (string, error) {
	files, err := Files(fsys, board)
	if err != nil {
		return "", err
	}
	var names []string
	for _, file := range files {
		own := yamlfile.Stem(file)
		names = append(names, own)
		if strings.EqualFold(own, name) {
			return file, nil
		}
	}
	return "", fmt.Errorf("%w: %q; the board has %s", ErrUnknown, name, cmp.Or(strings.Join(names, ", "), "none"))
}
