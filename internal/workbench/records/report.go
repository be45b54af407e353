package records

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"bbs.example/master"
	"bbs.example/master/door"
	"bbs.example/master/llm"
)

// Report is a board's use over some days.
type Report struct {
	Board      string
	Periods    []Period // days, or weeks for a long span
	Asked      int
	Answered   int // with a fact
	Unknown    int
	Confirmed  int // of the unknown, those whose callers then took a topic that was offered
	Callers    int
	Kinds      []Count
	Topics     []Count
	Rejections []Count
	Failures   []Count // of the model
	Waits      Waits   // of the questions that went to the model, or of all if none did
	Usage      llm.Usage
	Feedback   Feedback
}

// Period is a bar of the chart of use.
type Period struct {
	Start                    time.Time
	Answered, Unknown, Other int
}

// Total is all that was asked in the period.
func (p Period) Total() int { return p.Answered + p.Unknown + p.Other }

// Count is how often something happened.
type Count struct {
	Name string
	N    int
}

// Ranked lists the most frequent of some counts.
func Ranked(counts map[string]int, most int) []Count {
	var all []Count
	for name, n := range counts {
		all = append(all, Count{name, n})
	}
	slices.SortFunc(all, func(a, b Count) int { return cmp.Or(b.N-a.N, strings.Compare(a.Name, b.Name)) })
	return all[:min(most, len(all))]
}

// Share is the percentage that got a fact, of the questions that were not small talk.
func (r *Report) Share() int {
	return (200*r.Answered + r.Answered + r.Unknown) / max(1, 2*(r.Answered+r.Unknown))
}

// NewReport counts the questions since a midnight. titles names facts by id.
func NewReport(board string, asked []door.Question, since time.Time, titles map[string]string) *Report {
	r := &Report{Board: board}
	days := 1
	if time.Since(since) > 100*24*time.Hour {
		days = 7
	}
	for start := since; !start.After(time.Now()); start = start.AddDate(0, 0, days) {
		r.Periods = append(r.Periods, Period{Start: start})
	}
	kinds := map[string]int{}
	topics := map[string]int{}
	rejections := map[string]int{}
	failures := map[string]int{}
	callers := map[door.Identity]bool{}
	var waits, modelWaits []time.Duration
	for _, q := range asked {
		if q.Kind == door.Rejected {
			continue
		}
		if q.Picked { // no new question, but it shows what callers want
			if len(q.Facts) > 0 {
				topics[titleOf(q.Facts[0], titles)]++
			}
			if len(q.Facts) > 0 && q.Text != "" {
				r.Confirmed++
			}
			continue
		}
		r.Asked++
		after, _ := slices.BinarySearchFunc(r.Periods, q.At.Add(1), func(p Period, at time.Time) int {
			return p.Start.Compare(at)
		})
		switch period := &r.Periods[max(0, after-1)]; {
		case len(q.Facts) > 0:
			r.Answered, period.Answered = r.Answered+1, period.Answered+1
			topics[titleOf(q.Facts[0], titles)]++
		case q.Kind == master.Unknown:
			r.Unknown, period.Unknown = r.Unknown+1, period.Unknown+1
		default:
			period.Other++
		}
		if len(q.Problems) > 0 {
			rejections[string(q.Problems[0].Rule)]++
		} else if cause, _, _ := strings.Cut(q.Cause, ":"); cause != "" {
			failures[cause]++
		}
		waits = append(waits, q.Wait)
		if q.Kind == master.Phrased || q.Cause != "" {
			modelWaits = append(modelWaits, q.Wait)
		}
		kinds[string(q.Kind)]++
		if q.Caller != (door.Identity{}) {
			callers[q.Caller] = true
		}
		r.Usage.Prompt, r.Usage.Completion = r.Usage.Prompt+q.Usage.Prompt, r.Usage.Completion+q.Usage.Completion
	}
	const most = 10
	r.Kinds = Ranked(kinds, most)
	r.Topics = Ranked(topics, most)
	r.Rejections = Ranked(rejections, most)
	r.Failures = Ranked(failures, most)
	r.Callers, r.Waits = len(callers), WaitsOf(waits)
	if modelWaits != nil {
		r.Waits = WaitsOf(modelWaits)
	}
	return r
}

// titleOf gives an entry of a feed by the name that ends its id.
func titleOf(id string, titles map[string]string) string {
	if parts := strings.SplitN(id, ":", 3); len(parts) == 3 && parts[0] == "live" {
		return cmp.Or(titles[id], parts[2])
	}
	return cmp.Or(titles[id], id)
}

// Table is a titled list of counts.
type Table struct {
	Title  string
	Counts []Count
}

// Tables lists the report's counts, without the empty ones.
func (r *Report) Tables() []Table {
	return slices.DeleteFunc([]Table{
		{
			"Top topics", r.Topics,
		},
		{"Kinds of answer", r.Kinds},
		{"Replies rejected, by rule", r.Rejections},
		{"Model failures", r.Failures},
	}, func(t Table) bool { return len(t.Counts) == 0 })
}

// Peak is the most that was asked in one period, and at least 1.
func (r *Report) Peak() int {
	peak := 1
	for _, period := range r.Periods {
		peak = max(peak, period.Total())
	}
	return peak
}
