package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"bbs.example/master/door"
	"bbs.example/master/facts"
	"bbs.example/master/internal/local"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/workbench/records"
	"bbs.example/master/internal/workbench/teach"
)

type replyFlags struct {
	flags    boardFlags
	asFact   bool
	question string
	fact     facts.Fact
}

func replyCommand() *cobra.Command {
	var r replyFlags
	command := &cobra.Command{
		Use:   "reply NUMBER TEXT",
		Short: "Answer a note; its caller sees the reply at their next call",
		Example: `  master notes reply --board myboard 3 "Your password is reset. Look in your e-mail."
  master notes reply --board myboard 4 "We are on irc.example.org, in #owls." --fact --keys irc`,
		Args: r.checkUsage,
		RunE: r.run,
	}
	r.flags.addFolders(command)
	command.Flags().BoolVar(&r.asFact, "fact", false, "also make the reply a fact, which every caller is told")
	command.Flags().StringVar(&r.question, "question", "", "the new fact's example question (default: the caller's)")
	addFactFlags(command, &r.fact)
	return command
}

func (r *replyFlags) checkUsage(_ *cobra.Command, args []string) error {
	const longest = 2000
	if len(args) < 2 {
		return errors.New("give the note's number, and your reply")
	}
	r.fact.Text = text.Line(strings.Join(args[1:], " "))
	switch {
	case r.fact.Text == "":
		return errors.New("the reply is empty; master notes done closes a note with none")
	case utf8.RuneCountInString(r.fact.Text) > longest:
		return fmt.Errorf("a reply has at most %d characters", longest)
	case !r.asFact && r.question != "":
		return errors.New("--question goes with --fact")
	}
	return checkFactFlags(r.fact, r.asFact)
}

func (r *replyFlags) run(command *cobra.Command, args []string) error {
	kept, err := r.flags.openStore(command)
	if err != nil {
		return err
	}
	defer kept.Close()
	note, err := findNote(command.Context(), kept, args[0])
	if err != nil {
		return err
	}
	if r.asFact { // first, as it is the more likely to fail, and doing it twice changes nothing
		if err := r.teach(command, note); err != nil {
			return err
		}
	}
	if err := kept.Reply(command.Context(), note.ID, r.fact.Text); err != nil {
		return err
	}
	outcome := cmp.Or(text.Line(note.Caller.Handle), "The caller") + " sees it at their next call."
	if note.Ticket != "" {
		outcome = "The caller sees it when they come back with their ticket."
	} else if note.Caller == (door.Identity{}) {
		outcome = "Its caller left no name and has no ticket, so they cannot be shown it."
	}
	fmt.Fprintf(command.OutOrStdout(), "Note %d is answered. %s\n", note.ID, outcome)
	if note.Reply != "" && note.Reply != r.fact.Text {
		fmt.Fprintln(command.OutOrStdout(), "It replaces your earlier reply:", note.Reply)
		r.warnOfEarlierFact(command, note.Reply)
	}
	return nil
}

func (r *replyFlags) questionOf(note door.Note) (string, error) {
	if r.question != "" {
		return r.question, nil
	}
	question, err := records.QuestionOf(note)
	if err != nil {
		return "", fmt.Errorf("%w; say which this answers with --question", err)
	}
	return question, nil
}

// warnOfEarlierFact deletes nothing, as the fact may be one that the sysop wrote or has edited since.
func (r *replyFlags) warnOfEarlierFact(command *cobra.Command, earlier string) {
	contents, _ := r.flags.place().Read() // a board that cannot be read tells callers nothing new
	for _, fact := range contents.Facts {
		if fact.Text == earlier {
			const warning = "Callers are still told your earlier reply, which is a fact at %s. Delete it there.\n"
			command.PrintErrf(warning, fact.Source)
		}
	}
}

func (r *replyFlags) teach(command *cobra.Command, note door.Note) error {
	if r.flags.given.IsDemo() {
		return errDemo
	}
	question, err := r.questionOf(note)
	if err != nil {
		return err
	}
	r.flags.given.NoMeaning = true
	board, err := r.flags.open(command, local.Use{})
	if err != nil {
		return err
	}
	defer board.Close()
	session := teach.NewSession(board, command.InOrStdin(), command.OutOrStdout(), true)
	return session.AddFactInPlaceOf(command.Context(), note.Reply, r.fact, []string{question})
}
