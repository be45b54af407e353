package live

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

func jsonRows(body []byte, listKey string) ([]row, error) {
	var list json.RawMessage
	if err := json.Unmarshal(body, &list); err != nil {
		return nil, jsonError(body, err)
	}
	for key := range strings.SplitSeq(listKey, ".") {
		var object map[string]json.RawMessage
		if json.Unmarshal(list, &object) != nil {
			break
		}
		maps.DeleteFunc(object, func(name string, value json.RawMessage) bool {
			return key != "" && name != key || key == "" && (value[0] != '[' || name == "errors")
		})
		if len(object) != 1 {
			return nil, errNoList
		}
		list = slices.Collect(maps.Values(object))[0]
	}
	var entries []json.RawMessage
	if json.Unmarshal(list, &entries) != nil {
		return nil, errNoList
	}
	if len(entries) > maxItems {
		return nil, errTooMany
	}
	rows := make([]row, len(entries))
	for i, entry := range entries {
		rows[i] = row{}
		rows[i].addJSON("", entry)
	}
	return rows, nil
}

const maxNesting = 4

// addJSON keeps numbers as written, so that version 1.10 is not 1.1.
func (r row) addJSON(key string, value json.RawMessage) {
	var object map[string]json.RawMessage
	var list []json.RawMessage
	var scalar string
	switch {
	case value[0] == '{' && strings.Count(key, ".") < maxNesting && json.Unmarshal(value, &object) == nil:
		for name, inner := range object {
			r.addJSON(key+"."+name, inner)
		}
	case value[0] == '[' && json.Unmarshal(value, &list) == nil:
		for _, item := range list {
			if item[0] != '[' {
				r.addJSON(key, item)
			}
		}
	case json.Unmarshal(value, &scalar) == nil:
		r.add(key, scalar)
	case value[0] != '{':
		r.add(key, string(value))
	}
}
