package scene

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"bbs.example/master/internal/files/yamlfile"
)

// Company is a folder of characters. It reads each file once at most.
type Company struct {
	fsys    fs.FS
	dir     string
	files   []string
	listErr error
	byFile  map[string]string // by the slug of its stem
	read    map[string]loaded
	// byName is made when a character is first not found by file. Own names come before aliases.
	byName func() map[string]string
}

type loaded struct {
	who *Character
	err error
}

// OpenCompany lists a folder. One that cannot be read is reported when a character is looked for.
func OpenCompany(fsys fs.FS, dir string) *Company {
	c := &Company{fsys: fsys, dir: dir, byFile: map[string]string{}, read: map[string]loaded{}}
	c.files, c.listErr = documentsIn(fsys, dir)
	c.files = slices.DeleteFunc(c.files, func(file string) bool {
		return strings.HasSuffix(yamlfile.Stem(file), "_development")
	})
	for _, file := range slices.Backward(c.files) {
		c.byFile[Slug(yamlfile.Stem(file))] = file
	}
	c.byName = sync.OnceValue(c.indexNames)
	return c
}

func (c *Company) load(file string) (*Character, error) {
	found, isRead := c.read[file]
	if !isRead {
		found.who, found.err = LoadCharacter(c.fsys, file)
		c.read[file] = found
	}
	return found.who, found.err
}

func (c *Company) indexNames() map[string]string {
	names, aliases := map[string]string{}, map[string]string{}
	for _, file := range slices.Backward(c.files) {
		if who, _ := c.load(file); who != nil { // its error is told to whoever asks for it
			names[Slug(who.Name)] = file
			for _, alias := range who.Aliases {
				aliases[Slug(alias)] = file
			}
		}
	}
	maps.Copy(aliases, names)
	return aliases
}

// Find reads the character whose file, name or alias is the given name.
func (c *Company) Find(name string) (*Character, error) {
	if c.listErr != nil {
		return nil, fmt.Errorf("no file for %s: %w; name the characters' folder with -c", name, c.listErr)
	}
	file := c.byFile[Slug(name)]
	if file == "" {
		file = c.byName()[Slug(name)]
	}
	if file == "" { // one that cannot be read may be the one
		missing := fmt.Errorf("%s: no readable file for %s; add %s.yml", c.dir, name, Slug(name))
		return nil, errors.Join(c.Check(), missing)
	}
	return c.load(file)
}

// Check reads every character. Markdown with no front matter is mere notes.
func (c *Company) Check() error {
	var problems []error
	for _, file := range c.files {
		if _, err := c.load(file); !errors.Is(err, errNoFrontMatter) {
			problems = append(problems, err)
		}
	}
	return errors.Join(problems...)
}
