// Package records makes sense of what callers have asked.
package records

import (
	"maps"
	"slices"

	"bbs.example/master"
	"bbs.example/master/door"
	"bbs.example/master/knowledge"
	"bbs.example/master/retrieve"
)

// Gap is a group of like questions that the board does not answer.
type Gap struct {
	Asked     int            `json:"asked"`
	Questions []string       `json:"questions"` // a few wordings, the most asked first
	Nearest   []master.Topic `json:"nearest"`
	Picked    *master.Topic  `json:"picked,omitempty"` // the close topic that its callers chose most
}

const wordingsShown = 5

// Gaps groups the unanswered questions, most asked first, up to a limit. Those that the board now answers are left out.
func Gaps(board *master.Board, asked []door.Question, limit int) []Gap {
	titles := titlesOf(board)
	var gaps []Gap
	for _, g := range groupsOf(wordingsOf(asked)) {
		if len(gaps) >= limit && g.asked <= gaps[limit-1].Asked {
			break
		}
		if gap := g.gap(board, titles); gap.Questions != nil {
			gaps = append(gaps, gap)
			slices.SortStableFunc(gaps, func(a, b Gap) int { return b.Asked - a.Asked })
		}
	}
	return gaps[:min(limit, len(gaps))]
}

func (g *group) gap(board *master.Board, titles map[string]string) Gap {
	gap, picks := Gap{Asked: g.asked, Nearest: []master.Topic{}}, map[string]int{}
	for _, w := range g.wordings[:min(len(g.wordings), 4*wordingsShown)] {
		question := master.Question{Text: w.text, Level: w.level}
		if len(gap.Questions) == wordingsShown {
			break
		}
		_, isDeflected := board.Persona().DeflectedBy(w.text)
		if isDeflected || len(board.Search(question).Facts) > 0 {
			gap.Asked -= w.asked
			continue
		}
		gap.Questions = append(gap.Questions, w.text)
		if len(gap.Questions) == 1 {
			gap.Nearest = Nearest(board, question)
		}
		for id, n := range w.picks {
			if titles[id] != "" {
				picks[id] += n
			}
		}
	}
	if len(picks) > 0 {
		id := slices.MaxFunc(slices.Sorted(maps.Keys(picks)), func(a, b string) int { return picks[a] - picks[b] })
		gap.Picked = &master.Topic{ID: id, Title: titles[id]}
	}
	return gap
}

// Nearest lists up to three of the sysop's facts that come closest to a question.
func Nearest(board *master.Board, question master.Question) []master.Topic {
	explanation := board.Explain(question)
	const faintest = 0.01 // meaning always has some fact to offer
	weighed := slices.DeleteFunc(explanation.Weighed, func(c retrieve.Candidate) bool {
		return c.Confidence < faintest
	})
	hits := slices.Concat(weighed, explanation.Candidates)
	topics := []master.Topic{}
	for _, hit := range hits {
		if topic := (master.Topic{ID: hit.Fact.ID, Title: knowledge.Heading(hit.Fact)}); len(topics) < 3 &&
			!hit.Fact.Live &&
			!slices.Contains(topics, topic) {
			topics = append(topics, topic)
		}
	}
	return topics
}
