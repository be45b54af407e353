package main

import (
	"errors"
	"io"
	"os"
	"os/user"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/local"
	"bbs.example/master/internal/workbench/records"
	"bbs.example/master/settings"
	"bbs.example/master/store"
)

// boardFlags choose the board that a command works on.
type boardFlags struct {
	given local.Place
	model modelFlags
}

func (f *boardFlags) add(command *cobra.Command) {
	f.addFolders(command)
	flags := command.Flags()
	flags.StringVar(&f.given.Knowledge, "knowledge", "", "a knowledge `file` or folder, in place of the board's own")
	flags.StringVar(&f.given.Persona, "persona", "", "a persona `file`, in place of the board's own")
	flags.StringVar(
		&f.given.Meaning, "meaning", "",
		"the meaning model's `folder` (default: where \"master model pull\" put it)",
	)
	flags.BoolVar(&f.given.NoMeaning, "no-meaning", false, "match by keywords alone")
	f.model.add(command)
}

func (f *boardFlags) addFolders(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVarP(&f.given.Dir, "board", "b", "", "the board's `folder`")
	flags.StringVar(
		&f.given.State, "state", "",
		"the `folder` for the database, locks and log (default: state, in the board's)",
	)
	_ = command.MarkFlagDirname("board") // these fail only for a flag that does not exist
	_ = command.MarkFlagDirname("state")
}

func (f *boardFlags) addCharacter(command *cobra.Command) {
	const usage = "the `name` of a character in the board's characters folder, to talk with"
	command.Flags().StringVar(&f.given.Character, "character", "", usage)
}

// place is the flags together with the environment.
func (f *boardFlags) place() local.Place {
	place := f.given
	place.LLM = f.model.settings()
	place.Home, place.Getenv = homeDir(), os.Getenv
	return place
}

// homeDir asks the system too, as boards often start doors with no environment.
func homeDir() string {
	if home, err := os.UserHomeDir(); err == nil {
		return home
	}
	if account, err := user.Current(); err == nil {
		return account.HomeDir
	}
	return ""
}

// open opens the board for a command whose user reads standard error, and will wait for the model.
func (f *boardFlags) open(command *cobra.Command, use local.Use) (*local.Board, error) {
	if use.Records || f.given.State == "" { // with a state folder alone, the records may be any board's
		f.sayIfDemo(command)
	}
	use.Log = local.TerminalLog(command.ErrOrStderr())
	use.Override = func(board *settings.Board) { board.Callers.Patience = settings.Off }
	board, err := f.place().Open(use)
	if err != nil {
		return nil, err
	}
	const noticeable = 500
	if unread := board.Unread(); unread > noticeable {
		command.PrintErrf("Reading the meaning of %d new passages. This is done once; --no-meaning skips it.\n", unread)
	}
	board.AwaitMeaning(command.Context())
	return board, nil
}

func (f *boardFlags) openStore(command *cobra.Command) (*store.Store, error) {
	return f.place().OpenStore(local.TerminalLog(command.ErrOrStderr()))
}

// openHistory opens the board with its records of some days. Closing the board is left to the command.
func (f *boardFlags) openHistory(command *cobra.Command, days uint) (*local.Board, *records.History, error) {
	if f.place().StateDir() == "" {
		return nil, nil, local.ErrNoState
	}
	board, err := f.open(command, local.Use{})
	if err != nil {
		return nil, nil, err
	}
	history, err := records.ReadHistory(command.Context(), board, days)
	if err != nil {
		return nil, nil, errors.Join(err, board.Close())
	}
	return board, history, nil
}

func (f *boardFlags) openCharacter(
	command *cobra.Command, warnings io.Writer, riddles string,
) (local.Character, error) {
	who, err := f.place().OpenCharacter(command.Context(), riddles, local.TerminalLog(warnings))
	if errors.Is(err, local.ErrNoCharacter) {
		return who, usageError(err.Error())
	}
	if f.given.Persona == "" {
		f.sayIfDemo(command)
	}
	return who, err
}

func (f *boardFlags) sayIfDemo(command *cobra.Command) {
	switch {
	case !f.given.IsDemo():
	case local.BoardFileIn(".") != "":
		command.PrintErrln("This is a demo, and not the board in this folder. For that one, add: --board .")
	default:
		command.PrintErrln(local.DemoRemark)
	}
}
