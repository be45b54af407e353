package records

import (
	"cmp"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"bbs.example/master"
	"bbs.example/master/door"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// wording is one way in which a question was put.
type wording struct {
	text  string
	asked int
	level int
	picks map[string]int
}

type group struct {
	topic    []string
	asked    int
	wordings []*wording
}

func wordingsOf(asked []door.Question) []*wording {
	var all []*wording
	known := map[string]*wording{}
	for _, q := range asked {
		if q.Kind != master.Unknown && !q.Picked || q.Picked && len(q.Facts) == 0 {
			continue
		}
		said := text.Line(q.Text)
		key := words.Wording(said)
		if key == "" {
			continue
		}
		if known[key] == nil {
			known[key] = &wording{text: said}
			all = append(all, known[key])
		}
		switch w := known[key]; {
		case !q.Picked:
			w.asked, w.level = w.asked+1, max(w.level, q.Level)
		case w.picks == nil:
			w.picks = map[string]int{q.Facts[0]: 1}
		default:
			w.picks[q.Facts[0]]++
		}
	}
	all = slices.DeleteFunc(all, func(w *wording) bool { return w.asked == 0 })
	slices.SortStableFunc(all, func(a, b *wording) int { return b.asked - a.asked })
	return all
}

// groupsOf puts each wording with the most asked one that shares at least half of their topic words.
func groupsOf(all []*wording) []*group {
	const leadersPerWord = 40 // bounds the work for a word that very many questions have
	var groups []*group
	byWord, topics := map[string][]leader{}, topicReader{known: map[string][]words.Word{}}
	for _, w := range all {
		topic := topics.of(w.text)
		var best *group
		bestShare := 0.49
		bits := bitsOf(topic)
		for _, word := range topic {
			for _, l := range byWord[word] {
				if l.mostOverlap(bits) <= bestShare {
					continue
				}
				if share := overlap(topic, l.group.topic); share > bestShare {
					best, bestShare = l.group, share
				}
			}
		}
		if best == nil {
			best = &group{topic: topic}
			groups = append(groups, best)
			for _, word := range topic {
				if len(byWord[word]) < leadersPerWord {
					byWord[word] = append(byWord[word], newLeader(best, bits))
				}
			}
		}
		best.asked, best.wordings = best.asked+w.asked, append(best.wordings, w)
	}
	slices.SortStableFunc(groups, func(a, b *group) int { return b.asked - a.asked })
	return groups
}

// leader is a group with a summary of its topic, which rules most comparisons out without reading the words.
type leader struct {
	group *group
	bits  uint64
	size  int
}

// bitsOf gives each word one bit, by its hash.
func bitsOf(topic []string) []uint64 {
	bits := make([]uint64, len(topic))
	for i, word := range topic {
		bits[i] = 1 << (crc32.ChecksumIEEE([]byte(word)) % 64)
	}
	return bits
}

func newLeader(g *group, bits []uint64) leader {
	l := leader{group: g, size: len(bits)}
	for _, bit := range bits {
		l.bits |= bit
	}
	return l
}

func (l leader) mostOverlap(bits []uint64) float64 {
	shared := 0
	for _, bit := range bits {
		if l.bits&bit != 0 {
			shared++
		}
	}
	return float64(shared) / float64(len(bits)+l.size-shared)
}

func overlap(a, b []string) float64 {
	shared := 0
	for _, word := range a {
		if slices.Contains(b, word) {
			shared++
		}
	}
	return float64(shared) / float64(len(a)+len(b)-shared)
}

type topicReader struct{ known map[string][]words.Word }

// of is a question's telling words, with synonyms made one.
func (r topicReader) of(question string) []string {
	var list []words.Word
	for _, token := range words.Scan(question) {
		if _, seen := r.known[token.Fold]; !seen && !token.Mark {
			r.known[token.Fold] = words.Split(token.Fold)
		}
		list = append(list, r.known[token.Fold]...)
	}
	names := make([]string, len(list))
	for _, match := range words.NewThesaurus(nil).Find(nil, list) {
		for i := match.From; i < match.To; i++ {
			if names[i] == "" || match.To-match.From > 1 {
				names[i] = "=" + strconv.Itoa(match.Value)
			}
		}
	}
	var topic []string
	for i, word := range list {
		if word.Class == words.Content {
			topic = append(topic, cmp.Or(names[i], word.Stem))
		}
	}
	if topic == nil {
		return []string{strings.ToLower(question)}
	}
	slices.Sort(topic)
	return slices.Compact(topic)
}
