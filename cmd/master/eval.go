package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"bbs.example/master"
	"bbs.example/master/internal/eval"
	"bbs.example/master/internal/records"
	"bbs.example/master/internal/yamlfile"
)

func evalCommand() *cobra.Command {
	var (
		flags  boardFlags
		times  uint
		asJSON bool
	)
	command := &cobra.Command{
		Use:   "eval [FILE]",
		Short: "Ask the questions of an eval file, and count the slips",
		Long: "Asks each question of FILE, or of the board's eval.yml. The exit status is 1 if an answer lacks what is expected.\n" +
			"With --character, or --persona and no facts, the character talks freely. Nothing is recorded, and no kept phrasing is used.",
		Example: "  master eval --board myboard -n 3\n  master eval questions.yml --persona oracle.yml",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			cases, casesErr := flags.loadEval(args)
			ask, done, err := flags.openForEval(command)
			if err := errors.Join(casesErr, err); err != nil {
				return err
			}
			defer done()
			times = max(times, 1)
			advance := progress("asking", int64(len(cases))*int64(times))
			result := eval.Run(cases, int(times), func(c eval.Case) eval.Heard {
				defer advance(1)
				answer := ask(master.Question{Text: c.Question, Level: c.Level})
				return eval.Heard{Text: answer.Text, Kind: string(answer.Kind), Draft: answer.Draft, Problems: answer.Problems, Cause: answer.Cause}
			})
			if asJSON {
				err = jsonLines(command.OutOrStdout()).Encode(result)
			} else {
				printResult(command.OutOrStdout(), result)
			}
			return errors.Join(err, failIf(result.Misses > 0))
		},
	}
	flags.add(command)
	flags.addCharacter(command)
	command.Flags().UintVarP(&times, "times", "n", 1, "ask each question this many times")
	command.Flags().BoolVar(&asJSON, "json", false, "print the result as one JSON object")
	return command
}

// openForEval opens the board, or a character, with whom each question begins a conversation of its own.
func (f *boardFlags) openForEval(command *cobra.Command) (ask func(master.Question) master.Answer, done func(), err error) {
	if f.character != "" || f.isDemo() && f.persona != "" {
		who, err := f.openCharacter(command.ErrOrStderr(), "")
		return func(q master.Question) master.Answer { return who.Begin().Say(command.Context(), q, nil) }, func() { _ = who.Close() }, err
	}
	f.noPhrasings = true
	desk, err := f.open(command.ErrOrStderr(), false)
	ask = func(q master.Question) master.Answer {
		answer := desk.Board.Ask(command.Context(), q)
		if answer.Likely { // the title in "Do you mean...?" is no answer, whatever words it has
			answer.Text, _ = desk.Board.Persona().Fallback(q.Text) // a rule that is too slow is skipped
		}
		return answer
	}
	return ask, func() { _ = desk.Close() }, err
}

func printResult(out io.Writer, result eval.Result) {
	for _, slip := range result.Slips {
		fmt.Fprintf(out, "%s: %s\n  %s: %s\n", slip.Source, slip.Question, slip.Slip, slip.Text)
		if slip.Slip == eval.Miss {
			fmt.Fprintf(out, "  expected: %s\n", strings.Join(slip.Expected, " | "))
		}
	}
	listed := func(counts map[string]int) string {
		var parts []string
		for _, count := range records.Ranked(counts, len(counts)) {
			parts = append(parts, fmt.Sprintf("%s %d", count.Name, count.N))
		}
		return cmp.Or(strings.Join(parts, ", "), "none")
	}
	fmt.Fprintf(out, "%d asked, %d missed\nAnswers: %s\nFallbacks: %s\nSlips of the model: %d out of character, %d with Markdown or emoji, %d too long\nWait: %s\n",
		result.Asked, result.Misses, listed(result.Kinds), listed(result.Fallbacks), result.OutOfCharacter, result.Markup, result.TooLong, result.Waits)
}

// evalFile is the board's own, or the name that a new one would have.
func (f *boardFlags) evalFile() (string, error) {
	found, err := yamlfile.Find(localFiles{}, cmp.Or(f.folder(), "."), "eval")
	return cmp.Or(found, path.Join(f.folder(), "eval.yml")), err
}

// loadEval reads the named eval file, or else the board's own.
func (f *boardFlags) loadEval(named []string) ([]eval.Case, error) {
	if len(named) > 0 {
		return eval.Load(localFiles{}, filepath.ToSlash(named[0]))
	}
	own, err := f.evalFile()
	if err != nil {
		return nil, err
	}
	return eval.Load(localFiles{}, own)
}
