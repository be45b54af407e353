package main

import (
	"github.com/spf13/cobra"

	"bbs.example/master/internal/workbench/doctor"
)

func doctorCommand() *cobra.Command {
	var flags boardFlags
	var dropFile string
	command := &cobra.Command{
		Use:     "doctor",
		Short:   "Check the board, its state folder, a drop file, the models and the feeds",
		Long:    "Run it as the account that runs the door. It says how to mend what is wrong, and then exits with 1.",
		Example: "  master doctor --board myboard --dropfile /bbs/node1",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			flags.sayIfDemo(command)
			return failIf(!doctor.Run(command.Context(), flags.place(), dropFile, command.OutOrStdout()))
		},
	}
	flags.add(command)
	command.Flags().StringVarP(&dropFile, "dropfile", "d", "", "a drop file, or its folder, as a `path`")
	return command
}
