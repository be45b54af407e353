package scene

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/text"
)

// LoadCharacter reads a character's file.
func LoadCharacter(fsys fs.FS, name string) (*Character, error) {
	doc, err := readDocument(fsys, name)
	if err != nil {
		return nil, err
	}
	c := &Character{Talkativeness: 1}
	var personality, style string
	doc.Root().ReadKnown(yamlfile.Fields{
		"name": into(
			&c.Name,
		),
		"age":        into(&c.Age),
		"sport":      into(&c.Role),
		"role":       into(&c.Role),
		"background": into(&c.Background),
		"personality": into(
			&c.Personality,
		),
		"voice_pattern":  into(&c.Voice),
		"speaking_style": into(&style),
		"current_arc":    into(&c.Arc),
		"goals":          func(v value) { c.Goals = flatList(v) },
		"relationships":  func(v value) { c.Relationships = notes(v) },
		"traits": func(v value) {
			if v.IsMap() {
				v.ReadKnown(yamlfile.Fields{
					"personality": into(&personality), "speaking_style": into(&style),
					"background": into(&c.Background),
				})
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
	c.Name = cmp.Or(c.Name, yamlfile.Stem(name))
	c.Personality = cmp.Or(c.Personality, prose("personality"), personality)
	c.Voice = cmp.Or(c.Voice, prose("voice_pattern"), style)
	c.Arc, c.Background = cmp.Or(c.Arc, prose("current_arc")), cmp.Or(c.Background, prose("background"))
	c.Warnings = doc.warnings()
	return c, doc.Err()
}

// FindCharacter returns the file in dir that is named for a character, or else the one whose name field says so.
func FindCharacter(fsys fs.FS, dir, name string) (string, error) {
	candidates, err := documentsIn(fsys, dir)
	if err != nil {
		return "", fmt.Errorf("no file for %s: %w; name the characters' folder with -c", name, err)
	}
	candidates = slices.DeleteFunc(candidates, func(file string) bool {
		return strings.HasSuffix(yamlfile.Stem(file), "_development")
	})
	var unread error
	for _, fits := range []func(file string) bool{
		func(file string) bool { return strings.EqualFold(yamlfile.Stem(file), name) },
		func(file string) bool { return Slug(yamlfile.Stem(file)) == Slug(name) },
		func(file string) bool {
			c, err := LoadCharacter(fsys, file)
			if c == nil && !isMarkdown(file) { // it may be the one
				unread = errors.Join(unread, err)
			}
			return c != nil && Slug(c.Name) == Slug(name)
		},
	} {
		if at := slices.IndexFunc(candidates, fits); at >= 0 {
			return candidates[at], nil
		}
	}
	return "", errors.Join(unread, fmt.Errorf("%s: no readable file for %s; add %s.yml", dir, name, Slug(name)))
}
