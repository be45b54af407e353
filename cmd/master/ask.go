package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"bbs.example/master"
	"bbs.example/master/door"
	"bbs.example/master/internal/files"
	"bbs.example/master/internal/local"
)

// maxLine is how much of a line of input is read. A question is cut far shorter.
const maxLine = 16 << 10

func askCommand() *cobra.Command {
	var (
		flags              boardFlags
		asJSON, unrecorded bool
		dialect            master.Dialect
		caller             = door.Caller{Via: "ask", Key: "ask"}
	)
	command := &cobra.Command{
		Use:   "ask [QUESTION]",
		Short: "Answer a question, or each line of standard input",
		Example: `  master ask "how do I sign up?"
  master ask --board myboard --json < questions.txt`,
		RunE: func(command *cobra.Command, args []string) error {
			board, err := flags.open(command, local.Use{Records: !unrecorded})
			if err != nil {
				return err
			}
			defer board.Close()
			reply := func(line []byte, out io.Writer) error {
				answer := board.Door.Ask(command.Context(), caller, master.Question{Text: string(line)})
				if asJSON {
					return jsonLines(out).Encode(answer.In(dialect))
				}
				_, err := fmt.Fprintln(out, dialect.Escape(answer.Line()))
				return err
			}
			if len(args) > 0 {
				return reply([]byte(strings.Join(args, " ")), command.OutOrStdout())
			}
			return files.EachLine(command.InOrStdin(), command.OutOrStdout(), maxLine, reply)
		},
	}
	flags.add(command)
	command.Flags().BoolVar(&asJSON, "json", false, "print each answer as a JSON object")
	command.Flags().IntVar(&caller.Level, "level", 0, "the caller's access level")
	command.Flags().BoolVar(&unrecorded, "no-record", false, "keep these questions out of the board's records")
	command.Flags().Var(
		parsed(&dialect, master.ParseDialect), "dialect",
		"break the codes of this `markup`, so that the host shows them as text: plain, pipe or synchronet",
	)
	return command
}
