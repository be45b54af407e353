package scene

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/yamlfile"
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
		"scene_number": into(&s.Number), "scene_name": into(&s.Name), "name": into(&title), "week": into(&s.Week),
		"location": into(&s.Location), "setting": into(&setting), "context": into(&s.Context), "description": into(&description),
		"tone": into(&s.Tone), "scene_objectives": readObjectives, "objectives": readObjectives, "beat_structure": s.readBeats,
		"characters":          s.readCast,
		"key_moments":         func(v value) { s.KeyMoments = flatList(v) },
		"relationship_status": func(v value) { s.Status = notes(v) },
	})
	if len(s.Cast) == 0 {
		doc.Root().Fail("a scene needs a list of characters")
	}
	s.Number, s.Name, s.Location = cmp.Or(s.Number, "1"), cmp.Or(s.Name, title, stem(name)), cmp.Or(s.Location, setting)
	s.Context = cmp.Or(s.Context, text.Plain(doc.sections["context"]), description, text.Plain(doc.sections["description"]))
	for _, paragraph := range items(cmp.Or(doc.sections["scene_objectives"], doc.sections["objectives"])) {
		objectives = append(objectives, Note{Text: paragraph})
	}
	s.assign(objectives)
	if len(s.Beats) == 0 {
		for _, item := range items(doc.sections["beat_structure"]) {
			s.Beats = append(s.Beats, beatOf(item))
		}
	}
	s.Project, err = projectTitle(fsys, ProjectDir(name))
	return s, errors.Join(doc.Err(), err)
}

func (s *Scene) readCast(list value) {
	for _, name := range list.Terms() {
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
			item.ReadKnown(yamlfile.Fields{"beat": into(&beat.Name), "duration": into(&beat.Duration), "description": into(&beat.Description)})
		} else {
			beat = beatOf(flat(item))
		}
		s.Beats = append(s.Beats, beat)
	}
}

// assign gives an objective to the character that it is written under or opens with, and any other to all.
func (s *Scene) assign(objectives []Note) {
	for _, note := range objectives {
		if who, what, ok := strings.Cut(note.Text, ":"); ok && note.About == "" && s.Billing(who) != "" {
			note = Note{who, what}
		}
		s.Objectives[Slug(note.About)] = text.Line(s.Objectives[Slug(note.About)] + " " + note.Text)
	}
}

// items cuts Markdown at its paragraphs, list items and lines that open in bold.
func items(section string) (all []string) {
	for _, item := range regexp.MustCompile(`(?m)\n\s*\n|^ *(?:\d+[.)]|[-*]|#{3,}) +|^\*\*`).Split(section, -1) {
		if item = text.Plain(item); item != "" {
			all = append(all, item)
		}
	}
	return all
}

// beatOf reads "Name (2 minutes) -- what happens".
func beatOf(item string) Beat {
	parts := regexp.MustCompile(`^(.*?)(?: *\(([^)]*)\))?(?:(?: +(?:--?|–|—)|:) +(.*))?$`).FindStringSubmatch(item)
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
	for _, extension := range extensions {
		doc, err := readDocument(fsys, path.Join(dir, "project"+extension))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return "", err
		}
		var title, name string
		doc.Root().ReadKnown(yamlfile.Fields{"title": into(&title), "name": into(&name)})
		return cmp.Or(title, name), doc.Err()
	}
	return "", nil
}

// LoadCharacter reads a character's file.
func LoadCharacter(fsys fs.FS, name string) (*Character, error) {
	doc, err := readDocument(fsys, name)
	if err != nil {
		return nil, err
	}
	c := &Character{Talkativeness: 1}
	var personality, style string
	doc.Root().ReadKnown(yamlfile.Fields{
		"name": into(&c.Name), "age": into(&c.Age), "sport": into(&c.Role), "role": into(&c.Role), "background": into(&c.Background),
		"personality": into(&c.Personality), "voice_pattern": into(&c.Voice), "speaking_style": into(&style), "current_arc": into(&c.Arc),
		"goals":         func(v value) { c.Goals = flatList(v) },
		"relationships": func(v value) { c.Relationships = notes(v) },
		"traits": func(v value) {
			if v.IsMap() {
				v.ReadKnown(yamlfile.Fields{"personality": into(&personality), "speaking_style": into(&style), "background": into(&c.Background)})
			} else {
				personality = flat(v)
			}
		},
		"talkativeness": func(v value) {
			var err error
			c.Talkativeness, err = strconv.ParseFloat(v.Text(), 64)
			if inRange := c.Talkativeness >= 0 && c.Talkativeness <= 10; err != nil || !inRange {
				v.Fail("talkativeness is a number from 0 to 10, such as 0.5; the usual is 1")
			}
		},
	})
	prose := func(heading string) string { return text.Plain(doc.sections[heading]) }
	c.Name, c.Personality, c.Voice = cmp.Or(c.Name, stem(name)), cmp.Or(c.Personality, prose("personality"), personality), cmp.Or(c.Voice, prose("voice_pattern"), style)
	c.Arc, c.Background = cmp.Or(c.Arc, prose("current_arc")), cmp.Or(c.Background, prose("background"))
	return c, doc.Err()
}

// FindCharacter returns the file in dir that is named for a character, or else the one whose name field says so.
func FindCharacter(fsys fs.FS, dir, name string) (string, error) {
	entries, err := fs.ReadDir(fsys, dir)
	if err != nil {
		return "", fmt.Errorf("no file for %s: %w; name the characters' folder with -c", name, err)
	}
	var candidates []string
	for _, entry := range entries {
		if slices.Contains(extensions, strings.ToLower(path.Ext(entry.Name()))) && !strings.HasSuffix(stem(entry.Name()), "_development") {
			candidates = append(candidates, path.Join(dir, entry.Name()))
		}
	}
	for _, fits := range []func(file string) bool{
		func(file string) bool { return strings.EqualFold(stem(file), name) },
		func(file string) bool { return Slug(stem(file)) == Slug(name) },
		func(file string) bool {
			c, _ := LoadCharacter(fsys, file) // the folder may hold notes, and loading the one that fits reports its errors
			return c != nil && Slug(c.Name) == Slug(name)
		},
	} {
		if at := slices.IndexFunc(candidates, fits); at >= 0 {
			return candidates[at], nil
		}
	}
	return "", fmt.Errorf("%s: no file for %s; add %s.yml", dir, name, Slug(name))
}

func stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }
