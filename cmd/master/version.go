package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
)

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the version, as Go read it from the tag or commit",
		Example: "  master version",
		Args:    cobra.NoArgs,
		Run:     func(command *cobra.Command, _ []string) { fmt.Fprintln(command.OutOrStdout(), version()) },
	}
}

func version() string {
	number := "(unknown)"
	if build, ok := debug.ReadBuildInfo(); ok {
		number = build.Main.Version
	}
	return fmt.Sprintf("master %s %s/%s %s", number, runtime.GOOS, runtime.GOARCH, runtime.Version())
}
