// Package draft makes knowledge out of what a board already has, for the sysop to review.
package draft

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"golang.org/x/text/encoding"

	"bbs.example/master/facts"
	"bbs.example/master/internal/files"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/line/art"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/workbench/menus"
	"bbs.example/master/internal/workbench/teach"
)

// Entry is a drafted fact.
type Entry struct {
	facts.Fact
	Remark string // for the reviewer
	Idle   bool   // it is written as a comment
}

// ErrNothing is the error for a file that was read, and has nothing to make a fact of.
var ErrNothing = errors.New("nothing to draft")

var markup = text.Pattern(`(?i)\A\s*(?:\{\\rtf|<!doctype html|<html)`)

// Read drafts the facts of a file, or of a folder of menus. It is an error to find none.
// charset is that of a file that is not Unicode, and may be nil.
func Read(fsys fs.FS, name string, charset encoding.Encoding) ([]Entry, error) {
	if menus.Is(fsys, name) {
		tree, err := menus.Read(fsys, name)
		if err != nil {
			return nil, err
		}
		if len(tree.Items) == 0 {
			return nil, fmt.Errorf("%s: %w: no choice of its menus has a description", name, ErrNothing)
		}
		return fromMenus(tree), nil
	}
	if info, err := fs.Stat(fsys, name); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s: this folder has no menus; name each FAQ or bulletin in it", name)
	}
	content, err := files.Read(fsys, name, art.MaxSize)
	if err != nil {
		return nil, err
	}
	document, err := decode(name, content, charset)
	if err != nil {
		return nil, err
	}
	if markup().MatchString(document) {
		return nil, fmt.Errorf("%s: %w: it is HTML or RTF; save it as Markdown or plain text", name, ErrNothing)
	}
	var sections []section
	if extension := strings.ToLower(path.Ext(name)); extension == ".md" || extension == ".markdown" {
		sections = markdownSections([]byte(frontMatter().ReplaceAllString(document, "")))
	} else {
		sections = textSections(withoutFrames(linesOf(document)))
	}
	entries := fromSections(sections, text.Line(yamlfile.Stem(name)))
	if len(entries) == 0 {
		return nil, fmt.Errorf("%s: %w: it has no sentence of three words or more", name, ErrNothing)
	}
	return entries, nil
}

// Write gives entries as a knowledge file.
func Write(source string, entries []Entry) string {
	var out strings.Builder
	fmt.Fprintf(&out, "# Drafted from %s. Read each fact before callers do.\n\n", yamlfile.Storable(source))
	for _, entry := range entries {
		if entry.Remark != "" {
			fmt.Fprintf(&out, "# %s\n", yamlfile.Storable(text.Limit(entry.Remark, 200)))
		}
		margin := ""
		if entry.Idle {
			margin = "# "
		}
		fmt.Fprintf(&out, "%s- %s\n\n", margin, strings.Join(teach.Fields(entry.Fact), "\n"+margin+"  "))
	}
	return out.String()
}
