package knowledge

import (
	"strconv"

	"bbs.example/master/facts"
	"bbs.example/master/internal/files/yamlfile"
)

// Fields writes a new fact as the "key: value" lines of an entry.
func Fields(fact facts.Fact) []string {
	var fields []string
	add := func(isWanted bool, key, value string) {
		if isWanted {
			fields = append(fields, key+": "+value)
		}
	}
	add(fact.Title != "", "title", yamlfile.Quote(fact.Title))
	add(fact.ID != "", "id", yamlfile.Quote(fact.ID))
	add(fact.Group != "", "group", yamlfile.Quote(fact.Group))
	add(fact.Continues, "continues", "true")
	add(len(fact.Keys) > 0, "keys", yamlfile.QuoteAll(fact.Keys))
	add(len(fact.Questions) > 0, "questions", yamlfile.QuoteAll(fact.Questions))
	add(fact.Level > 0, "level", strconv.Itoa(fact.Level))
	add(fact.Unknown, "unknown", yamlfile.Quote(fact.Text))
	add(!fact.Unknown, "fact", yamlfile.Quote(fact.Text))
	return fields
}
