// Command master is the help character of a bulletin board.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	_ "time/tzdata" // a board's time zone must work where the system has no zone files

	"github.com/spf13/cobra"

	"bbs.example/master/internal/text"
	"bbs.example/master/llm"
)

// Exit statuses.
const (
	exitFailure = 1
	exitUsage   = 2
)

// errReported ends a command that has already said what went wrong.
var errReported = errors.New("failed")

// usageError is a wrong command line that only the command itself can find.
type usageError string

func (e usageError) Error() string { return string(e) }

func main() { os.Exit(run()) }

func run() int {
	putOffFirstCollection()
	started := false
	root := &cobra.Command{
		Use:   "master",
		Short: "The help character of a bulletin board",
		Long: "master answers callers' questions from a sysop's facts. A language model may phrase them,\n" +
			"but a reply is shown only if it keeps to the facts. With no --board or --knowledge, " +
			"a built-in demo answers.",
		Example:          `  master ask "how do I sign up?"`,
		Version:          version(),
		SilenceErrors:    true,
		SilenceUsage:     true,
		PersistentPreRun: func(*cobra.Command, []string) { started = true },
	}
	cobra.EnableCommandSorting = false // each group is in the order of use
	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, command := range commands {
			command.GroupID = title
			root.AddCommand(command)
		}
	}
	group("Answer callers", askCommand(), doorCommand(), serveCommand())
	group(
		"Make a board", initCommand(), importCommand(), modelCommand(), phraseCommand(), checkCommand(),
		doctorCommand(),
	)
	group(
		"Look after it", notesCommand(), gapsCommand(), teachCommand(), explainCommand(), evalCommand(),
		enrichCommand(), validateCommand(), reportCommand(), refreshCommand(), forgetCommand(),
	)
	group("Other characters", chatCommand(), sceneCommand(), actorCommand())
	root.AddCommand(versionCommand())
	root.SetVersionTemplate("{{.Version}}\n")
	command, err := root.ExecuteContextC(context.Background())
	switch {
	case err == nil:
		return 0
	case !started || errors.As(err, new(usageError)):
		fmt.Fprintf(
			os.Stderr, "master: %s\nRun '%s --help' for usage.\n", text.Lines(err.Error()), command.CommandPath(),
		)
		return exitUsage
	case !errors.Is(err, errReported):
		fmt.Fprintln(os.Stderr, text.Lines(llm.WithServerWords(err).Error()))
	}
	return exitFailure
}

func failIf(failed bool) error {
	if failed {
		return errReported
	}
	return nil
}
