// Package draft makes knowledge out of what a board already has, for the sysop to review.
package draft

import (
	"cmp"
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
)

// Entry is a drafted fact.
type Entry struct {
	facts.Fact
	Remark string // for the reviewer
}

// Read drafts the facts of a file, or of a folder of menus. It is an error to find none.
func Read(fsys fs.FS, name string) ([]Entry, error) {
	if menus.Is(fsys, name) {
		tree, err := menus.Read(fsys, name)
		if err != nil {
			return nil, err
		}
		if len(tree.Items) == 0 {
			return nil, fmt.Errorf("%s: no choice of its menus has a description to make a fact of", name)
		}
		return fromMenus(tree), nil
	}
	content, err := files.Read(fsys, name, art.MaxSize)
	if err != nil {
		return nil, err
	}
	var sections []section
	switch extension := strings.ToLower(path.Ext(name)); extension {
	case ".ans", ".asc", ".msg", ".nfo", ".diz":
		sections = textSections(withoutFrames(art.Draw(content).Lines(80, false)))
	default:
		decoded, err := text.Decode(content)
		if err != nil {
			return nil, fmt.Errorf("%s: %w; if it is CP437, name it .asc", name, err)
		}
		if sections = textSections(strings.Split(text.Lines(decoded), "\n")); extension == ".md" || extension == ".markdown" {
			sections = markdownSections([]byte(decoded))
		}
	}
	entries := fromSections(sections, strings.TrimSuffix(path.Base(name), path.Ext(name)))
	if len(entries) == 0 {
		return nil, fmt.Errorf("%s: no sentence of three words or more was found, only headings, art or nothing", name)
	}
	return entries, nil
}

// Write gives entries as a knowledge file.
func Write(source string, entries []Entry) string {
	var out strings.Builder
	fmt.Fprintf(&out, "# Drafted from %s. Read each fact before callers do.\n\n", text.Line(source))
	for _, entry := range entries {
		if entry.Remark != "" {
			fmt.Fprintf(&out, "# %s\n", text.Limit(entry.Remark, 200))
		}
		fmt.Fprintf(&out, "- %s\n\n", strings.Join(teach.Fields(entry.Fact), "\n  "))
	}
	return out.String()
}

func fromMenus(tree *menus.Tree) []Entry {
	var entries []Entry
	seen := map[string]bool{}
	for _, item := range tree.Items {
		label := item.Steps[len(item.Steps)-1].Label
		purpose := cmp.Or(item.Help, label)
		if seen[label+purpose] { // such as the log-off key of every menu
			continue
		}
		seen[label+purpose] = true
		entry := Entry{Fact: facts.Fact{Title: label, Level: item.Level, Keys: headingKeys(label)}}
		entry.Text = directions(item.Steps) + strings.TrimRight(purpose, ".") + "."
		if item.Rule != "" {
			entry.Remark = "Hidden, as its access rule was not understood: " + item.Rule
		}
		entries = append(entries, entry)
	}
	return entries
}

func directions(steps []menus.Step) string {
	var said []string
	if slices.ContainsFunc(steps, func(step menus.Step) bool { return step.Key == "" }) {
		for _, step := range steps {
			said = append(said, step.Label)
		}
		return "Main > " + strings.Join(said, " > ") + " is for: "
	}
	for i, step := range steps {
		verb := "press "
		if len(step.Key) > 1 {
			verb = "type "
		}
		if said = append(said, verb+step.Key); i == 0 {
			said[0] = strings.ToUpper(verb[:1]) + said[0][1:] + " on the main menu"
		}
	}
	return strings.Join(said, ", then ") + " for: "
}
