package merge

import (
	"path/filepath"
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
)

var draftedFrom = text.Pattern(`^# Drafted from (.+)\. Read each fact`)

// sourcesOver names, for each fact of a file, the source in the nearest heading above it.
func sourcesOver(name string, content []byte, written []facts.Fact) []string {
	decoded, _ := text.Decode(name, content) // the facts were read from it
	sources := make([]string, len(written))
	source, next := "", 0
	for i, line := range strings.Split(decoded, "\n") {
		if found := draftedFrom().FindStringSubmatch(line); found != nil {
			source = filepath.Base(found[1])
		}
		for ; next < len(written) && written[next].Source.Line == i+1; next++ {
			sources[next] = source
		}
	}
	return sources
}

// noteStrays points out the facts under a source's heading that no draft has. With no last draft, nothing tells
// one that the source has dropped from one that was added.
func (m *merger) noteStrays(drafts []Draft) {
	isNew := map[string]bool{}
	for _, draft := range drafts {
		if own, _ := m.lastOf(draft.Source); own == nil {
			isNew[filepath.Base(draft.Source)] = true
		}
	}
	isClaimed := map[int]bool{}
	for _, n := range slices.Concat(m.claimed, m.inFile) {
		isClaimed[n] = true
	}
	for n, source := range m.under {
		if isNew[source] && !isClaimed[n] {
			m.keep(n, source+" does not have it. If it came from there, delete it.")
		}
	}
}
