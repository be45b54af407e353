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

// noteStrays points out the facts under a source's heading that it does not have. With no last draft, nothing tells
// one that the source has dropped from one that the sysop has added.
func (m *merger) noteStrays(draft Draft, claimed []int) {
	isClaimed := make([]bool, len(m.written))
	for _, n := range slices.Concat(claimed, m.inFile) {
		if n != none {
			isClaimed[n] = true
		}
	}
	for n, source := range m.under {
		if source == filepath.Base(draft.Source) && !isClaimed[n] {
			m.keep(n, source+" does not have it. Delete it, unless you wrote it.")
		}
	}
}
