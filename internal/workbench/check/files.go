package check

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/knowledge"
	"bbs.example/master/live"
	"bbs.example/master/settings"
)

func warnings(all []facts.Warning) (found []Finding) {
	for _, warning := range all {
		found = append(found, Finding{warning.Source, true, warning.Text})
	}
	return found
}

// folder checks what a board opens without: its local live sources, and folders of facts that are not read.
func folder(ctx context.Context, fsys fs.FS, dir string, board settings.Board) ([]Finding, error) {
	if dir == "" {
		return nil, nil
	}
	var found []Finding
	named, _ := knowledge.Files(fsys, dir) // opening the board reports the same
	for _, name := range named {
		entries, _ := fs.ReadDir(fsys, name) // a file has none
		for _, entry := range entries {
			within, _ := yamlfile.List(fsys, path.Join(name, entry.Name()))
			if len(within) > 0 && !strings.HasPrefix(entry.Name(), ".") {
				said := "folders within " + path.Base(name) + " are not read; move up the files that callers need"
				found = append(found, Finding{facts.Source{File: path.Dir(within[0])}, true, said})
			}
		}
	}
	settingsFile, _ := yamlfile.Find(fsys, dir, "board")
	source := facts.Source{File: settingsFile}
	board.Live = slices.DeleteFunc(slices.Clone(board.Live), live.Spec.Remote)
	err := live.NewKeeper(board.Feeds(live.Site{Files: fsys, Dir: dir}), nil, board.Zone).
		Refresh(ctx, func(outcome live.Outcome) {
			if outcome.Err != nil {
				found = append(found, Finding{Source: source, Text: outcome.Err.Error()})
			} else if len(outcome.Skipped) > 0 {
				found = append(found, Finding{source, true, outcome.Feed + ": " + outcome.LeftOut()})
			}
		})
	return found, err
}

// oldGuesses are the facts that init once wrote. They are false on most boards, and are told before a pack's.
var oldGuesses = []string{
	"Press E on the main menu to read and send private mail.", "Press F on the main menu for the file areas.",
	"Press C on the main menu to leave a comment for the sysop.", "Press G on the main menu to log off.",
}

// guesses reports those that are still there, once. A fact with one of them alone is most likely the sysop's own.
func guesses(all []facts.Fact) []Finding {
	guessed := slices.DeleteFunc(slices.Clone(all), func(fact facts.Fact) bool {
		return !slices.Contains(oldGuesses, fact.Text)
	})
	guessed = slices.CompactFunc(guessed, func(a, b facts.Fact) bool { return a.Text == b.Text })
	if len(guessed) < 2 {
		return nil
	}
	said := fmt.Sprintf(
		"callers are told %d of the guesses that an earlier init wrote; "+
			"delete or reword them, and their cases in eval.yml",
		len(guessed),
	)
	return []Finding{{guessed[0].Source, true, said}}
}
