package scene

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/text"
)

// Load reads a scene, and its project's title. Keys that it does not know are ignored.
func Load(fsys fs.FS, name string) (*Scene, error) {
	doc, err := readDocument(fsys, name)
	if err != nil {
		return nil, err
	}
	s := &Scene{Objectives: map[string]string{}}
	var title, description, setting string
	var objectives []Note
	readObjectives := func(v value) { objectives = append(objectives, notes(v)...) }
	doc.Root().ReadKnown(yamlfile.Fields{
		"scene_number": into(&s.Number),
		"scene_name":   into(&s.Name),
		"name":         into(&title),
		"week":         into(&s.Week),
		"location": into(
			&s.Location,
		),
		"setting":     into(&setting),
		"context":     into(&s.Context),
		"description": into(&description),
		"tone": into(
			&s.Tone,
		),
		"scene_objectives":    readObjectives,
		"objectives":          readObjectives,
		"beat_structure":      s.readBeats,
		"characters":          s.readCast,
		"key_moments":         func(v value) { s.KeyMoments = flatList(v) },
		"relationship_status": func(v value) { s.Status = notes(v) },
	})
	if len(s.Cast) == 0 {
		doc.Root().Fail("a scene needs a list of characters")
	}
	s.Number = cmp.Or(s.Number, "1")
	s.Name = cmp.Or(s.Name, title, yamlfile.Stem(name))
	s.Location = cmp.Or(s.Location, setting)
	s.Context = cmp.Or(
		s.Context, text.Plain(doc.sections["context"]), description, text.Plain(doc.sections["description"]),
	)
	for _, paragraph := range items(s.setApart(cmp.Or(doc.sections["scene_objectives"], doc.sections["objectives"]))) {
		objectives = append(objectives, Note{Text: paragraph})
	}
	s.Warnings = doc.warnings()
	s.assign(objectives, name)
	if len(s.Beats) == 0 {
		for _, item := range items(doc.sections["beat_structure"]) {
			s.Beats = append(s.Beats, beatOf(item))
		}
	}
	s.Project, err = projectTitle(fsys, ProjectDir(name))
	return s, errors.Join(doc.Err(), err)
}

const maxCast = 100

func (s *Scene) readCast(list value) {
	names := list.Texts()
	if !list.IsList() { // an item may be "Ann, Countess of Ely"
		names = list.Terms()
	}
	if len(names) > maxCast {
		list.Fail(fmt.Sprintf("a scene has at most %d characters", maxCast))
		names = names[:maxCast]
	}
	for _, name := range names {
		if s.Billing(name) != "" || Slug(name) == "" {
			list.Fail(fmt.Sprintf("%q is listed twice, or is no name", name))
		}
		s.Cast = append(s.Cast, name)
	}
}

func (s *Scene) readBeats(list value) {
	for item := range list.Items() {
		var beat Beat
		if item.IsMap() {
			item.ReadKnown(yamlfile.Fields{
				"beat": into(&beat.Name), "duration": into(&beat.Duration),
				"description": into(&beat.Description),
			})
		} else {
			beat = beatOf(flat(item))
		}
		s.Beats = append(s.Beats, beat)
	}
}

var (
	itemBreak = text.Pattern(`(?m)\n\s*\n|^ *(?:\d+[.)]|[-*+•]|#{3,}) +|^\*\*`)
	beatParts = text.Pattern(`^(.*?)(?: *\(([^)]*)\))?(?:(?:(?: +[-–]|:) +| *(?:--|—) *)(.*))?$`)
)

// items cuts Markdown at its paragraphs, list items and lines that open in bold.
func items(section string) (all []string) {
	for _, item := range itemBreak().Split(section, -1) {
		item = text.Plain(item)
		if item != "" {
			all = append(all, item)
		}
	}
	return all
}

// beatOf reads "Name (2 minutes) -- what happens".
func beatOf(item string) Beat {
	parts := beatParts().FindStringSubmatch(item)
	return Beat{parts[1], parts[2], parts[3]}
}

// ProjectDir is the folder that holds a scene's characters folder: the one above scenes, or else the scene's own.
func ProjectDir(scene string) string {
	if dir := path.Dir(scene); !strings.EqualFold(path.Base(dir), "scenes") {
		return dir
	}
	return path.Join(path.Dir(scene), "..")
}

func projectTitle(fsys fs.FS, dir string) (string, error) {
	names, _ := documentsIn(fsys, dir) // the file is optional
	at := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(yamlfile.Stem(name), "project") })
	if at < 0 {
		return "", nil
	}
	doc, err := readDocument(fsys, names[at])
	if err != nil {
		return "", err
	}
	var title, name string
	doc.Root().ReadKnown(yamlfile.Fields{"title": into(&title), "name": into(&name)})
	return cmp.Or(title, name), doc.Err()
}
