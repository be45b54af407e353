package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"bbs.example/master/facts"
	"bbs.example/master/internal/enrich"
	"bbs.example/master/llm"
)

var errNoModel = errors.New("no language model is set; give its address in BBS_LLM_URL, or as model: {url: ...} in board.yml")

func enrichCommand() *cobra.Command {
	var (
		flags  boardFlags
		output string
	)
	command := &cobra.Command{
		Use:   "enrich",
		Short: "Have the language model draft example questions for each fact",
		Long: "Writes drafts to a file for you to review; no caller sees them until you run master teach --from FILE.\n" +
			"Facts that the file already has are skipped, so a run that was stopped goes on where it left off.",
		Example: "  master enrich --board myboard",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if flags.isDemo() {
				return errDemo
			}
			flags.noMeaning = true
			desk, err := flags.open(command.ErrOrStderr(), false)
			if err != nil {
				return err
			}
			defer desk.Close()
			if desk.Board.Model() == nil {
				return errNoModel
			}
			output = cmp.Or(output, filepath.Join(flags.dir, "drafted-questions.yml"))
			done, err := enrich.Load(localFiles{}, output)
			if errors.Is(err, fs.ErrNotExist) {
				err = writeNew(output, enrich.Heading)
			}
			if err != nil {
				return err
			}
			drafted := map[string]bool{}
			for _, draft := range done {
				drafted[draft.ID] = true
			}
			wanted := slices.DeleteFunc(desk.Board.Facts(), func(fact facts.Fact) bool { return drafted[fact.ID] })
			if err := draftQuestions(command, desk.Board.Model(), wanted, output); err != nil {
				return err
			}
			fmt.Fprintf(command.OutOrStdout(), "Drafted questions for %s into %s. Review them there.\n", count(len(wanted), "fact"), output)
			return nil
		},
	}
	flags.add(command)
	command.Flags().StringVarP(&output, "output", "o", "", "the `file` of drafts (default: drafted-questions.yml in the board's folder)")
	return command
}

func draftQuestions(command *cobra.Command, model llm.Model, wanted []facts.Fact, output string) error {
	file, err := os.OpenFile(output, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	advance := progress("drafting", int64(len(wanted)))
	for done, fact := range wanted {
		questions, err := enrich.Questions(command.Context(), model, fact)
		if err == nil {
			_, err = file.WriteString(enrich.Entry(fact, questions))
		}
		if err != nil {
			return fmt.Errorf("%w; %s drafted, and another run goes on from there", err, count(done, "fact"))
		}
		advance(1)
	}
	return nil
}
