package desk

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
func (d *Desk) Character(name string) (*character.Character, error) {
	d.casting.Lock()
	defer d.casting.Unlock()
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

func (d *Desk) openCharacter(name string) (*character.Character, error) {
	file, err := character.Find(d.config.Files, d.config.Board.Dir, name)
	if err != nil {
		return nil, err
	}
	return character.Open(d.config.Files, file, character.Config{Model: d.Board.Model(), Meaning: d.config.Board.Meaning, MeaningCache: d.config.Board.MeaningCache, Logger: d.config.Log})
}

// CheckCharacters reads every character of the board, and reports all that is wrong in their files.
func (d *Desk) CheckCharacters() (warnings []string, problems error) {
	if d.config.Board.Dir == "" {
		return nil, nil
	}
	files, problems := character.Files(d.config.Files, d.config.Board.Dir)
	for _, file := range files {
		opened, err := character.Open(d.config.Files, file, character.Config{})
		if err == nil {
			warnings, err = append(warnings, opened.Warnings()...), opened.Close()
		}
		problems = errors.Join(problems, err)
	}
	return warnings, problems
}

// reloadCharacters keeps a character whose files are broken as it was. Calls under way keep theirs.
func (d *Desk) reloadCharacters() (err error) {
	d.casting.Lock()
	defer d.casting.Unlock()
	for name, old := range maps.Clone(d.characters) {
		next, failed := d.openCharacter(name)
		if err = errors.Join(err, failed); failed == nil {
			d.characters[name], err = next, errors.Join(err, old.Close())
		}
	}
	return err
}

const freeTalkPatience = 30 * time.Second

// Chat answers a line of a conversation with a character, and records nothing.
// Free talk has no plain fact to fall back on, so it has longer to begin than an answer has. With onText, that is for the first word only.
func (d *Desk) Chat(ctx context.Context, caller Caller, talk *character.Talk, line string, onText func(string)) master.Answer {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	if patience := d.Settings.Callers.Patience; patience > 0 {
		patience = max(patience, freeTalkPatience)
		timer := time.AfterFunc(patience, func() { cancel(impatient(patience)) })
		defer timer.Stop()
		if show := onText; show != nil {
			onText = func(words string) { timer.Stop(); show(words) }
		}
	}
	start := time.Now()
	answer := talk.Say(ctx, master.Question{Text: line, Level: caller.Level}, onText)
	if d.OnAnswer != nil {
		d.OnAnswer(caller.Via, answer, time.Since(start))
	}
	return answer
}
