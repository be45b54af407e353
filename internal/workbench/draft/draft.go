// Package draft makes knowledge out of what a board already has, for the sysop to review.
package draft

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"bbs.example/master/internal/files"
	"bbs.example/master/internal/text/document"
	"bbs.example/master/internal/workbench/menus"
	"bbs.example/master/internal/workbench/merge"
)

// Import is the drafts of some files.
type Import struct {
	Drafts []merge.Draft
	// Remarks name the files that gave nothing, and the codes that were not filled in.
	Remarks []string
}

// String gives all the drafts as one knowledge file.
func (i Import) String() string { return merge.AsFile(i.Drafts) }

// ReadAll drafts the facts of each named file or folder. It is an error to find none.
// Names that the setting lacks are taken from the settings of the board program that a file belongs to.
func ReadAll(fsys fs.FS, names []string, setting document.Setting) (Import, error) {
	var all Import
	var problems []error
	isAnyTold := false
	for _, name := range names {
		board, _ := menus.BoardAt(name) // without its names, their codes are pointed out
		own := setting
		own.Board, own.Sysop = cmp.Or(own.Board, board.Name), cmp.Or(own.Sysop, board.Sysop)
		entries, err := all.read(fsys, filepath.ToSlash(name), own)
		source, pathErr := filepath.Abs(name)
		problems = append(problems, err, pathErr)
		for _, entry := range entries {
			isAnyTold = isAnyTold || !entry.Idle
		}
		if entries != nil {
			heading := merge.HeadingFor(name)
			all.Drafts = append(all.Drafts, merge.Draft{Source: source, Heading: heading, Entries: entries})
		}
	}
	if err := errors.Join(problems...); err != nil {
		return Import{}, err
	} else if !isAnyTold {
		return Import{}, errors.New(strings.Join(append(all.Remarks, "No fact was drafted."), "\n"))
	}
	return all, nil
}

func (i *Import) read(fsys fs.FS, name string, setting document.Setting) ([]document.Entry, error) {
	if menus.Is(fsys, name) {
		return i.readMenus(fsys, name)
	}
	names, err := files.NamesIn(fsys, name)
	if err != nil { // it is no folder
		return i.readFile(fsys, name, setting)
	}
	names = document.Among(names)
	if names == nil {
		return nil, fmt.Errorf("%s: this folder has no menus, bulletins or pages; folders within it are not read", name)
	}
	var all []document.Entry
	var problems []error
	for _, file := range names {
		entries, err := i.readFile(fsys, path.Join(name, file), setting)
		for _, entry := range entries {
			entry.Place = file + " " + entry.Place
			all = append(all, entry)
		}
		problems = append(problems, err)
	}
	return all, errors.Join(problems...)
}

func (i *Import) readMenus(fsys fs.FS, name string) ([]document.Entry, error) {
	tree, err := menus.Read(fsys, name)
	if err != nil {
		return nil, err
	} else if len(tree.Items) == 0 {
		i.Remarks = append(i.Remarks, name+": nothing to draft: no choice of its menus has a description")
	}
	return fromMenus(tree), nil
}

func (i *Import) readFile(fsys fs.FS, name string, setting document.Setting) ([]document.Entry, error) {
	content, err := files.Read(fsys, name, document.MaxSize)
	if err != nil {
		return nil, err
	}
	read, err := document.Read(name, content, setting)
	if errors.Is(err, document.ErrNothing) { // one picture among the bulletins need not stop the rest
		i.Remarks = append(i.Remarks, err.Error())
		return nil, nil
	}
	if read.Unresolved != nil {
		i.Remarks = append(i.Remarks, fmt.Sprintf(
			"%s: only the board can fill in %s. A sentence with one is kept as a comment.",
			name, strings.Join(read.Unresolved, ", "),
		))
	}
	return read.Entries, err
}
