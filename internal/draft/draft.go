// Package draft makes knowledge out of what a board already has, for the sysop to review.
package draft

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/art"
	"bbs.example/master/internal/files"
	"bbs.example/master/internal/menus"
	"bbs.example/master/internal/teach"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/yamlfile"
)

// Entry is a drafted fact.
type Entry struct {
	facts.Fact
	Remark string // for the reviewer
}

// ErrNothing is the error for a file that was read, and has nothing to make a fact of.
var ErrNothing = errors.New("nothing to draft")

// Read drafts the facts of a file, or of a folder of menus. It is an error to find none.
func Read(fsys fs.FS, name string) ([]Entry, error) {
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
	extension := strings.ToLower(path.Ext(name))
	document, isText := decode(content, extension)
	if !isText {
		return nil, fmt.Errorf("%s: %w: it is not a text file", name, ErrNothing)
	}
	var sections []section
	if extension == ".md" || extension == ".markdown" {
		sections = markdownSections([]byte(frontMatter().ReplaceAllString(document, "")))
	} else {
		sections = textSections(withoutFrames(linesOf(document)))
	}
	entries := fromSections(sections, text.Line(strings.TrimSuffix(path.Base(name), path.Ext(name))))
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
		fmt.Fprintf(&out, "- %s\n\n", strings.Join(teach.Fields(entry.Fact), "\n  "))
	}
	return out.String()
}

func fromMenus(tree *menus.Tree) []Entry {
	var entries []Entry
	lowest := map[string]int{}
	for _, item := range tree.Items {
		last := item.Steps[len(item.Steps)-1]
		purpose := cmp.Or(item.Help, last.Label)
		same := fmt.Sprint(last, purpose)
		if level, seen := lowest[same]; seen && level <= item.Level { // such as the log-off key of every menu
			continue
		}
		lowest[same] = item.Level
		entry := Entry{Fact: facts.Fact{Title: text.Limit(last.Label, 60), Level: item.Level, Keys: headingKeys(last.Label)}}
		if last.Key == "" { // a button's label says little
			entry.Title, entry.Keys = text.Limit(purpose, 60), headingKeys(purpose)
		}
		purpose = strings.Trim(text.Limit(purpose, comfortable), ".!:- ")
		if n := len(item.Steps) - 2; n >= 0 && item.Steps[n].Label != "" {
			purpose += " (" + item.Steps[n].Label + ")"
		}
		entry.Text = text.Limit(purpose+": "+directions(item.Steps)+".", longest)
		if item.Rule != "" {
			entry.Remark = "Hidden, as its access rule was not understood: " + item.Rule
		}
		entries = append(entries, entry)
	}
	return entries
}

func directions(steps []menus.Step) string {
	said := make([]string, len(steps))
	if !slices.ContainsFunc(steps, func(step menus.Step) bool { return step.Key != "" }) {
		for i, step := range steps {
			said[i] = step.Label
		}
		return "go to Main > " + strings.Join(said, " > ")
	}
	for i, step := range steps {
		switch len(step.Key) {
		case 0:
			said[i] = "choose " + step.Label
		case 1:
			said[i] = "press " + step.Key
		default:
			said[i] = "type " + step.Key
		}
	}
	said[0] += " on the main menu"
	return strings.Join(said, ", then ")
}
