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
	"bbs.example/master/internal/server/api"
)

// maxLine is how much of a line of input is read. A question is cut far shorter.
const maxLine = 16 << 10

func askCommand() *cobra.Command {
	var (
		flags                         boardFlags
		asJSON, unrecorded, takesJSON bool
		dialect                       master.Dialect
		caller                        = door.Caller{Via: "ask", Key: "ask"}
	)
	command := &cobra.Command{
		Use:   "ask [QUESTION]",
		Short: "Answer a question, or each line of standard input",
		Example: `  master ask "how do I sign up?"
  master ask --board myboard --json < questions.txt
  echo '{"question": "and files?", "caller": "Zed", "conversation": "node1"}' | master ask --json-in`,
		RunE: func(command *cobra.Command, args []string) error {
			if takesJSON && len(args) > 0 {
				return usageError("with --json-in, requests come on standard input")
			}
			board, err := flags.open(command, local.Use{Records: !unrecorded, TakesNotes: takesJSON && !unrecorded})
			if err != nil {
				return err
			}
			defer board.Close()
			if takesJSON {
				service := api.New(board.Door, local.TerminalLog(command.ErrOrStderr()))
				usual := api.Who{Level: caller.Level, Dialect: string(dialect)}
				return service.ServeLines(command.Context(), command.InOrStdin(), command.OutOrStdout(), usual)
			}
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
	command.Flags().BoolVar(
		&takesJSON, "json-in", false, "take each line as a JSON request with its caller, level and conversation",
	)
	command.Flags().IntVar(&caller.Level, "level", 0, "the caller's access level")
	command.Flags().BoolVar(&unrecorded, "no-record", false, "keep these questions out of the board's records")
	command.Flags().Var(
		parsed(&dialect, master.ParseDialect), "dialect",
		"break the codes of this `markup`, so that the host shows them as text: plain, pipe or synchronet",
	)
	return command
}
