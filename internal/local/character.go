package local

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"

	"bbs.example/master/character"
	"bbs.example/master/llm"
	"bbs.example/master/persona"
	"bbs.example/master/settings"
)

// ErrNoCharacter says that neither a persona file nor a character was named.
var ErrNoCharacter = errors.New("name a character with --persona FILE or --character NAME")

// Character is an open character, with the board whose facts it knows, if it does.
type Character struct {
	*character.Character
	board *Board
}

// Close closes both.
func (c Character) Close() (err error) {
	if c.Character != nil {
		err = c.Character.Close()
	}
	if c.board != nil {
		err = errors.Join(err, c.board.Close())
	}
	return err
}

// OpenCharacter opens the persona file or the character that the place names, with the board's settings and model.
func (p Place) OpenCharacter(ctx context.Context, riddles string, log *slog.Logger) (who Character, err error) {
	board, err := p.Settings()
	if err != nil {
		return who, err
	}
	file, err := p.characterFile(&board)
	if err != nil {
		return who, err
	}
	config := character.Config{
		Knowledge: filepath.ToSlash(p.Knowledge), Riddles: filepath.ToSlash(riddles), Settings: board, Logger: log,
	}
	config.Meaning, config.MeaningCache = p.usableMeaning(&board, log)
	config.IndexCache = p.indexCache()
	policy := llm.Policy{Shared: p.StateDir().Shared(), Optional: true, Logger: log}
	if config.Model, err = llm.Open(board.ModelUnder(p.LLM, p.Getenv), policy); err != nil {
		return who, err
	}
	if who.board, err = p.boardKnownBy(file, log); err != nil {
		return who, err
	} else if who.board != nil {
		config.Board = who.board.Board
		config.Board.AwaitMeaning(ctx)
	}
	if who.Character, err = character.Open(Files{}, file, config); err != nil {
		return Character{}, errors.Join(err, who.Close())
	}
	who.AwaitMeaning(ctx)
	return who, nil
}

// boardKnownBy is nil for a persona that knows nothing of the board.
func (p Place) boardKnownBy(personaFile string, log *slog.Logger) (*Board, error) {
	who, err := persona.Load(Files{}, personaFile)
	if err != nil || who.Knows == "" {
		return nil, err
	} else if p.Persona != "" && p.Dir == "" {
		return nil, fmt.Errorf("%s knows a board's facts; name that board with --board", personaFile)
	}
	p.Persona, p.Knowledge = "", "" // those are the character's
	return p.Open(Use{Log: log})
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
