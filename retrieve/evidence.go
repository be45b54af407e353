package retrieve

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"bbs.example/master/internal/words"
	"bbs.example/master/meaning"
)

// What is known for and against a fact, when meaning is weighed too. The keywords' signs come first.
const (
	keywordScore = signCount + iota
	keywordConfidence
	noKeyword
	contentWords
	exampleCount

	likeWhole // similarities of the question to the fact's passages
	likeBest  // of the whole and the examples
	likeAsked // the same, for the question without its back story
	likeCentre
	likeApart
	likeKeyList
	likeKey
	likeSentence
	likeExamples // the three nearest
	likeBoard    // the mean of likeBest over all facts

	wordsFar  // the question's words that the fact has nothing like
	wordsNear // those that it has something like
	gramsBest
	gramsAll
	gramsKnown

	intentLike // how like the best guess the question is
	intentSure
	intentEveryday
	intentAnswered // some fact has the best guess's names
	intentFirst    // this one has
	intentNamed    // this one has the guesses' names
	intentStrong   // the same, scaled by intentLike
	intentMissed
	intentSense // how like the guesses the fact is
	intentLead  // and how far behind the fact most like them
	intentGap   // how much better a guess fits the question than this fact, which lacks its names

	leads // from here on, how far each of leading is ahead of the other facts'
)

var leading = [...]int{keywordScore, keywordConfidence, likeBest, likeAsked, likeCentre, likeApart, gramsAll, intentNamed}

const evidenceCount = leads + len(leading)

type evidence [evidenceCount]float32

// contender is a fact that is near a question in some way.
type contender struct {
	candidate
	evidence evidence
}

// sensed is a question as the meaning model reads it.
type sensed struct {
	whole, asked, apart *meaning.Vector
	grams               grams
	guesses             []guess
	best                []float32 // likeBest, by fact
}

// wordings gives the question with its typos repaired, and without its back story.
func (s *search) wordings(typed string) (whole, asked string) {
	const mostWords = 48 // each costs time, and the question mostly comes last
	var all, asking []string
	changed := len(s.words) > mostWords
	for _, w := range s.words {
		if all, changed = append(all, w.Text), changed || w.typed != "" || !w.asking; w.asking {
			asking = append(asking, w.Text)
		}
	}
	if !changed {
		return typed, typed
	}
	return strings.Join(all[max(0, len(all)-mostWords):], " "), strings.Join(asking[max(0, len(asking)-mostWords):], " ")
}

func (s *search) sense(query Query) *sensed {
	m := query.Meaning
	whole, asked := s.wordings(query.Text)
	q := &sensed{whole: m.model.Embed(whole), grams: m.grams.of(whole), best: make([]float32, len(m.senses))}
	if q.asked = q.whole; asked != whole {
		q.asked = m.model.Embed(asked)
	}
	q.apart, q.guesses = meaning.Apart(q.whole, m.common, m.commonShare), s.guesses(m, q.asked)
	for i := range m.senses {
		q.best[i] = m.senses[i].nearest(q.whole)
	}
	return q
}

func (s *sense) nearest(question *meaning.Vector) float32 {
	return max(meaning.Similarity(question, s.whole), nearest(question, s.examples, -1))
}

// contenders gathers the evidence for the facts that are nearest by keywords, by meaning and by intent.
func (s *search) contenders(query Query, ranked []candidate) []contender {
	const each = 3
	m, q := query.Meaning, s.sense(query)
	var chosen, byMeaning []int32
	for _, c := range ranked {
		if int(c.fact) < len(m.senses) && len(chosen) < each {
			chosen = append(chosen, c.fact)
		}
	}
	var mean, seen float32
	for fact := range int32(len(m.senses)) {
		if s.sees(fact) {
			mean, seen = mean+q.best[fact], seen+1
			at, _ := slices.BinarySearchFunc(byMeaning, fact, func(a, b int32) int { return cmp.Compare(q.best[b], q.best[a]) })
			byMeaning = slices.Insert(byMeaning, at, fact)[:min(each, len(byMeaning)+1)]
		}
	}
	chosen = slices.AppendSeq(append(chosen, byMeaning...), maps.Keys(q.guesses[0].named))
	slices.Sort(chosen)
	var all []contender
	for _, fact := range slices.Compact(chosen) {
		c := contender{candidate: candidate{fact: fact}}
		s.weighKeywords(&c)
		s.weighSense(&c.evidence, m, q, fact)
		c.evidence.weighIntents(q.guesses, m.senses[fact].centre, fact)
		c.evidence[likeBoard] = mean / seen
		all = append(all, c)
	}
	for i := range all {
		for lead, measure := range leading {
			var next float32
			for j := range all {
				if j != i {
					next = max(next, all[j].evidence[measure])
				}
			}
			all[i].evidence[leads+lead] = all[i].evidence[measure] - next
		}
	}
	return all
}

