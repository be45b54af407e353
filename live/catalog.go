package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text/words"
)

// Catalog is the kind of a list of games, programs or files.
const Catalog Kind = "catalog"

func catalogKind() kind {
	return kind{
		name:  Catalog,
		read:  readCatalog,
		write: (*writer).platforms,
		summary: facts.Fact{
			ID:    "catalog",
			Title: "The catalog",
			Keys:  []string{"catalog", "catalogue", "all titles", "what titles", "which titles", "list of titles"},
		},
		unknown: "What is in the catalog is not known yet, as it has not been read. Please ask again later.",
	}
}

func readCatalog(_ context.Context, r reader, doc document) (p page, err error) {
	if doc.format != formatFiles {
		err = doc.needsUTF8()
	}
	if err == nil {
		p.Content, err = r.catalog(doc)
	}
	return p, err
}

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

func (r reader) catalog(doc document) (content Content, err error) {
	var rows []row
	switch doc.format {
	case formatFiles:
		content = fileList(string(doc.body))
	case formatJSON:
		rows, err = jsonRows(doc.body, r.spec.Fields.List)
	case formatYAML:
		rows, err = yamlRows(doc, r.spec.Fields.List)
	case formatCSV:
		rows, err = csvRows(string(doc.body), r.spec.Fields.columns())
	default:
		err = errors.New("a catalog is JSON, YAML, CSV or FILES.BBS, and this is none of them")
	}
	if err != nil {
		return Content{}, err
	}
	f := r.spec.Fields
	for _, name := range []string{f.Title, f.Platform, f.Version, f.Address, f.Description} {
		if name != "" && len(rows) > 0 &&
			!slices.ContainsFunc(rows, func(r row) bool { _, has := r[strings.ToLower(name)]; return has }) {
			return Content{}, fmt.Errorf(
				"no entry has the field %q; the first has %.200q", name,
				strings.Join(slices.Sorted(maps.Keys(rows[0])), ", "),
			)
		}
	}
	for _, entry := range rows {
		if name := entry.field(f.Title, titleNames); name != "" {
			content.Titles = append(content.Titles, Title{
				Name:        name,
				Platform:    entry.field(f.Platform, platformNames),
				Version:     entry.field(f.Version, versionNames),
				Address:     entry.field(f.Address, addressNames),
				Description: entry.field(f.Description, nil),
			})
		}
	}
	if len(content.Titles) == 0 {
		return Content{}, errors.New(
			"no entry has a title; if it goes by another name, give that under fields in board.yml",
		)
	}
	if untitled := len(rows) - len(content.Titles); untitled > 0 {
		content.Skipped = []string{fmt.Sprintf("%d with no title", untitled)}
	}
	if len(rows) > 0 {
		content.Skipped = append(content.Skipped, rows[0].misspelt(slices.Concat(f.columns()...))...)
	}
	return content, nil
}

// columns are the names that each field is looked for under, the title's first.
func (f Fields) columns() [][]string {
	return [][]string{
		columnNames(f.Title, titleNames), columnNames(f.Platform, platformNames),
		columnNames(f.Version, versionNames), columnNames(f.Address, addressNames), columnNames(f.Description, nil),
	}
}

// misspelt reports the fields that are one slip from a name that is looked for.
func (r row) misspelt(wanted []string) (notes []string) {
	for _, name := range slices.Sorted(maps.Keys(r)) {
		at := slices.IndexFunc(wanted, func(known string) bool {
			return len(known) > 4 && words.Distance(name, known, 1) == 1
		})
		if at >= 0 && !slices.Contains(wanted, name) {
			notes = append(notes, fmt.Sprintf("the field %q; did you mean %q?", name, wanted[at]))
		}
	}
	return notes
}

var errNoList = errors.New("it has no single list of entries; name the key that holds them under fields: {list: KEY}")

// add joins the values of a list with commas.
func (r row) add(key, value string) {
	key = cmp.Or(strings.ToLower(strings.TrimSpace(strings.TrimPrefix(key, "."))), "title")
	if len(r[key]) > maxAddress {
		return
	}
	if r[key] != "" {
		value = r[key] + ", " + value
	}
	r[key] = value
}
