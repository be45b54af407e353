package enrich

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"bbs.example/master/facts"
	"bbs.example/master/internal/files"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/workbench/boardfile"
	"bbs.example/master/llm"
)

// Run drafts questions into a file for each fact that it does not have yet, and counts those.
// progress is told how many there are, and returns the function to call after each.
func Run(
	ctx context.Context, model llm.Model, all []facts.Fact, file string, progress func(steps int) func(),
) (int, error) {
	earlier, err := Load(files.Machine{}, file)
	if errors.Is(err, fs.ErrNotExist) {
		err = boardfile.Create(ctx, map[string]string{file: heading})
	}
	if err != nil {
		return 0, err
	}
	isDrafted := map[string]bool{}
	for _, draft := range earlier {
		isDrafted[draft.ID] = true
	}
	wanted := slices.DeleteFunc(all, func(fact facts.Fact) bool { return isDrafted[fact.ID] })
	advance := progress(len(wanted))
	for done, fact := range wanted {
		if err := draftInto(ctx, model, fact, file); err != nil {
			return done, fmt.Errorf("%w; %s drafted, and another run goes on from there", err, text.Count(done, "fact"))
		}
		advance()
	}
	return len(wanted), nil
}

func draftInto(ctx context.Context, model llm.Model, fact facts.Fact, file string) error {
	questions, err := Questions(ctx, model, fact)
	if err != nil {
		return err
	}
	return boardfile.Apply(ctx, []string{file}, func(change *boardfile.Change) error {
		change.Write(file, append(change.Read(file), Entry(fact, questions)...))
		return nil
	})
}
