package eval

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"bbs.example/master/internal/workbench/records"
)

// Print writes a result for a terminal.
func (r Result) Print(out io.Writer) {
	for _, slip := range r.Slips {
		fmt.Fprintf(out, "%s: %s\n  %s: %s\n", slip.Source, slip.Question, slip.Slip, slip.Text)
		if slip.Slip == Miss {
			fmt.Fprintf(out, "  expected: %s\n", strings.Join(slip.Expected, " | "))
		}
	}
	fmt.Fprintf(out, "%d asked, %d missed\n", r.Asked, r.Misses)
	fmt.Fprintf(out, "Answers: %s\nFallbacks: %s\n", listed(r.Kinds), listed(r.Fallbacks))
	fmt.Fprintf(out, "Slips of the model: %d out of character, %d with Markdown or emoji, %d too long\n",
		r.OutOfCharacter, r.Markup, r.TooLong)
	fmt.Fprintf(out, "Wait: %s\n", r.Waits)
}

func listed(counts map[string]int) string {
	var parts []string
	for _, count := range records.Ranked(counts, len(counts)) {
		parts = append(parts, fmt.Sprintf("%s %d", count.Name, count.N))
	}
	return cmp.Or(strings.Join(parts, ", "), "none")
}
