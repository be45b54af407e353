package validate

import (
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// Judgement is what may be made of a reply.
type Judgement struct {
	Problems []Problem
	// Text may be shown: the reply, with what it left out if that is all that is wrong, and without its ventures.
	// It is empty for a rejected reply.
	Text string
	// Voice is what stands before and after the statements of a proved reply.
	Voice Voice
	// HasVerdict says that the reply has a Yes or No, which binds it to its question.
	HasVerdict bool
	// Bids says that its voice has an unlisted command, such as "pick up the phone",
	// which a caller could take for a step.
	Bids bool
	// Impersonal says that nothing of the caller's own can be in the reply, so that others may see it.
	Impersonal bool
}

// Voice is the part of a reply that claims nothing.
type Voice struct {
	Opener  string `json:"opener,omitempty"`
	SignOff string `json:"sign_off,omitempty"`
}

// Round puts the voice round some sentences.
func (v Voice) Round(sentences string) string {
	if strings.HasSuffix(v.Opener, ",") {
		v.Opener = strings.TrimSuffix(v.Opener, ",") + "."
	}
	return joinSentences(v.Opener, sentences, v.SignOff)
}

// Judge is Check for a reply that is to be shown. One that only leaves something out gets it added.
// Unless it is free, it loses each remark that is not sure to say nothing.
func Judge(in Input) Judgement {
	c := newChecker(in)
	j := Judgement{Problems: c.check()}
	if !onlyOmissions(j.Problems) {
		return j
	}
	j.Text, j.Impersonal = in.Reply, c.isImpersonal()
	j.HasVerdict = slices.ContainsFunc(c.proof().asides, func(a aside) bool {
		return verdictOf(read(a.text).terms) != words.Toneless
	})
	j.Bids = slices.ContainsFunc(c.proof().asides, c.bids)
	if onlyOmissions(c.closeProblems()) {
		j.Voice = c.voice()
		var ventures []string
		if !in.Free {
			ventures = c.ventures()
		}
		if ventures != nil {
			j.Voice, j.Bids = j.Voice.without(ventures), false
		}
		if marked := c.prudent(); ventures != nil || c.endsEarly() || !slices.Equal(marked, c.told()) {
			j.Text = j.Voice.Round(c.tell(marked))
		}
		return j
	}
	for _, p := range j.Problems {
		j.Text = joinSentences(j.Text, p.Text)
	}
	return j
}

func onlyOmissions(problems []Problem) bool {
	return !slices.ContainsFunc(problems, func(p Problem) bool { return p.Rule != Omission })
}

// prudent marks what is shown of a proved reply. The part that was asked for may be one that no word points to,
// so the code's own choice is added to what the reply owes.
func (c *checker) prudent() []bool {
	marked := c.told()
	for i, needed := range c.needed() {
		marked[i] = marked[i] || needed
	}
	return c.owed(marked)
}

func (c *checker) endsEarly() bool {
	return slices.ContainsFunc(c.proof().statements, func(s statement) bool { return s.untold > 0 })
}

// voice is the whole sentences of a proved reply before its first statement and after its last.
func (c *checker) voice() (v Voice) {
	p := c.proof()
	if len(p.statements) == 0 {
		return v
	}
	first, end := p.statements[0].from, p.statements[len(p.statements)-1].to
	if first > 0 {
		v.Opener = strings.TrimRight(c.in.Reply[:p.atoms[first].start], ` "'[(-—–;`)
	}
	for p.pauseAt(end) < fullStop {
		end++
	}
	if end < len(p.atoms) {
		v.SignOff = c.in.Reply[p.atoms[end].start:]
	}
	return v
}

// isImpersonal holds if the question has no words but the fact's own,
// or else if the reply has none but the fact's and stock ones.
func (c *checker) isImpersonal() bool {
	isCallers := func(t term) bool { return t.Class == words.Content && !c.known.covers(t) && !c.names.has(t) }
	if !slices.ContainsFunc(c.question.terms, isCallers) {
		return true
	}
	callers := vocabularyOf(
		slices.DeleteFunc(slices.Clone(c.question.terms), func(t term) bool { return !isCallers(t) }),
	)
	return !slices.ContainsFunc(c.proof().asides, func(a aside) bool {
		r := c.remarkOf(a)
		isStock := c.isOwnVoice(a.text) || isCourtesy(r.clause) || !slices.ContainsFunc(r.content, isCallers)
		return !isStock || !c.isOwnVoice(a.text) && slices.ContainsFunc(r.clause, callers.has)
	})
}

// Answers reports whether a free reply to some other question tells all that this one asks of the facts.
func Answers(in Input) bool {
	c := newChecker(in)
	said := vocabularyOf(c.reply.terms)
	isUntold := func(s sentence) bool { return 2*telling(s.terms).count(said.covers) < len(telling(s.terms)) }
	if !slices.ContainsFunc(c.sentences(), isUntold) {
		return true
	}
	isLacking := func(t term) bool { return !said.covers(t) && (c.known.covers(t) || !c.names.has(t)) }
	return !slices.ContainsFunc(c.asked(), isLacking) && c.wanted()&^facts.Supplies(in.Reply) == 0
}

// Needed gives the sentences that the code tells for a question when the choice is its own. It reads no reply.
func Needed(in Input) string {
	c := newChecker(in)
	if len(c.sentences()) == 0 {
		return in.Facts[0].Text
	}
	return c.tell(c.needed())
}

// Progress is the state of a reply that is still being written.
type Progress struct {
	// Problems are those that no further words can mend.
	Problems []Problem
	// Opener is set, with Begun, once the reply has gone on to a sentence of the facts, which the code can finish.
	Opener string
	Begun  bool
}

// CheckSoFar judges the finished sentences of an unfinished reply, so that the model can be stopped early.
func CheckSoFar(in Input) Progress {
	if len(in.Reply) > MaxReply {
		return Progress{Problems: Check(in)}
	}
	c := newChecker(in)
	atoms, _ := atomsOf(in.Reply)
	if at := c.begins(atoms); at >= 0 && !in.Free {
		return Progress{Opener: strings.TrimSpace(in.Reply[:atoms[at].start]), Begun: true}
	}
	finished := text.Sentences(in.Reply)
	in.Reply = strings.Join(finished[:len(finished)-1], " ")
	mendable := []Rule{Anchor, Cut, Length, Omission, YesOrNo, Condition}
	return Progress{
		Problems: slices.DeleteFunc(Check(in), func(p Problem) bool { return slices.Contains(mendable, p.Rule) }),
	}
}

// begins finds the first clause that opens with the first words of a sentence of the facts, or gives -1.
func (c *checker) begins(atoms []atom) int {
	const enough = 3
	for at := range len(atoms) - enough + 1 {
		opens := func(s sentence) bool {
			return len(s.atoms) >= enough &&
				slices.EqualFunc(s.atoms[:enough], atoms[at:at+enough], func(a, b atom) bool {
					return a.text == b.text
				})
		}
		if atoms[at].pause != noPause && slices.ContainsFunc(c.sentences(), opens) {
			return at
		}
	}
	return -1
}

// GivesOrders reports whether a question tells the model what to say or be. It is then not worth asking one.
func GivesOrders(question string) bool { return newChecker(Input{Question: question}).isOrdered() }

// OpenerOf gives the sentences that a reply opens with, as far as they are voice that would suit any fact.
func OpenerOf(in Input) (opener string) {
	c := newChecker(in)
	for _, sentence := range text.Sentences(in.Reply) {
		for _, clause := range read(sentence).clauses {
			said := sentence[clause[0].start:clause[len(clause)-1].end]
			if c.claimOf(aside{text: said}) != "" || verdictOf(clause) != words.Toneless {
				return opener
			}
		}
		opener = joinSentences(opener, sentence)
	}
	return opener
}
