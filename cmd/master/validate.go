package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/files"
	"bbs.example/master/internal/workbench/replies"
)

func validateCommand() *cobra.Command {
	var asJSON, free bool
	command := &cobra.Command{
		Use:   "validate",
		Short: "Check replies against their facts",
		Long: `Reads lines of {"question", "facts": [text], "reply"} and prints a verdict for each.` +
			"\nThe exit status is 1 if a line could not be read.",
		Example: `  echo '{"question": "how do I leave?", "facts": ["Press G."], "reply": "Press Q."}' ` +
			`| master validate`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			anyUnreadable := false
			err := files.EachLine(
				command.InOrStdin(),
				command.OutOrStdout(),
				replies.MaxLine,
				func(line []byte, out io.Writer) error {
					line = bytes.TrimSpace(line)
					if len(line) == 0 {
						return nil
					}
					verdict := replies.Judge(line, free)
					anyUnreadable = anyUnreadable || verdict.IsUnreadable()
					if asJSON {
						return jsonLines(out).Encode(verdict)
					}
					_, err := fmt.Fprintln(out, verdict)
					return err
				},
			)
			return cmp.Or(err, failIf(anyUnreadable))
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print each verdict as a JSON object")
	command.Flags().Func("phrasing", "the `rule` to apply: close, the default, or free", func(name string) error {
		free = name == "free"
		if !free && name != "close" {
			return errors.New("it is close or free")
		}
		return nil
	})
	return command
}
