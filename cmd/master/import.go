package main

import (
	"fmt"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding"

	"bbs.example/master/internal/local"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/workbench/boardfile"
	"bbs.example/master/internal/workbench/draft"
)

func importCommand() *cobra.Command {
	var output string
	var charset encoding.Encoding
	command := &cobra.Command{
		Use:   "import FILE...",
		Short: "Draft knowledge from FAQs, bulletins and menu trees",
		Long: "Reads Markdown and text FAQs, .ans and .asc bulletins, " +
			"ENiGMA½'s .hjson menus and WWIV's .mnu.json menus,\n" +
			"and prints facts for you to review. A menu item whose access rule is not understood is hidden, " +
			"at level 255.",
		Example: "  master import faq.md rules.ans -o myboard/knowledge/faq.yml",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			drafted, err := draft.ReadAll(local.Files{}, args, charset)
			if err != nil {
				return err
			}
			for _, skipped := range drafted.Skipped {
				command.PrintErrln(text.Line(skipped.Error()))
			}
			if output == "" {
				_, err := fmt.Fprint(command.OutOrStdout(), drafted.Text)
				return err
			}
			if err := boardfile.Create(command.Context(), map[string]string{output: drafted.Text}); err != nil {
				return err
			}
			fmt.Fprintf(
				command.OutOrStdout(), "Drafted %s into %s. Read them before callers do.\n",
				text.Count(drafted.Facts, "fact"), output,
			)
			return nil
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "", "write this new `file` in place of printing")
	command.Flags().
		Func("charset", "the character `set` of files that are not Unicode, "+
			"such as cp437 or windows-1252 (default for .ans and .asc: cp437)", func(name string) (err error) {
			charset, err = text.Charset(name)
			return err
		})
	return command
}
