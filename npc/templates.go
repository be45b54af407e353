package npc

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/tailscale/hujson"

	"bbs.example/master/internal/files"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// templates hold personas by folded name and class.
type templates struct {
	byName, byClass map[string]string
	warnings        []string
}

type template struct {
	Name    string  `json:"name"`
	Type    string  `json:"type"`
	Persona *string `json:"persona"`
}

func loadTemplates(fsys fs.FS, name string) (templates, error) {
	if name == "" {
		return templates{}, nil
	}
	source, err := files.ReadText(fsys, name)
	if err != nil {
		return templates{}, err
	}
	list, err := parseTemplates(source)
	if err != nil {
		return templates{}, fmt.Errorf("%s: %w", name, err)
	}
	read := templates{byName: map[string]string{}, byClass: map[string]string{}}
	for i, t := range list {
		named, class := words.Fold(text.Line(t.Name)), words.Fold(text.Line(t.Type))
		if t.Persona == nil || named+class == "" {
			read.warnings = append(
				read.warnings,
				fmt.Sprintf(`%s: entry %d is ignored; it needs a "persona", and a "name" or a "type"`, name, i+1),
			)
			continue
		}
		switch persona := strings.TrimSpace(text.Lines(*t.Persona)); {
		case persona == "":
		case named != "":
			read.byName[named] = persona
		default:
			read.byClass[class] = persona
		}
	}
	return read, nil
}

func parseTemplates(source string) ([]template, error) {
	standard, err := hujson.Standardize([]byte(source + "\n")) // keeps every offset; a last comment needs its line end
	if err != nil {
		return nil, err
	}
	var list []template
	err = json.Unmarshal(standard, &list)
	if wrong := (*json.UnmarshalTypeError)(nil); errors.As(err, &wrong) {
		line := 1 + strings.Count(string(standard[:wrong.Offset]), "\n")
		return nil, fmt.Errorf(
			"line %d: unexpected %s; the file is a list of objects whose name, type and persona are strings", line,
			wrong.Value,
		)
	}
	return list, err
}
