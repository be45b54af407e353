// Package yamlfile reads the YAML that sysops write. It is the only importer of the YAML library.
//
// Values are kept as typed (no, 010 and null are words), slips that would silently lose text are errors,
// and every error of a file is reported at once, with its line.
package yamlfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"bbs.example/master/facts"
	"bbs.example/master/internal/files"
	"bbs.example/master/internal/text"
)

// maxParts bounds the parser's memory, which goes by values and not by bytes.
const maxParts = 750_000

// maxShown bounds a report, as one slip can repeat in every entry.
const maxShown = 50

// File is a parsed file and the problems found in it so far.
type File struct {
	name     string
	lines    []string
	root     *yaml.Node
	problems []problem
	warnings []facts.Warning
	last     place // that before has found
}

type problem struct {
	line int
	text string
}

// Read parses a file. An error here means that nothing could be read; Err has those of single values.
func Read(fsys fs.FS, name string) (*File, error) {
	source, err := files.Read(fsys, name, files.MaxText)
	if err != nil {
		return nil, err
	}
	return Parse(name, source)
}

// Parse is Read for bytes in hand.
func Parse(name string, source []byte) (*File, error) {
	content, err := text.Decode(name, source)
	if err != nil {
		return nil, files.Blame(name, err)
	}
	if strings.Count(content, "\n")+strings.Count(content, ",")+strings.Count(content, ":") > maxParts {
		err := fmt.Errorf(
			"%s: more than %d lines, commas and colons, which is the limit; split the file", name, maxParts,
		)
		return nil, files.Blame(name, err)
	}
	f := &File{name: name, lines: strings.Split(content, "\n")}
	f.checkCharacters()
	if len(f.problems) == 0 {
		f.decode(withYAMLEscapes(content))
	}
	if f.root == nil && len(f.problems) > 0 {
		return nil, f.Err()
	}
	return f, nil
}

var jsonEscape = text.Pattern(`(?i)\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}|\\ud[89a-f][\da-f]{2}|\\.`)

// withYAMLEscapes rewrites the escapes of a JSON file that the parser lacks:
// \/, and the pairs of \u in which PHP and Python write an emoji.
func withYAMLEscapes(content string) string {
	if !strings.Contains(content, `\`) || !json.Valid([]byte(content)) {
		return content
	}
	return jsonEscape().ReplaceAllStringFunc(content, func(escape string) string {
		if len(escape) == 2 && escape != `\/` {
			return escape
		}
		var character string
		_ = json.Unmarshal([]byte(`"`+escape+`"`), &character) // the whole file is valid
		return character
	})
}

// checkCharacters finds what the parser would refuse without naming a line.
func (f *File) checkCharacters() {
	for i, line := range f.lines {
		if control := strings.IndexFunc(line, isControl); control >= 0 {
			r, _ := utf8.DecodeRuneInString(line[control:])
			f.fail(i+1, fmt.Sprintf("control character %U; remove it, and any ANSI colour codes", r))
		}
	}
}

func isControl(r rune) bool {
	return r < ' ' && r != '\t' || r >= 0x7f && r < 0xa0 || r == 0x2028 || r == 0x2029 || r == 0xfffe || r == 0xffff
}

func (f *File) decode(content string) {
	defer func() { // yaml.v3 panics on a few inputs
		if cause := recover(); cause != nil {
			f.root = nil
			f.fail(1, fmt.Sprint("not readable as YAML: ", cause))
		}
	}()
	for decoder := yaml.NewDecoder(strings.NewReader(content)); ; {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF):
			return
		case err != nil:
			f.root = nil
			f.failSyntax(err)
			return
		case len(document.Content) == 0 || isBlank(document.Content[0]):
		case f.root != nil:
			f.fail(document.Line, "a second YAML document starts here and would be ignored; remove the --- line")
		default:
			f.root = document.Content[0]
			f.checkSlips(f.root)
		}
	}
}

// Root is the file's top value. It is Missing in an empty file.
func (f *File) Root() Value { return Value{f, f.root} }

func (f *File) fail(line int, text string) {
	f.problems = append(f.problems, problem{line, text})
}

// Warnings lists what looks like a slip but is allowed.
func (f *File) Warnings() []facts.Warning { return f.warnings }

// Err reports every problem found so far, one a line, or nil.
func (f *File) Err() error {
	slices.SortStableFunc(f.problems, func(a, b problem) int { return cmp.Compare(a.line, b.line) })
	f.problems = slices.Compact(f.problems)
	var all []error
	for _, p := range f.problems[:min(len(f.problems), maxShown)] {
		all = append(all, fmt.Errorf("%s:%d: %s", f.name, p.line, p.text))
	}
	if more := len(f.problems) - maxShown; more > 0 {
		all = append(all, fmt.Errorf("%s: and %d more errors", f.name, more))
	}
	return files.Blame(f.name, errors.Join(all...))
}
