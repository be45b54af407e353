package yamlfile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"bbs.example/master/internal/text/words"
)

// Fields says how to read each key of a map.
type Fields map[string]func(Value)

// Read hands each value to its field, and reports whether that went without error. Any other key is one.
func (v Value) Read(fields Fields) (ok bool) {
	before := len(v.file.problems)
	v.read(fields, func(key Value, meant string) {
		key.Fail(fmt.Sprintf("unknown key %q; %s", key.Text(), fields.hint(meant)))
	})
	return len(v.file.problems) == before
}

// ReadLoosely is Read with a warning for each other key, in place of an error.
func (v Value) ReadLoosely(fields Fields) {
	v.read(fields, func(key Value, meant string) {
		key.Warn(fmt.Sprintf("%q is ignored; %s", key.Text(), fields.hint(meant)))
	})
}

// ReadKnown is Read for maps that may carry other keys. One that looks misspelt gets a warning,
// and the rest are returned.
func (v Value) ReadKnown(fields Fields) (others []string) {
	v.read(fields, func(key Value, meant string) {
		if meant != "" {
			key.Warn(fmt.Sprintf("%q is ignored; %s", key.Text(), fields.hint(meant)))
		} else {
			others = append(others, key.Text())
		}
	})
	return others
}

func (v Value) read(fields Fields, unknown func(key Value, meant string)) {
	for key, value := range v.Pairs() {
		name := keyName(key.Text())
		if field, ok := fields[name]; ok {
			if name != key.node.Value &&
				len(v.file.problems) <= maxShown { // the parser's check sees only repeats of one spelling
				v.checkRespelt(key, name)
			}
			field(value)
			continue
		}
		meant, closest := "", 2+len(name)/7
		for _, known := range slices.Sorted(maps.Keys(fields)) {
			if slips := words.Distance(name, known, closest); slips < closest {
				meant, closest = known, slips
			}
		}
		unknown(key, meant)
	}
}

func (v Value) checkRespelt(key Value, name string) {
	for other := range v.Pairs() {
		if other.node.Value != key.node.Value && keyName(other.Text()) == name {
			first, second := other, key
			if key.Line() < other.Line() {
				first, second = key, other
			}
			second.Fail(repeated(second.Text(), first.Line()))
			return
		}
	}
}

func (f Fields) hint(meant string) string {
	if meant != "" {
		return fmt.Sprintf("did you mean %q?", meant)
	}
	return "the keys here are " + strings.Join(slices.Sorted(maps.Keys(f)), ", ")
}

var separators = strings.NewReplacer(" ", "_", "-", "_")

// keyName makes one key of Scene Objectives and scene_objectives.
func keyName(key string) string { return separators.Replace(strings.ToLower(key)) }

// Once is a field that goes by several names, of which a map may use only one.
func Once(field func(Value)) func(Value) {
	first := 0
	return func(v Value) {
		if first != 0 {
			v.Fail(fmt.Sprintf("this is already set, under another name, on line %d", first))
		}
		first = v.Line()
		field(v)
	}
}
