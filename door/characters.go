package door

import (
	"context"
	"errors"
	"maps"
	"strings"
	"time"

	"bbs.example/master"
	"bbs.example/master/character"
)

// Character returns one of the board's other characters, which is read when first asked for.
func (d *Door) Character(name string) (*character.Character, error) {
	d.charactersLock.Lock()
	defer d.charactersLock.Unlock()
	name = strings.ToLower(name)
	if known := d.characters[name]; known != nil {
		return known, nil
	}
	opened, err := d.openCharacter(name)
	if err == nil {
		d.characters[name] = opened
	}
	return opened, err
}

func (d *Door) openCharacter(name string) (*character.Character, error) {
	contents := d.board.Contents()
	file, err := character.Find(contents.Files, contents.Dir, name)
	if err != nil {
		return nil, err
	}
	return character.Open(contents.Files, file, character.Config{
		Board: d.board, Model: d.board.Model(), Settings: contents.Settings, Logger: d.log,
		Meaning: d.config.Meaning, MeaningCache: d.config.MeaningCache, IndexCache: d.config.IndexCache,
	})
}

// checkSeat reads the character who answers in place of the help character, if there is one.
func (d *Door) checkSeat() (err error) {
	if name := d.Settings().Character; name != "" {
		_, err = d.Character(name)
	}
	return err
}

// reloadCharacters keeps a character whose files are broken as it was. Calls under way keep theirs.
func (d *Door) reloadCharacters() error {
	d.charactersLock.Lock()
	defer d.charactersLock.Unlock()
	var problems []error
	for name, old := range maps.Clone(d.characters) {
		next, err := d.openCharacter(name)
		if err == nil {
			d.characters[name] = next
			err = old.Close()
		}
		problems = append(problems, err)
	}
	return errors.Join(problems...)
}

// freeTalkPatience is longer than an answer's, as free talk has no plain fact to fall back on.
const freeTalkPatience = 30 * time.Second

// Chat answers a line of a talk with a character, and records only that the caller took a turn.
// With onText, the patience is for the first word only.
func (d *Door) Chat(
	ctx context.Context, caller Caller, talk *character.Talk, line string, onText func(string),
) master.Answer {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	if patience := d.Settings().Callers.Patience; patience > 0 {
		patience = max(patience, freeTalkPatience)
		timer := time.AfterFunc(patience, func() { cancel(tooSlow(patience)) })
		defer timer.Stop()
		if show := onText; show != nil {
			onText = func(words string) {
				timer.Stop()
				show(words)
			}
		}
	}
	start := time.Now()
	caller = caller.completed()
	if d.keepsRecords() && d.Settings().Callers.Rate > 0 && caller.identity() != (Identity{}) {
		d.config.Records.KeepQuestion(Question{At: start, Caller: caller.identity(), Kind: Turn})
	}
	answer := talk.Say(ctx, master.Question{Text: line, Level: caller.Level}, onText)
	d.observe(caller, answer, start)
	return answer
}
