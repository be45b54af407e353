// Package explain shows why a question gets the answer that it does.
package explain

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"bbs.example/master"
	"bbs.example/master/internal/text"
	"bbs.example/master/llm"
	"bbs.example/master/retrieve"
	"bbs.example/master/validate"
)

// Print asks a board a question, and writes each step of its way.
func Print(ctx context.Context, out io.Writer, board *master.Board, question master.Question) {
	explanation := board.Explain(question)
	printWords(out, explanation.Words)
	printScores(out, explanation.Explanation)
	fmt.Fprintf(out, "\nRoute\n  %s\n", explanation.Route)
	if explanation.Prompt != nil {
		fmt.Fprintln(out, "\nPrompt")
	}
	for _, message := range explanation.Prompt {
		fmt.Fprintf(out, "  %-10s %s\n", message.Role+":", strings.ReplaceAll(message.Text, "\n", "\n             "))
	}
	answer := board.Ask(ctx, question)
	rule, _ := board.Persona().DeflectedBy(question.Text)
	why := reason(answer, rule.String(), explanation.IsUnknownSubject)
	fmt.Fprintf(out, "\nVerdict\n  %s: %s\n  %s\n", answer.Kind, why, answer.Line())
}

func printWords(out io.Writer, all []retrieve.Word) {
	fmt.Fprintln(out, "Words")
	for _, word := range all {
		var notes []string
		for _, note := range []struct {
			holds bool
			text  string
		}{
			{word.Typed != "", "typed as " + word.Typed}, {word.Stem != word.Text, "stem " + word.Stem},
			{!word.Telling, "says little"},
			{word.Telling && !word.Known, "no fact has it"}, {word.Refused, "set aside"},
			{!word.Asking && !word.Refused, "back story"},
		} {
			if note.holds {
				notes = append(notes, note.text)
			}
		}
		fmt.Fprintln(out, strings.TrimRight(fmt.Sprintf("  %-14s %s", word.Text, strings.Join(notes, ", ")), " "))
	}
}

func printScores(out io.Writer, explanation retrieve.Explanation) {
	fmt.Fprintf(out, "\nBy keywords (this board's bar is %.2f)\n", explanation.Bar)
	printCandidates(out, explanation.Candidates)
	if len(explanation.Candidates) == 0 {
		fmt.Fprintln(out, "  no fact has any of the words; an entry of a feed is found only by its name")
	}
	if explanation.Intent != "" {
		fmt.Fprintf(
			out,
			"\nWith meaning (this board's bar is %.2f); of the built-in common questions, it is most like %q\n",
			explanation.MeaningBar, explanation.Intent,
		)
		printCandidates(out, explanation.Weighed)
	}
}

func printCandidates(out io.Writer, all []retrieve.Candidate) {
	const factsShown, signsShown = 3, 5
	for _, c := range all[:min(factsShown, len(all))] {
		var credits, signs []string
		for _, credit := range c.Credits {
			credits = append(credits, fmt.Sprintf("%s %.2f (%s)", credit.Word, credit.Weight, credit.Via))
		}
		for _, sign := range c.Signs[:signsShown] {
			signs = append(signs, fmt.Sprintf("%s %+.1f", sign.Name, sign.Weight))
		}
		fmt.Fprintf(out, "  %s  %s\n", c.Fact.ID, cmp.Or(c.Fact.Source.String(), "live"))
		if credits != nil {
			fmt.Fprintf(out, "    score %.2f: %s\n", c.Score, strings.Join(credits, ", "))
		}
		fmt.Fprintf(out, "    confidence %.2f: %s\n", c.Confidence, strings.Join(signs, "; "))
	}
}

func reason(answer master.Answer, rule string, isUnknownSubject bool) string {
	switch {
	case answer.Kind == master.Deflected:
		return "the rule at " + rule + " comes before any fact"
	case answer.Likely:
		return answer.Suggestions[0].ID + " is likely, but below the bar; " +
			"add a key or an example question to make it sure"
	case answer.Kind == master.Unknown && isUnknownSubject:
		return "the closest entry is marked unknown; write a fact on its subject"
	case answer.Kind == master.Unknown:
		return "no fact is sure enough; add a key or an example question to the one that should answer"
	case len(answer.Problems) > 0:
		return fmt.Sprintf(
			"the model said %q, which breaks: %s", text.Line(answer.Draft), validate.Describe(answer.Problems),
		)
	case answer.Cause != nil:
		return llm.WithServerWords(answer.Cause).Error()
	case answer.Kind == master.Phrased:
		return "the phrasing passed the check"
	}
	return fmt.Sprintf("%s answers at %.2f, and no model was asked", answer.Facts[0].ID, answer.Facts[0].Score)
}
