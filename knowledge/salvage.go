package knowledge

import (
	"slices"
	"strings"
	"time"

	"bbs.example/master/facts"
)

// Salvage reads what it can of a file that has a slip: each entry by itself, and without its bad line if it has one.
// The facts' lines are not those of the file, and some may lack a text.
func Salvage(name, content string, zone *time.Location) (all []facts.Fact) {
	for _, entry := range entriesOf(content) {
		all = append(all, salvaged(name, entry, zone)...)
	}
	return all
}

// entriesOf cuts at each dash that stands as far left as the first.
func entriesOf(content string) (entries [][]string) {
	dash := ""
	for line := range strings.Lines(content) {
		if rest := strings.TrimLeft(line, " "); dash == "" && strings.HasPrefix(rest, "- ") {
			dash = line[:len(line)-len(rest)] + "- "
		}
		if dash != "" && strings.HasPrefix(line, dash) {
			entries = append(entries, []string{dash + "\n"})
			line = strings.Replace(line, "-", " ", 1)
		}
		if last := len(entries) - 1; last >= 0 {
			entries[last] = append(entries[last], line)
		}
	}
	return entries
}

func salvaged(name string, lines []string, zone *time.Location) []facts.Fact {
	const mostLines = 40 // each is one more reading
	found, _ := Parse(name, []byte(strings.Join(lines, "")), zone)
	for bad := 1; found == nil && bad < min(len(lines), mostLines); bad++ {
		found, _ = Parse(name, []byte(strings.Join(slices.Delete(slices.Clone(lines), bad, bad+1), "")), zone)
	}
	return found
}
