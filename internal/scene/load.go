package scene

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/text"
)

var sceneDetails = []detail{
	{"Tone", []string{"tone"}},
	{"Moments to work towards", []string{"key_moments"}},
	{"What the scene comes to", []string{"thematic_resolution"}},
	{"The writer's notes", []string{"notes"}},
}

// Scene reads one scene's file.
func (p *Project) Scene(name string) (*Scene, error) {
	s, err := p.read(name)
	if s != nil {
		s.Number = cmp.Or(s.Number, "1")
	}
	return s, err
}

func (p *Project) read(name string) (*Scene, error) {
	doc, err := readDocument(p.fsys, name)
	if err != nil {
		return nil, err
	}
	s := &Scene{File: name, Project: p, Objectives: map[string]string{}, Aliases: map[string][]string{}}
	var title, description, setting string
	var objectives []Note
	readObjectives := func(v value) { objectives = append(objectives, notes(v)...) }
	details := told{}
	doc.read(doc.Root(), details.fields(sceneDetails), yamlfile.Fields{
		"scene_number":        into(&s.Number),
		"scene_name":          into(&s.Name),
		"name":                into(&title),
		"week":                into(&s.Week),
		"location":            into(&s.Location),
		"setting":             into(&setting),
		"context":             into(&s.Context),
		"description":         into(&description),
		"scene_objectives":    readObjectives,
		"objectives":          readObjectives,
		"beat_structure":      func(v value) { s.readBeats(doc, v) },
		"characters":          s.readCast,
		"relationship_status": func(v value) { s.Status = notes(v) },
	})
	if len(s.Cast) == 0 {
		doc.Root().Fail("a scene needs a list of characters")
	}
	s.Name = cmp.Or(s.Name, title, yamlfile.Stem(name))
	s.Location = joined(s.Location, setting, doc.prose("location", "setting"))
	s.Context = joined(s.Context, description, doc.opening(s.Name), doc.prose("context", "description", "background"))
	s.Details = details.notes(sceneDetails, doc)
	s.Status = append(s.Status, labelled(doc.section("relationship_status"))...)
	for _, paragraph := range items(s.setApart(doc.section("scene_objectives", "objectives"))) {
		objectives = append(objectives, Note{Text: paragraph})
	}
	if len(s.Beats) == 0 {
		for _, item := range items(doc.section("beat_structure")) {
			s.Beats = append(s.Beats, beatOf(item))
		}
	}
	s.Warnings = doc.warnings()
	s.assign(objectives)
	return s, errors.Join(doc.Err(), s.findMoves())
}

func (s *Scene) warn(format string, about string) {
	s.Warnings = append(s.Warnings, s.File+": "+fmt.Sprintf(format, about))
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
		isIt := func(other string) bool { return Slug(other) == Slug(name) }
		if slices.ContainsFunc(s.Cast, isIt) || Slug(name) == "" {
			list.Fail(fmt.Sprintf("%q is listed twice, or is no name", name))
		}
		s.Cast = append(s.Cast, name)
		if who, _ := s.Project.Company.Find(name); who != nil { // an actor started by hand may have only its own file
			s.Aliases[name] = slices.DeleteFunc(append(slices.Clone(who.Aliases), who.Name), func(alias string) bool {
				return Slug(alias) == Slug(name)
			})
		}
	}
}

func (s *Scene) readBeats(doc *document, list value) {
	for item := range list.Items() {
		var beat Beat
		enter := func(v value) { beat.Enter = append(beat.Enter, v.Terms()...) }
		exit := func(v value) { beat.Exit = append(beat.Exit, v.Terms()...) }
		if item.IsMap() {
			doc.read(item, yamlfile.Fields{
				"beat": into(&beat.Name), "duration": into(&beat.Duration), "description": into(&beat.Description),
				"enter": enter, "enters": enter, "entrances": enter, "exit": exit, "exits": exit,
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
	return Beat{Name: parts[1], Duration: parts[2], Description: parts[3]}
}
