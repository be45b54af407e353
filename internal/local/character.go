package local

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"path/filepath"

	"bbs.example/master/character"
	"bbs.example/master/llm"
	"bbs.example/master/settings"
)

// ErrNoCharacter says that neither a persona file nor a character was named.
var ErrNoCharacter = errors.New("name a character with --persona FILE or --character NAME")

// OpenCharacter opens the persona file or the character that the place names, with the board's settings and model.
func (p Place) OpenCharacter(ctx context.Context, riddles string, log *slog.Logger) (*character.Character, error) {
	board, err := p.Settings()
	if err != nil {
		return nil, err
	}
	file, err := p.characterFile(&board)
	if err != nil {
		return nil, err
	}
	config := character.Config{
		Knowledge: filepath.ToSlash(p.Knowledge), Riddles: filepath.ToSlash(riddles), Settings: board, Logger: log,
	}
	config.Meaning, config.MeaningCache = p.usableMeaning(&board, log)
	policy := llm.Policy{Shared: p.StateDir().Shared(), Optional: true, Logger: log}
	if config.Model, err = llm.Open(board.ModelUnder(p.LLM, p.Getenv), policy); err != nil {
		return nil, err
	}
	who, err := character.Open(Files{}, file, config)
	if err == nil {
		who.AwaitMeaning(ctx)
	}
	return who, err
}

func (p Place) characterFile(board *settings.Board) (string, error) {
	name := cmp.Or(p.Character, board.Character)
	switch {
	case p.Persona != "":
		return filepath.ToSlash(p.Persona), nil
	case name == "":
		return "", ErrNoCharacter
	}
	return character.Find(Files{}, p.Folder(), name)
}
