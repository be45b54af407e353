package local

import (
	"io/fs"
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/files"
	"bbs.example/master/internal/text"
)

// withoutHidden takes out of a last good copy's facts those that a save with a slip may have meant to hide.
// That is all the entries that it changed, if it gave any of them a new level or end.
func withoutHidden(all []facts.Fact, mended mendedFiles) []facts.Fact {
	isHidden := map[facts.Source]bool{}
	for _, name := range mended.broken {
		good, saved := entriesOf(mended, name), entriesOf(Files{}, name)
		before, after := changed(good, saved), changed(saved, good)
		if !restrictsMore(after, before) {
			continue
		}
		for _, entry := range before {
			for line := entry.firstLine; line <= entry.lastLine; line++ {
				isHidden[facts.Source{File: name, Line: line}] = true
			}
		}
	}
	var shown []facts.Fact
	isLeftOut := false
	for _, fact := range all {
		isLeftOut = isHidden[fact.Source] || isLeftOut && fact.Continues
		if !isLeftOut {
			shown = append(shown, fact)
		}
	}
	return shown
}

// roughEntry is an entry as far as it can be told without reading the YAML.
type roughEntry struct {
	words               []string
	firstLine, lastLine int
}

func (e roughEntry) String() string { return strings.Join(e.words, " ") }

var (
	opensEntry  = text.Pattern(`^\s*-\s*(?:$|\{|[\w ]+:)`)
	restriction = text.Pattern(`(?i)\b(?:level|until)\W{1,4}\w[\w:/-]*`)
)

func entriesOf(fsys fs.FS, name string) (entries []roughEntry) {
	content, _ := files.Read(fsys, name, files.MaxText) // what cannot be read hides nothing
	written, err := text.Decode(name, content)
	if err != nil { // the slip may be a byte of another character set
		written = string(content)
	}
	for i, line := range strings.Split(written, "\n") {
		if opensEntry().MatchString(line) {
			entries = append(entries, roughEntry{firstLine: i + 1})
		}
		if said := strings.Fields(line); len(entries) > 0 && len(said) > 0 && said[0][0] != '#' {
			last := &entries[len(entries)-1]
			last.words, last.lastLine = append(last.words, said...), i+1
		}
	}
	return entries
}

// changed lists the entries that the others do not have word for word.
func changed(entries, others []roughEntry) []roughEntry {
	isThere := map[string]bool{}
	for _, other := range others {
		isThere[other.String()] = true
	}
	return slices.DeleteFunc(slices.Clone(entries), func(entry roughEntry) bool { return isThere[entry.String()] })
}

func restrictsMore(after, before []roughEntry) bool {
	had := map[string]int{}
	for _, entry := range before {
		for _, each := range restriction().FindAllString(entry.String(), -1) {
			had[each]++
		}
	}
	for _, entry := range after {
		for _, each := range restriction().FindAllString(entry.String(), -1) {
			had[each]--
			if had[each] < 0 {
				return true
			}
		}
	}
	return false
}
