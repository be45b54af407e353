package yamlfile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"bbs.example/master/internal/words"
)

// Fields says how to read each key of a map.
type Fields map[string]func(Value)

// Read hands each value to its field, and reports whether that went without error. Any other key is one.
func (v Value) Read(fields Fields) (ok bool) {
	before := len(v.file.problems)
	v.read(fields, func(key Value, meant string) {
		if meant != "" {
			key.Fail(fmt.Sprintf("unknown key %q; did you mean %q?", key.Text(), meant))
			return
		}
		key.Fail(fmt.Sprintf("unknown key %q; the keys here are %s", key.Text(), strings.Join(slices.Sorted(maps.Keys(fields)), ", ")))
	})
	return len(v.file.problems) == before
}

// ReadKnown is Read for maps that may carry other keys. One that looks misspelt gets a warning.
func (v Value) ReadKnown(fields Fields) {
	v.read(fields, func(key Value, meant string) {
		if meant != "" {
			key.Warn(fmt.Sprintf("%q is ignored; did you mean %q?", key.Text(), meant))
		}
	})
}

func (v Value) read(fields Fields, unknown func(key Value, meant string)) {
	for key, value := range v.Pairs() {
		name := strings.ToLower(key.Text())
		if field, ok := fields[name]; ok {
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
