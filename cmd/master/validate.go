package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
	"bbs.example/master/persona"
	"bbs.example/master/validate"
)

// maxCase is the longest line that validate reads.
const maxCase = 64 << 10

// unreadable is the rule of a line that is no case.
const unreadable validate.Rule = "input"

type verdict struct {
	OK       bool               `json:"ok"`
	Problems []validate.Problem `json:"problems"`
}

func validateCommand() *cobra.Command {
	var asJSON, free bool
	command := &cobra.Command{
		Use:   "validate",
		Short: "Check replies against their facts",
		Long: `Reads lines of {"question", "facts": [text], "reply"} and prints a verdict for each.` +
			"\nThe exit status is 1 if a line could not be read.",
		Example: `  echo '{"question": "how do I leave?", "facts": ["Press G."], "reply": "Press Q."}' | master validate`,
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			var failure error
			err := eachLine(command.InOrStdin(), command.OutOrStdout(), maxCase, func(line []byte, out io.Writer) error {
				if line = bytes.TrimSpace(line); len(line) == 0 {
					return nil
				}
				problems := judge(line, free)
				if len(problems) > 0 && problems[0].Rule == unreadable {
					failure = errReported
				}
				if asJSON {
					return jsonLines(out).Encode(verdict{len(problems) == 0, append([]validate.Problem{}, problems...)})
				}
				_, err := fmt.Fprintln(out, verdictLine(problems))
				return err
			})
			if err != nil {
				return err
			}
			return failure
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print each verdict as a JSON object")
	command.Flags().Func("phrasing", "the `rule` to apply: close, the default, or free", func(name string) error {
		if free = name == "free"; !free && name != "close" {
			return errors.New("it is close or free")
		}
		return nil
	})
	return command
}

// judge cleans a case as a board would before it checks the reply.
func judge(line []byte, free bool) []validate.Problem {
	var given struct {
		Question string   `json:"question"`
		Facts    []string `json:"facts"`
		Reply    *string  `json:"reply"`
	}
	if len(line) >= maxCase-1 {
		return []validate.Problem{{Rule: unreadable, Text: fmt.Sprintf("the line is longer than %d KiB", maxCase>>10)}}
	}
	if err := json.Unmarshal(line, &given); err != nil {
		return []validate.Problem{{Rule: unreadable, Text: text.Line(err.Error())}}
	}
	if given.Facts == nil || given.Reply == nil {
		return []validate.Problem{{Rule: unreadable, Text: `a line needs "facts" and "reply"`}}
	}
	in := validate.Input{Question: persona.Clean(given.Question), Reply: text.Plain(*given.Reply), Free: free}
	for _, fact := range given.Facts {
		in.Facts = append(in.Facts, facts.Fact{Text: text.Line(fact)})
	}
	return validate.Check(in)
}

func verdictLine(problems []validate.Problem) string {
	if len(problems) == 0 {
		return "ok"
	}
	return "rejected: " + validate.Describe(problems)
}
