package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/local"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/document"
	"bbs.example/master/internal/workbench/boardfile"
	"bbs.example/master/internal/workbench/draft"
	"bbs.example/master/internal/workbench/merge"
)

func importCommand() *cobra.Command {
	var output string
	var sourceWins bool
	var setting document.Setting
	command := &cobra.Command{
		Use:   "import FILE...",
		Short: "Draft knowledge from FAQs, bulletins, pages and menus",
		Long: "Reads text, Markdown, HTML and DokuWiki pages, bulletins and menu screens, a folder of those,\n" +
			"ENiGMA½'s .hjson menus and WWIV's .mnu.json menus, and prints facts for you to review.\n" +
			"Importing into the same file again takes in what has changed, and keeps your edits and lessons.",
		Example: "  master import faq.md rules.ans -o myboard/knowledge/faq.yml",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if output != "" {
				board, _ := local.Place{Dir: boardfile.BoardOf(output)}.Settings() // the file need be on no board
				setting.Board, setting.Sysop = board.Name, board.Sysop
			}
			drafted, err := draft.ReadAll(local.Files{}, args, setting)
			if err != nil {
				return err
			}
			for _, remark := range drafted.Remarks {
				command.PrintErrln(text.Line(remark))
			}
			if output == "" {
				_, err := fmt.Fprint(command.OutOrStdout(), drafted)
				return err
			}
			for i := range drafted.Drafts {
				drafted.Drafts[i].Wins = sourceWins
			}
			report, err := merge.Into(command.Context(), output, drafted.Drafts)
			if err == nil {
				printImported(command.OutOrStdout(), output, report)
			}
			return err
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "", "write this `file`, or merge into it, in place of printing")
	command.Flags().BoolVar(&sourceWins, "take-source", false, "with -o, replace your wording by the source's")
	command.Flags().
		Func("charset", "the character `set` of files that are not Unicode, "+
			"such as cp437 or windows-1252 (default for .ans and .asc: cp437)", func(name string) (err error) {
			setting.Charset, err = text.Charset(name)
			return err
		})
	return command
}

func printImported(out io.Writer, file string, report merge.Report) {
	if report.IsNew {
		fmt.Fprintf(out, "Drafted %s into %s. Read them before callers do.\n", text.Count(report.Added, "fact"), file)
		return
	}
	report.Print(out, file)
	if report.IsUnsure {
		fmt.Fprintln(out, "No last draft of this file was kept, so those may be changes of the source and not yours.")
		fmt.Fprintln(out, "With --take-source, these sources' wording replaces yours in every fact of theirs.")
	}
}
