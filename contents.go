package master

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"bbs.example/master/data"
	"bbs.example/master/facts"
	"bbs.example/master/internal/files"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/knowledge"
	"bbs.example/master/persona"
	"bbs.example/master/settings"
)

// Contents is what a board knows. Read gets it from files; a program can also fill it in itself, and needs only Facts.
type Contents struct {
	Settings settings.Board
	Facts    []facts.Fact
	Persona  *persona.Persona // a neutral one if it is nil

	// Files and Dir, if set, are the board's folder, with its local live sources, headers and other characters.
	Files fs.FS
	Dir   string
}

// Read reads the files that Config.Dir, Knowledge and Persona name.
// The error lists every problem of every file, each with its line.
func Read(fsys fs.FS, config Config) (Contents, error) {
	contents := Contents{Files: fsys, Dir: config.Dir}
	if config.Knowledge == "" {
		contents.Dir = cmp.Or(config.Dir, ".")
	}
	knowledgeFiles, personaFile, err := findFiles(fsys, contents.Dir, config)
	if err != nil {
		return Contents{}, err
	}
	var settingsErr, factsErr, personaErr error
	if contents.Dir != "" {
		contents.Settings, settingsErr = settings.Load(fsys, contents.Dir)
	}
	contents.Settings = contents.Settings.WithDefaults()
	cacheFile := config.cacheFile("read")
	contents.Facts, factsErr = knowledge.LoadCached(cacheFile, fsys, contents.Settings.Zone, knowledgeFiles...)
	if personaFile != "" {
		contents.Persona, personaErr = persona.Load(fsys, personaFile)
	}
	if err := errors.Join(settingsErr, factsErr, personaErr); err != nil {
		return Contents{}, err
	}
	return contents, nil
}

// findFiles takes the folder's own file for each that is not named.
func findFiles(fsys fs.FS, dir string, config Config) (knowledgeFiles []string, personaFile string, err error) {
	knowledgeFiles, personaFile = []string{config.Knowledge}, config.Persona
	if dir == "" {
		return knowledgeFiles, personaFile, nil
	}
	if _, err := fs.ReadDir(fsys, dir); err != nil {
		return nil, "", fmt.Errorf("the board's folder: %w", err)
	}
	if config.Knowledge == "" {
		knowledgeFiles, err = knowledge.Files(fsys, dir)
	}
	if err == nil && personaFile == "" {
		personaFile, err = yamlfile.Find(fsys, dir, "persona")
	}
	return knowledgeFiles, personaFile, err
}

// completed fills in what a program may leave out, and holds its facts to the rules of a file.
func (c Contents) completed() (Contents, error) {
	var factsErr, personaErr error
	c.Settings = c.Settings.WithDefaults()
	c.Facts, factsErr = knowledge.Complete(c.Facts)
	c.Persona, personaErr = withPrompt(c.Persona)
	if c.Files == nil {
		c.Files, c.Dir = files.Machine{}, ""
	}
	return c, errors.Join(factsErr, personaErr)
}

// withPrompt gives a board without a persona, or a persona without a prompt, the neutral one.
func withPrompt(own *persona.Persona) (*persona.Persona, error) {
	if own != nil && (own.System != "" || len(own.Examples) > 0) {
		return own, nil
	}
	neutral, err := persona.Load(data.Defaults(), "persona.yml")
	if own == nil || err != nil {
		return neutral, err
	}
	prompted := *own
	prompted.System, prompted.Examples = neutral.System, neutral.Examples
	if own.Options == nil {
		prompted.Options = neutral.Options
	}
	return &prompted, nil
}
