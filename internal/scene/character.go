package scene

import (
	"cmp"
	"io/fs"
	"strconv"
	"strings"

	"bbs.example/master/internal/files/yamlfile"
)

const voice = "How you speak"

var characterDetails = []detail{
	{"Age", []string{"age"}},
	{"Role", []string{"role", "sport"}},
	{"Personality", []string{"personality"}},
	{"Description", []string{"description", "appearance"}},
	{"Background", []string{"background", "backstory"}},
	{voice, []string{"voice_pattern", "speaking_style"}},
	{"Your arc", []string{"current_arc"}},
	{"Your goals", []string{"goals"}},
	{"Notes", []string{"notes"}},
}

// LoadCharacter reads a character's file. With an error in only a part of it, the character is returned too.
func LoadCharacter(fsys fs.FS, name string) (*Character, error) {
	doc, err := readDocument(fsys, name)
	if err != nil {
		return nil, err
	}
	c := &Character{File: name, Talkativeness: 1}
	details := told{}
	detailFields := details.fields(characterDetails)
	doc.read(doc.Root(), detailFields, yamlfile.Fields{
		"name":          into(&c.Name),
		"aliases":       func(v value) { c.Aliases = v.Terms() },
		"relationships": func(v value) { c.Relationships = notes(v) },
		"talkativeness": c.readTalkativeness,
		"traits": func(v value) {
			if v.IsMap() {
				doc.read(v, detailFields)
			} else {
				detailFields["personality"](v)
			}
		},
	})
	c.Name = cmp.Or(c.Name, yamlfile.Stem(name))
	details["Description"] = append(details["Description"], doc.opening(c.Name))
	c.Details = details.notes(characterDetails, doc)
	c.Relationships = append(c.Relationships, labelled(doc.section("relationships"))...)
	c.Warnings = doc.warnings()
	return c, doc.Err()
}

func (c *Character) readTalkativeness(v value) {
	var err error
	c.Talkativeness, err = strconv.ParseFloat(v.Text(), 64)
	if inRange := c.Talkativeness >= 0 && c.Talkativeness <= 10; err != nil || !inRange {
		v.Fail("talkativeness is a number from 0 to 10, such as 0.5; the usual is 1")
	}
}

// labelled reads Markdown's items as notes, about whoever each opens with.
func labelled(section string) (all []Note) {
	for _, item := range items(section) {
		if parts := label().FindStringSubmatch(item); parts != nil {
			all = append(all, Note{parts[1], strings.TrimSpace(parts[2])})
		} else {
			all = append(all, Note{Text: item})
		}
	}
	return all
}
