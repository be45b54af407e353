package enrich

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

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
	drafts := draftFile{name: file, written: time.Now()}
	for _, fact := range wanted {
		var questions []string
		if questions, err = Questions(ctx, model, fact); err == nil {
			err = drafts.add(ctx, Entry(fact, questions))
		}
		if err != nil {
			break
		}
		advance()
	}
	if err = errors.Join(err, drafts.write(context.WithoutCancel(ctx))); err != nil {
		err = fmt.Errorf("%w; %s drafted, and another run goes on from there", err, text.Count(drafts.count, "fact"))
	}
	return drafts.count, err
}

// draftFile is written at most once a second, as each write reads all of it back.
type draftFile struct {
	name    string
	waiting []string
	written time.Time
	count   int // of the entries that were written
}

func (f *draftFile) add(ctx context.Context, entry string) error {
	f.waiting = append(f.waiting, entry)
	if time.Since(f.written) < time.Second {
		return nil
	}
	return f.write(ctx)
}

func (f *draftFile) write(ctx context.Context) error {
	if f.waiting == nil {
		return nil
	}
	err := boardfile.Apply(ctx, []string{f.name}, func(change *boardfile.Change) error {
		change.Write(f.name, append(change.Read(f.name), strings.Join(f.waiting, "")...))
		return nil
	})
	if err == nil {
		f.count += len(f.waiting)
		f.waiting, f.written = nil, time.Now()
	}
	return err
}
