package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"bbs.example/master"
	"bbs.example/master/internal/files"
	"bbs.example/master/persona"
)

func chatCommand() *cobra.Command {
	var (
		flags   boardFlags
		riddles string
		asJSON  bool
	)
	command := &cobra.Command{
		Use:   "chat [TEXT]",
		Short: "Talk freely with a character",
		Long:  "With no TEXT, the lines of standard input are one conversation.",
		Example: `  master chat --persona oracle.yml "is anyone there?"
  master chat --character ferryman`,
		RunE: func(command *cobra.Command, args []string) error {
			warnings := &heldWriter{out: command.ErrOrStderr()}
			defer warnings.release()
			who, err := flags.openCharacter(command, warnings, riddles)
			if err != nil {
				return err
			}
			defer who.Close()
			warnings.release()
			talk, screen := who.Begin(), command.OutOrStdout()
			columns, _, notTerminal := term.GetSize(int(os.Stdout.Fd())) //nolint:gosec // a descriptor fits
			reply := func(line []byte, _ io.Writer) error {
				defer warnings.release() // not in the middle of the reply
				question := master.Question{Text: string(line)}
				switch {
				case asJSON:
					return jsonLines(screen).Encode(talk.Say(command.Context(), question, func(string) {}))
				case notTerminal != nil:
					talk.Say(command.Context(), question, func(words string) { fmt.Fprint(screen, words) })
					_, err := fmt.Fprintln(screen)
					return err
				}
				writer := persona.NewTypewriter(screen, who.Name()+": ", max(columns, 40)-1)
				talk.Say(command.Context(), question, func(words string) { fmt.Fprint(writer, words, " ") })
				return writer.Finish()
			}
			if len(args) > 0 {
				return reply([]byte(strings.Join(args, " ")), screen)
			}
			return files.EachLine(command.InOrStdin(), screen, maxLine, reply)
		},
	}
	flags.add(command)
	flags.addCharacter(command)
	command.Flags().StringVar(
		&riddles, "riddles", "", "a `file` of riddles (default: NAME_riddles.yml beside the persona)",
	)
	command.Flags().BoolVar(&asJSON, "json", false, "print each answer as a JSON object")
	command.MarkFlagsMutuallyExclusive("persona", "character")
	return command
}
