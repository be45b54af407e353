package menus

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"bbs.example/master/internal/text"
)

// resolved follows references, a few at most, so a cycle ends.
func (e enigma) resolved(value json.RawMessage, hops int) json.RawMessage {
	var written string
	if json.Unmarshal(value, &written) != nil || !strings.HasPrefix(written, "@reference:") {
		return value
	}
	steps := strings.Split(strings.TrimPrefix(written, "@reference:"), ".")
	if hops == 0 || len(steps) < 2 {
		return nil
	}
	value = e.resolved(e.sections[steps[0]][steps[1]], hops-1)
	for _, step := range steps[2:] {
		var object map[string]json.RawMessage
		_ = json.Unmarshal(value, &object) // what is no map has no keys
		value = e.resolved(object[step], hops-1)
	}
	return value
}

const maxHops = 4

func (e enigma) object(value json.RawMessage) (object map[string]json.RawMessage) {
	_ = json.Unmarshal(e.resolved(value, maxHops), &object) // what is no map has no keys
	return object
}

func (e enigma) get(value json.RawMessage, keys ...string) json.RawMessage {
	for _, key := range keys {
		value = e.object(value)[key]
	}
	return value
}

// list takes a lone value for a list of one.
func (e enigma) list(value json.RawMessage) (list []json.RawMessage) {
	value = e.resolved(value, maxHops)
	if value != nil && json.Unmarshal(value, &list) != nil {
		return []json.RawMessage{value}
	}
	return list
}

func (e enigma) text(value json.RawMessage) string {
	var written string
	value = e.resolved(value, maxHops)
	if json.Unmarshal(value, &written) != nil {
		written = string(value)
	}
	return text.Line(written)
}

func sortedValues(object map[string]json.RawMessage) (values []json.RawMessage) {
	for _, key := range slices.Sorted(maps.Keys(object)) {
		values = append(values, object[key])
	}
	return values
}
