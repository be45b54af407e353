package check

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"bbs.example/master/data"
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
				found = append(found, Finding{
					facts.Source{File: path.Dir(within[0])},
					true,
					"folders within " + path.Base(
						name,
					) + " are not read; move up the files that callers should have",
				})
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

// guesses reports the facts that are still as master init wrote them, once.
func guesses(all []facts.Fact) []Finding {
	template, _ := knowledge.Load(data.Template(), time.UTC, "knowledge.yml") // it is part of the program
	guessed := slices.DeleteFunc(slices.Clone(all), func(fact facts.Fact) bool {
		return !slices.ContainsFunc(template, func(guess facts.Fact) bool {
			return guess.Text == fact.Text && slices.Equal(guess.Keys, fact.Keys)
		})
	})
	if len(guessed) == 0 {
		return nil
	}
	return []Finding{
		{
			guessed[0].Source,
			true,
			fmt.Sprintf(
				"callers are told %d of the guesses that init wrote; correct or delete them, "+
					"and their cases in eval.yml. If one is true, give it a key of your own",
				len(guessed),
			),
		},
	}
}
