package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"bbs.example/master"
	"bbs.example/master/internal/desk"
)

// maxLine is how much of a line of input is read. A question is cut far shorter.
const maxLine = 16 << 10

func askCommand() *cobra.Command {
	var (
		flags              boardFlags
		asJSON, unrecorded bool
		dialect            master.Dialect
		caller             = desk.Caller{Via: "ask"}
	)
	command := &cobra.Command{
		Use:   "ask [QUESTION]",
		Short: "Answer a question, or each line of standard input",
		Example: `  master ask "how do I sign up?"
  master ask --board myboard --json < questions.txt`,
		RunE: func(command *cobra.Command, args []string) error {
			board, err := flags.open(command.ErrOrStderr(), !unrecorded)
			if err != nil {
				return err
			}
			defer board.Close()
			reply := func(line []byte, out io.Writer) error {
				answer := board.Ask(command.Context(), caller, master.Question{Text: string(line)})
				if asJSON {
					return jsonLines(out).Encode(answer.In(dialect))
				}
				_, err := fmt.Fprintln(out, dialect.Escape(answerLine(answer)))
				return err
			}
			if len(args) > 0 {
				return reply([]byte(strings.Join(args, " ")), command.OutOrStdout())
			}
			return eachLine(command.InOrStdin(), command.OutOrStdout(), maxLine, reply)
		},
	}
	flags.add(command)
	command.Flags().BoolVar(&asJSON, "json", false, "print each answer as a JSON object")
	command.Flags().IntVar(&caller.Level, "level", 0, "the caller's access level")
	command.Flags().BoolVar(&unrecorded, "no-record", false, "keep these questions out of the board's records")
	command.Flags().Var(parsed(&dialect, master.ParseDialect), "dialect", "break the codes of this `markup`, so that the host shows them as text: plain, pipe or synchronet")
	return command
}

func answerLine(answer master.Answer) string {
	topics, lead := answer.Suggestions, "Close topics"
	if answer.Likely {
		topics, lead = topics[1:], "Or"
	}
	if len(topics) == 0 {
		return answer.Text
	}
	titles := make([]string, len(topics))
	for i, topic := range topics {
		titles[i] = topic.Title
	}
	return answer.Text + " (" + lead + ": " + strings.Join(titles, "; ") + ")"
}
