package records

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"strings"
	"time"

	"bbs.example/master/internal/text"
	"bbs.example/master/llm"
)

// Text is the report for a terminal.
func (r *Report) Text() string {
	var out strings.Builder
	first := r.Periods[0].Start.Format(time.DateOnly)
	if r.Asked == 0 {
		fmt.Fprintf(&out, "Nothing was asked since %s.\n", first)
		r.Feedback.Print(&out)
		return out.String()
	}
	fmt.Fprintf(
		&out, "Since %s\nQuestions: %d\nAnswered: %d%%, not counting small talk\nNamed callers: %d\n", first,
		r.Asked, r.Share(), r.Callers,
	)
	if r.Confirmed > 0 {
		fmt.Fprintf(&out, "Not sure, but a topic offered was taken: %d\n", r.Confirmed)
	}
	fmt.Fprintf(&out, "Wait: %s\n", r.Waits)
	if r.Usage != (llm.Usage{}) {
		fmt.Fprintf(&out, "Tokens: %d read, %d written\n", r.Usage.Prompt, r.Usage.Completion)
	}
	fmt.Fprintf(&out, "\nUse (peak %d)\n  %s ", r.Peak(), first)
	for _, period := range r.Periods {
		out.WriteRune([]rune("·▁▂▃▄▅▆▇█")[(period.Total()*8+r.Peak()-1)/r.Peak()])
	}
	out.WriteString(" today\n")
	for _, table := range r.Tables() {
		fmt.Fprintf(&out, "\n%s\n", table.Title)
		for _, count := range table.Counts {
			const nameWidth, barWidth = 38, 28
			name, used := text.Shorten(text.Line(count.Name), nameWidth)
			fmt.Fprintf(
				&out, "  %s%*s %6d %s\n", name, nameWidth-used, "", count.N,
				strings.Repeat("█", 1+count.N*(barWidth-1)/table.Counts[0].N),
			)
		}
	}
	r.Feedback.Print(&out)
	return out.String()
}

//go:embed report.html
var page string

// HTML writes the report, with the gaps, as one page that loads nothing else.
func (r *Report) HTML(out io.Writer, gaps []Gap) error {
	parsed, err := template.New("report").Funcs(template.FuncMap{
		"percent": func(part, whole int) string { return fmt.Sprintf("%.1f", 100*float64(part)/float64(whole)) },
		"date":    func(day time.Time) string { return day.Format(time.DateOnly) },
	}).Parse(page)
	if err != nil {
		return err
	}
	return parsed.Execute(out, struct {
		*Report
		Gaps []Gap
	}{r, gaps})
}
