package live

import (
	"slices"
	"strings"

	"bbs.example/master/internal/files/yamlfile"
)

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
		if len(rows) > maxItems {
			return nil, errTooMany
		}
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
	case slices.Contains(titleNames, strings.ToLower(strings.TrimPrefix(key, "."))):
		r.add(key, value.Prose())
	case value.Text() != "null" && value.Text() != "~":
		r.add(key, value.Text())
	}
}
