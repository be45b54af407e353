package scene

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"bbs.example/master/internal/files"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/text"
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
	sections map[string]string // Markdown's prose, by the slug of its heading; each is taken out when it is read
	unused   []string          // keys
}

var (
	frontMatter = text.Pattern(`(?s)\A(\s*---[ \t]*\n.*?)(?m:^---[ \t]*$)(.*)`)
	heading     = text.Pattern(`^#{1,2} `)
	underline   = text.Pattern(`^ *(?:-{3,}|={3,}) *$`)
)

var errNoFrontMatter = errors.New("a Markdown file must open with front matter between two lines of ---")

func readDocument(fsys fs.FS, name string) (*document, error) {
	if !isMarkdown(name) {
		file, err := yamlfile.Read(fsys, name)
		return &document{File: file, name: name}, err
	}
	source, err := files.ReadText(fsys, name)
	if err != nil {
		return nil, err
	}
	parts := frontMatter().FindStringSubmatch(source)
	if parts == nil {
		return nil, fmt.Errorf("%s:1: %w", name, errNoFrontMatter)
	}
	file, err := yamlfile.Parse(name, []byte(strings.Replace(parts[1], "---", "", 1)))
	return &document{File: file, name: name, sections: sections(text.Lines(parts[2]))}, err
}

// detail is something that actors are told under a label. Each of its keys may also be a Markdown heading.
type detail struct {
	label string
	keys  []string
}

// told gathers details, which may stand in several places of a file, so that none of the writer's words is lost.
type told map[string][]string

func (t told) fields(details []detail) yamlfile.Fields {
	fields := yamlfile.Fields{}
	for _, each := range details {
		for _, key := range each.keys {
			fields[key] = func(v value) { t[each.label] = append(t[each.label], flat(v)) }
		}
	}
	return fields
}

func (t told) notes(details []detail, doc *document) (all []Note) {
	for _, each := range details {
		if said := joined(append(t[each.label], doc.prose(each.keys...))...); said != "" {
			all = append(all, Note{each.label, said})
		}
	}
	return all
}

// joined leaves out what is empty or said twice.
func joined(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" && !slices.Contains(kept, part) {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, " ")
}

// read remembers the keys that no field takes.
func (d *document) read(v value, fields ...yamlfile.Fields) {
	all := yamlfile.Fields{}
	for _, each := range fields {
		maps.Copy(all, each)
	}
	d.unused = append(d.unused, v.ReadKnown(all)...)
}

// section takes out what stands under some headings.
func (d *document) section(headings ...string) string {
	var parts []string
	for _, name := range headings {
		parts = append(parts, d.sections[name])
		delete(d.sections, name)
	}
	return strings.TrimSpace(strings.Join(parts, "\n\n"))
}

func (d *document) prose(headings ...string) string { return text.Plain(d.section(headings...)) }

// opening takes out the prose that stands under no heading, or under the file's own title.
func (d *document) opening(title string) string {
	own := []string{""}
	for _, name := range slices.Sorted(maps.Keys(d.sections)) {
		if !headings[name] && strings.Contains("_"+name+"_", "_"+Slug(title)+"_") {
			own = append(own, name)
		}
	}
	return d.prose(own...)
}

// warnings are the file's own, and name all that was not read.
func (d *document) warnings() (all []string) {
	for _, warning := range d.Warnings() {
		all = append(all, warning.String())
	}
	unused := slices.Compact(slices.Sorted(slices.Values(d.unused)))
	for _, written := range slices.Sorted(maps.Keys(d.sections)) {
		if meant := headingLike(written); meant != "" {
			all = append(all, fmt.Sprintf("%s: the heading %q is ignored; did you mean %q?", d.name, written, meant))
		} else if d.sections[written] != "" {
			unused = append(unused, fmt.Sprintf("the heading %q", written))
		}
	}
	if len(unused) > 0 {
		all = append(all, d.name+": not used: "+strings.Join(unused, ", "))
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
