package local

import (
	"slices"
	"time"

	"bbs.example/master"
	"bbs.example/master/facts"
	"bbs.example/master/internal/files"
	"bbs.example/master/knowledge"
)

// hideAsMeant gives the facts of a last good copy each higher level and earlier end that the broken files have
// for them. A slip in one entry must not keep another on show that the sysop has hidden.
func hideAsMeant(contents *master.Contents, broken []string) {
	for _, name := range broken {
		written, _ := files.ReadText(Files{}, name) // what cannot be read hides nothing
		for _, meant := range knowledge.Salvage(name, written, contents.Settings.Zone) {
			if meant.Level > 0 || !meant.Until.IsZero() {
				hide(contents.Facts, meant)
			}
		}
	}
}

func hide(all []facts.Fact, meant facts.Fact) {
	isPart := false
	for i := range all {
		fact := &all[i]
		isPart = isPart && fact.Continues || isSameEntry(fact, &meant)
		if isPart {
			fact.Level = max(fact.Level, meant.Level)
			fact.Until = earlier(fact.Until, meant.Until)
		}
	}
}

func isSameEntry(kept, meant *facts.Fact) bool {
	hasSameName := meant.ID != "" && kept.ID == meant.ID || meant.Title != "" && kept.Title == meant.Title
	hasSameKeys := len(meant.Keys) > 0 && slices.Equal(kept.Keys, meant.Keys)
	return kept.Source.File == meant.Source.File && (kept.Text == meant.Text || hasSameName || hasSameKeys)
}

func earlier(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
