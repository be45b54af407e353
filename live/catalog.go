package live

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"bbs.example/master/internal/yamlfile"
)

// row is one entry of a catalog, by lower-case key or column name.
type row map[string]string

// The names that fields go by when the spec names none.
var (
	titleNames    = []string{"title", "name"}
	platformNames = []string{"platform", "platforms", "system"}
	versionNames  = []string{"version"}
	addressNames  = []string{"address", "url", "link"}
)

func columnNames(given string, usual []string) []string {
	if given != "" {
		return []string{strings.ToLower(given)}
	}
	return usual
}

func (r row) field(given string, usual []string) string {
	for _, name := range columnNames(given, usual) {
		if value := strings.TrimSpace(r[name]); value != "" {
			return value
		}
	}
	return ""
}

func (r reader) catalog(doc document, format string) (content Content, err error) {
	var rows []row
	switch format {
	case formatFiles:
		content.Titles = fileList(string(doc.body))
	case formatJSON:
		rows, err = jsonRows(doc.body, r.spec.Fields.List)
	case formatYAML:
		rows, err = yamlRows(doc, r.spec.Fields.List)
	case formatCSV:
		rows, err = csvRows(string(doc.body), columnNames(r.spec.Fields.Title, titleNames))
	default:
		err = errors.New("a catalog is JSON, YAML, CSV or FILES.BBS, and this is none of them")
	}
	if err != nil {
		return Content{}, err
	}
	f := r.spec.Fields
	for _, name := range []string{f.Title, f.Platform, f.Version, f.Address, f.Description} {
		if name != "" && len(rows) > 0 && !slices.ContainsFunc(rows, func(r row) bool { _, has := r[strings.ToLower(name)]; return has }) {
			return Content{}, fmt.Errorf("no entry has the field %q; the first has %.200q", name, strings.Join(slices.Sorted(maps.Keys(rows[0])), ", "))
		}
	}
	for _, entry := range rows {
		if name := entry.field(f.Title, titleNames); name != "" {
			content.Titles = append(content.Titles, Title{
				Name: name, Platform: entry.field(f.Platform, platformNames), Version: entry.field(f.Version, versionNames),
				Address: entry.field(f.Address, addressNames), Description: entry.field(f.Description, nil),
			})
		}
	}
	if len(content.Titles) == 0 {
		return Content{}, errors.New("no entry has a title; if it goes by another name, give that under fields in board.yml")
	}
	if untitled := len(rows) - len(content.Titles); untitled > 0 {
		content.Skipped = []string{fmt.Sprintf("%d with no title", untitled)}
	}
	return content, nil
}

var errNoList = errors.New("it has no single list of entries; name the key that holds them under fields: {list: KEY}")

func jsonRows(body []byte, listKey string) ([]row, error) {
	list := json.RawMessage(bytes.TrimSpace(body))
	if err := json.Unmarshal(list, new(json.RawMessage)); err != nil {
		return nil, fmt.Errorf("not readable as JSON: %w", err)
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

// add joins the values of a list with commas.
func (r row) add(key, value string) {
	key = cmp.Or(strings.ToLower(strings.TrimPrefix(key, ".")), "title")
	if len(r[key]) > maxAddress {
		return
	}
	if r[key] != "" {
		value = r[key] + ", " + value
	}
	r[key] = value
}

func yamlRows(doc document, listKey string) ([]row, error) {
	file, err := yamlfile.Parse(doc.name, doc.body)
	if err != nil {
		return nil, err
	}
	list := file.Root()
	for key := range strings.SplitSeq(listKey, ".") {
		if !list.IsMap() {
			break
		}
		var found []yamlfile.Value
		for name, value := range list.Pairs() {
			if name.Text() == key || key == "" && value.IsList() {
				found = append(found, value)
			}
		}
		if len(found) != 1 {
			return nil, errNoList
		}
		list = found[0]
	}
	var rows []row
	for entry := range list.Items() {
		rows = append(rows, row{})
		rows[len(rows)-1].addYAML("", entry)
	}
	return rows, file.Err()
}

func (r row) addYAML(key string, value yamlfile.Value) {
	switch {
	case value.IsMap():
		for name, inner := range value.Pairs() {
			r.addYAML(key+"."+name.Text(), inner)
		}
	case value.IsList():
		for item := range value.Items() {
			r.addYAML(key, item)
		}
	case value.Text() != "null" && value.Text() != "~":
		r.add(key, value.Text())
	}
}
