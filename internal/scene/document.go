package scene

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"bbs.example/master/internal/files"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

type value = yamlfile.Value

// documentsIn lists a folder's YAML files, and then its Markdown ones, which may be mere notes.
func documentsIn(fsys fs.FS, dir string) ([]string, error) {
	entries, err := fs.ReadDir(fsys, dir)
	if err != nil {
		return nil, err
	}
	names, err := yamlfile.List(fsys, dir)
	for _, entry := range entries {
		if isMarkdown(entry.Name()) && !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, path.Join(dir, entry.Name()))
		}
	}
	return names, err
}

func isMarkdown(name string) bool { return strings.EqualFold(path.Ext(name), ".md") }

// document is a YAML file, or a Markdown one with YAML front matter.
type document struct {
	*yamlfile.File
	name     string
	sections map[string]string // Markdown's prose, by the slug of its heading
}

var (
	frontMatter = text.Pattern(`(?s)\A(\s*---[ \t]*\n.*?)(?m:^---[ \t]*$)(.*)`)
	heading     = text.Pattern(`^#{1,2} `)
	underline   = text.Pattern(`^ *(?:-{3,}|={3,}) *$`)
)

func readDocument(fsys fs.FS, name string) (document, error) {
	if !isMarkdown(name) {
		file, err := yamlfile.Read(fsys, name)
		return document{File: file}, err
	}
	source, err := files.ReadText(fsys, name)
	if err != nil {
		return document{}, err
	}
	parts := frontMatter().FindStringSubmatch(source)
	if parts == nil {
		return document{}, fmt.Errorf(
			"%s:1: a Markdown file must open with front matter between two lines of ---", name,
		)
	}
	file, err := yamlfile.Parse(name, []byte(strings.Replace(parts[1], "---", "", 1)))
	return document{file, name, sections(text.Lines(parts[2]))}, err
}

// warnings are the file's own, and those for headings that look misspelt.
func (d document) warnings() []string {
	var all []string
	for _, warning := range d.Warnings() {
		all = append(all, warning.String())
	}
	for _, written := range slices.Sorted(maps.Keys(d.sections)) {
		for known := range headings {
			if !headings[written] && words.Distance(written, known, 1) == 1 {
				all = append(
					all, fmt.Sprintf("%s: the heading %q is ignored; did you mean %q?", d.name, written, known),
				)
			}
		}
	}
	return all
}

// flat reads a text, or a list or map of them, as one line.
func flat(v value) string {
	var parts []string
	switch {
	case v.IsList():
		parts = flatList(v)
	case v.IsMap():
		for _, note := range notes(v) {
			parts = append(parts, note.About+": "+note.Text)
		}
	default:
		return text.Line(v.Prose())
	}
	return strings.Join(parts, "; ")
}

func flatList(v value) (all []string) {
	if !v.IsList() {
		return append(all, flat(v))
	}
	for item := range v.Items() {
		all = append(all, flat(item))
	}
	return all
}

// notes reads a map by its names, and anything else as notes about nobody.
func notes(v value) (all []Note) {
	switch {
	case v.IsMap():
		for key, item := range v.Pairs() {
			all = append(all, Note{key.Text(), flat(item)})
		}
	case v.IsList():
		for item := range v.Items() {
			all = append(all, notes(item)...)
		}
	case flat(v) != "":
		all = append(all, Note{Text: flat(v)})
	}
	return all
}

func into(field *string) func(value) { return func(v value) { *field = flat(v) } }