func (s *search) weighKeywords(c *contender) {
	e, content := &c.evidence, 0
	for i := range s.words {
		credit, _ := s.words[i].credit(c.fact)
		if c.score += credit; s.words[i].Class == words.Content {
			content++
		}
	}
	found := s.signsOf([]candidate{c.candidate}, 0, everyWord)
	for i, sign := range found {
		e[i] = float32(sign)
	}
	e[keywordScore], e[keywordConfidence], e[contentWords] = min(c.score, 3), float32(found.confidence(&signWeights)), float32(math.Log1p(float64(content)))
	if c.score == 0 {
		e[noKeyword] = 1
	}
}

func (s *search) weighSense(e *evidence, m *Meaning, q *sensed, fact int32) {
	sense := &m.senses[fact]
	e[likeWhole], e[likeBest], e[likeAsked] = meaning.Similarity(q.whole, sense.whole), q.best[fact], sense.nearest(q.asked)
	e[likeCentre], e[likeApart] = meaning.Similarity(q.whole, sense.centre), meaning.Similarity(q.apart, sense.apart)
	e[likeKey], e[likeSentence] = nearest(q.asked, sense.keys, e[likeBest]), nearest(q.asked, sense.sentences, e[likeWhole])
	if e[likeKeyList] = e[likeBest]; sense.keyList != nil {
		e[likeKeyList] = meaning.Similarity(q.whole, sense.keyList)
	}
	likes := []float32{e[likeWhole]}
	for _, example := range sense.examples {
		likes = append(likes, meaning.Similarity(q.whole, example))
	}
	slices.Sort(likes)
	likes = likes[max(0, len(likes)-3):]
	for _, like := range likes {
		e[likeExamples] += like / float32(len(likes))
	}
	e[exampleCount] = min(1, float32(len(sense.examples))/8)

	detail := sense.detail()
	for i := range s.words {
		if w := &s.words[i]; w.Class == words.Content && w.asking && !s.credited(i, fact) {
			like := nearest(m.model.Word(w.Text), detail.words, 0)
			e[wordsFar] += float32(s.missWeight(w, true)) * max(0, 0.5-like)
			e[wordsNear] += max(0, like-0.3)
		}
	}
	e[wordsFar], e[wordsNear] = float32(math.Log1p(3*float64(e[wordsFar]))), min(1, e[wordsNear])
	for _, phrasing := range detail.phrasings {
		e[gramsBest] = max(e[gramsBest], phrasing.similarity(q.grams))
	}
	e[gramsAll], e[gramsKnown] = q.grams.similarity(detail.allPhrasings), m.grams.known(q.grams)
}

func (e *evidence) weighIntents(guesses []guess, centre *meaning.Vector, fact int32) {
	best := guesses[0]
	strength := min(1, max(0, (best.similarity-0.35)/0.4))
	e[intentLike], e[intentSure], e[intentFirst] = best.similarity, best.share, best.named[fact]
	for _, confidence := range best.named {
		e[intentAnswered] = max(e[intentAnswered], confidence)
	}
	for _, g := range guesses {
		like := meaning.Similarity(g.centre, centre)
		e[intentNamed] += g.share * g.named[fact]
		e[intentSense] += g.share * like * strength
		e[intentLead] += g.share * (like - g.closest) * strength
		if g.everyday {
			e[intentEveryday] += g.share
		}
	}
	e[intentStrong], e[intentMissed] = e[intentNamed]*strength, (1-e[intentNamed])*strength
	e[intentGap] = max(0, best.similarity-e[likeAsked]) * (1 - e[intentNamed])
}
