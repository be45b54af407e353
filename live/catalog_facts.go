package live

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
)

// platforms writes the catalog's summary, and one for each platform.
func (w *writer) platforms(listings []listing) {
	var every []string
	names, spelling := map[string][]string{}, map[string]string{}
	for _, l := range listings {
		for _, t := range l.Titles {
			every = append(every, t.Name)
			for platform := range platformsOf(t.Platform) {
				platform = strings.TrimSpace(platform)
				if platform != "" {
					key := strings.ToLower(platform)
					names[key], spelling[key] = append(names[key], t.Name), cmp.Or(spelling[key], platform)
				}
			}
		}
	}
	if every == nil {
		return
	}
	whole := w.summary(Catalog, listings)
	whole.Text = "In the catalog: " + whole.names(every) + w.caveat(Catalog)
	w.add(whole.ID, whole)
	for _, key := range slices.Sorted(maps.Keys(names)) {
		platform := spelling[key]
		d := draft{facts.Fact{Title: "Titles for " + platform, Keys: []string{platform}, KeysOnly: true}, whole.asOf}
		for _, opening := range []string{
			"games for", "titles for", "software for", "programs for", "have for", "anything for",
			"list of",
		} {
			d.Questions = append(d.Questions, opening+" "+platform)
		}
		d.Questions = append(
			d.Questions, "which games", "what games", "which "+platform, "what "+platform, "any "+platform+" games",
			platform+" titles",
		)
		d.Text = "Titles for " + d.cite(platform) + ": " + d.names(names[key]) + w.caveat(Catalog)
		w.add("platform:"+key, &d)
	}
}

// slashed is the slash of C64/Amiga, and not that of OS/2, CP/M or XL/XE.
var slashed = text.Pattern(`/ ?(\pL\w\w)`)

func platformsOf(listed string) iter.Seq[string] {
	if strings.Contains(listed, "/") {
		listed = slashed().ReplaceAllString(listed, ",$1")
	}
	return strings.FieldsFuncSeq(listed, func(r rune) bool { return r == ',' || r == ';' })
}

// names lists the first few distinct names.
func (d *draft) names(all []string) string {
	const maxNames = 12
	seen := make(map[string]bool, len(all))
	var items []string
	for _, name := range all {
		if !seen[name] && len(items) < maxNames {
			items = append(items, d.cite(name))
		}
		seen[name] = true
	}
	return listed(items, len(seen))
}
