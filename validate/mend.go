package validate

import (
	"slices"
	"strings"

	"bbs.example/master/internal/words"
)

// Judgement is what may be made of a reply.
type Judgement struct {
	Problems []Problem
	// Text may be shown: the reply, with what it left out if that is all that is wrong. It is empty for a rejected reply.
	Text string
	// Voice is what stands before and after the statements of a proved reply.
	Voice Voice
	// General says that the reply has no Yes or No, and no word of the caller's own, so that it can serve other callers.
	General bool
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
func Judge(in Input) Judgement {
	c := newChecker(in)
	j := Judgement{Problems: c.check()}
	if slices.ContainsFunc(j.Problems, func(p Problem) bool { return p.Rule != Omission }) {
		return j
	}
	j.Text, j.General = in.Reply, c.isGeneral()
	if !slices.ContainsFunc(c.apply(closeChecks), func(p Problem) bool { return p.Rule != Omission }) {
		j.Voice = c.voice()
		if marked := c.prudent(); len(c.problems) > 0 || !slices.Equal(marked, c.told()) || c.endsEarly() {
			j.Text = j.Voice.Round(c.tell(marked))
		}
		return j
	}
	for _, p := range j.Problems {
		j.Text = joinSentences(j.Text, p.Text)
	}
	return j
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

func (c *checker) isGeneral() bool {
	callers := vocabularyOf(c.question.terms)
	tones := tonesOf(c.reply.terms)
	for i, t := range c.reply.terms {
		if t.Class == words.Content && tones[i] == words.Toneless && callers.has(t) && !c.known.has(t) && !c.names.has(t) {
			return false
		}
	}
	return !slices.ContainsFunc(c.proof().asides, func(a aside) bool { return verdictOf(read(a.text).terms) != words.Toneless })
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
	finished := splitSentences(in.Reply)
	in.Reply = strings.Join(finished[:len(finished)-1], " ")
	mendable := []Rule{Anchor, Cut, Length, Omission, YesOrNo, Condition}
	return Progress{Problems: slices.DeleteFunc(Check(in), func(p Problem) bool { return slices.Contains(mendable, p.Rule) })}
}

// begins finds the first clause that opens with the first words of a sentence of the facts, or gives -1.
func (c *checker) begins(atoms []atom) int {
	const enough = 3
	for at := range len(atoms) - enough + 1 {
		opens := func(s sentence) bool {
			return len(s.atoms) >= enough && slices.EqualFunc(s.atoms[:enough], atoms[at:at+enough], func(a, b atom) bool { return a.text == b.text })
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
	for _, text := range splitSentences(in.Reply) {
		for _, clause := range read(text).clauses {
			said := text[clause[0].start:clause[len(clause)-1].end]
			if c.claimOf(aside{text: said}) != "" || verdictOf(clause) != words.Toneless {
				return opener
			}
		}
		opener = joinSentences(opener, text)
	}
	return opener
}
