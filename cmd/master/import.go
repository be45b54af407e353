package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding"

	"bbs.example/master/internal/draft"
	"bbs.example/master/internal/text"
)

func importCommand() *cobra.Command {
	var output string
	var charset encoding.Encoding
	command := &cobra.Command{
		Use:   "import FILE...",
		Short: "Draft knowledge from FAQs, bulletins and menu trees",
		Long: "Reads Markdown and text FAQs, .ans and .asc bulletins, ENiGMA½'s .hjson menus and WWIV's .mnu.json menus,\n" +
			"and prints facts for you to review. A menu item whose access rule is not understood is hidden, at level 255.",
		Example: "  master import faq.md rules.ans -o myboard/knowledge/faq.yml",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			var drafted strings.Builder
			var problems, empty []error
			facts := 0
			for _, name := range args {
				entries, err := draft.Read(localFiles{}, filepath.ToSlash(name), charset)
				if errors.Is(err, draft.ErrNothing) { // one picture among the bulletins need not stop the rest
					empty = append(empty, err)
					continue
				}
				drafted.WriteString(draft.Write(name, entries))
				facts, problems = facts+len(slices.DeleteFunc(entries, func(e draft.Entry) bool { return e.Idle })), append(problems, err)
			}
			if errors.Join(problems...) != nil || facts == 0 {
				return errors.Join(append(problems, empty...)...)
			}
			for _, err := range empty {
				fmt.Fprintln(command.ErrOrStderr(), text.Line(err.Error()))
			}
			if output == "" {
				_, err := fmt.Fprint(command.OutOrStdout(), drafted.String())
				return err
			}
			if err := writeNew(output, drafted.String()); err != nil {
				return err
			}
			fmt.Fprintf(command.OutOrStdout(), "Drafted %s into %s. Read them before callers do.\n", count(facts, "fact"), output)
			return nil
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "", "write this new `file` in place of printing")
	command.Flags().Func("charset", "the character `set` of files that are not Unicode, such as cp437 or windows-1252 (default for .ans and .asc: cp437)", func(name string) (err error) {
		charset, err = text.Charset(name)
		return err
	})
	return command
}
