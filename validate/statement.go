package validate

import (
	"slices"
	"strconv"

	"bbs.example/master/internal/text/words"
)

// statement is a stretch of a reply that is a sentence of the facts.
type statement struct {
	sentence int
	from, to int // in the reply's atoms
	untold   int // how many atoms of the sentence it leaves off, after a colon or semicolon
}

// proof is a reply cut into the facts' sentences and what stands round them.
type proof struct {
	atoms      []atom
	closing    pause
	statements []statement
	asides     []aside
}

// aside is a clause of a reply that is no part of a statement.
type aside struct {
	text     string
	attached bool // it is in the same sentence as a statement
	opens    bool // it comes before every statement
	asks     bool // its sentence is a question
}

func (p *proof) pauseAt(i int) pause {
	if i == len(p.atoms) {
		return max(p.closing, fullStop)
	}
	return p.atoms[i].pause
}

// joiners may stand before a statement. "So" and "or" may not, as they say how two statements bear on each other.
var joiners = [][]string{
	nil, {"and"}, {"but"}, {"and", "also"}, {"also"}, {"plus"}, {"note", "that"}, {"remember", "that"}, {"then"},
	{"and", "then"},
}

func (c *checker) prove() *proof {
	p := &proof{}
	p.atoms, p.closing = atomsOf(c.in.Reply)
	var wordings [][][]atom
	for i := range c.sentences() {
		wordings = append(wordings, c.sentences()[i].wordings())
	}
	for at := 0; at < len(p.atoms); {
		if found, ok := c.statementAt(p, at, wordings); ok {
			p.statements, at = append(p.statements, found), found.to
			continue
		}
		end := at + 1
		if p.numbersStep(at) {
			if _, ok := c.statementAt(p, end, wordings); ok {
				at = end
				continue
			}
		}
		for p.pauseAt(end) == noPause {
			end++
		}
		p.asides = append(p.asides, aside{
			text: c.in.Reply[p.atoms[at].start:p.atoms[end-1].end], opens: len(p.statements) == 0,
		})
		c.place(p, &p.asides[len(p.asides)-1], at, end, wordings)
		at = end
	}
	return p
}

// numbersStep reports whether an atom is the "2." before the second statement of a list.
func (p *proof) numbersStep(at int) bool {
	return p.atoms[at].pause >= halfStop && p.pauseAt(at+1) == fullStop &&
		p.atoms[at].text == strconv.Itoa(len(p.statements)+1)
}

// place looks along an aside's sentence.
func (c *checker) place(p *proof, a *aside, from, to int, wordings [][][]atom) {
	for p.pauseAt(from) < fullStop {
		from--
	}
	a.attached = len(p.statements) > 0 && p.statements[len(p.statements)-1].to > from
	for ; p.pauseAt(to) < fullStop; to++ {
		if p.pauseAt(to) != noPause && !a.attached {
			_, a.attached = c.statementAt(p, to, wordings)
		}
	}
	a.asks = p.pauseAt(to) == questionMark
}

// statementAt finds the longest statement that begins at an atom of the reply.
func (c *checker) statementAt(p *proof, at int, wordings [][][]atom) (best statement, found bool) {
	for _, joiner := range joiners {
		start := at + len(joiner)
		if start >= len(p.atoms) ||
			!slices.EqualFunc(joiner, p.atoms[at:start], func(word string, a atom) bool { return word == a.text }) {
			continue
		}
		for i := range wordings {
			if slices.Contains(joiner, "then") && !c.sentences()[i].follows {
				continue
			}
			for n, wording := range wordings[i] {
				to, untold := p.follow(start, wording)
				if to > best.to && (untold == 0 || n == 0) {
					best, found = statement{i, at, to, untold}, true
				}
			}
		}
	}
	return best, found
}

// follow walks a wording along the reply.
// It returns where the reply last could end it, or 0, and how much is left of it there.
func (p *proof) follow(at int, wording []atom) (to, untold int) {
	for i := 0; ; {
		if mayEndAt(wording, i) && p.endsStatement(at) {
			to, untold = at, len(wording)-i
		}
		if i == len(wording) || at == len(p.atoms) {
			return to, untold
		}
		said, want := p.atoms[at], wording[i]
		switch address := p.addressAt(at); {
		case want.isSaidBy(said) && (i == 0 || pausesAgree(said, want, wording[i-1])):
			at, i = at+1, i+1
		case i == 0:
			return 0, 0
		case want.text == "and" && want.pause == comma && said.pause >= halfStop &&
			i+1 < len(wording) && said.text == wording[i+1].text: // cut in two
			at, i = at+1, i+2
		case want.pause == halfStop && said.text == "and":
			at++
		case want.pause != noPause && address > 0:
			at += address
		default:
			return to, untold
		}
	}
}

var (
	clauseJoiners = words.NewSet("and but so then")
	relatives     = words.NewSet("who which that")
)

// pausesAgree refuses a pause that changes a sentence: "Calls are free. On weekends.", or "No, registration is needed."
func pausesAgree(said, want, before atom) bool {
	switch {
	case said.pause == questionMark:
		return want.pause == questionMark
	case said.pause >= halfStop:
		return want.pause >= halfStop || want.pause == comma && (clauseJoiners[want.text] || said.pause == halfStop)
	}
	if said.pause == want.pause {
		return true
	}
	mayBeAdded := clauseJoiners[want.text] || movable[want.text] || want.text == "or" || sequenceWords[before.text]
	return !relatives[want.text] && !negators[before.text] && !limits[before.text] &&
		(said.pause == noPause || want.pause != noPause || mayBeAdded)
}

// mayEndAt reports whether a wording is a whole statement when cut before atom i.
func mayEndAt(wording []atom, i int) bool {
	const shortest = 4
	return i == len(wording) || i >= shortest && wording[i].pause == halfStop && !words.IsFunction(wording[i-1].text)
}

// endsStatement reports whether the reply pauses at an atom, and has not made a question of what came before.
func (p *proof) endsStatement(at int) bool {
	if p.pauseAt(at) == noPause {
		return p.atoms[at].text == "and"
	}
	return p.pauseAt(at+p.addressAt(at)) != questionMark
}

// addressAt measures a form of address, set off by a comma, such as "my old friend".
func (p *proof) addressAt(at int) (length int) {
	const longest = 3
	if at == len(p.atoms) || p.atoms[at].pause != comma {
		return 0
	}
	var said []words.Word
	for length = 1; length <= longest; length++ {
		said = append(said, words.New(p.atoms[at+length-1].text))
		if p.pauseAt(at+length) == noPause {
			continue
		}
		if isAddress(said) {
			return length
		}
		break
	}
	return 0
}

func isAddress(said []words.Word) bool {
	tones := words.Tones(said)
	for i, w := range said[:len(said)-1] {
		if tones[i] != words.Pleasant && tones[i] != words.Address && !firstPerson[w.Text] {
			return false
		}
	}
	return tones[len(said)-1] == words.Address
}

// unproven fails a reply with no statement, and one that tells a sentence twice.
func (c *checker) unproven() {
	p := c.proof()
	if len(p.statements) == 0 && len(c.problems) == 0 {
		c.fail(Anchor, c.in.Reply)
	}
	for i, s := range p.statements {
		if slices.ContainsFunc(p.statements[:i], func(earlier statement) bool {
			return earlier.sentence == s.sentence
		}) {
			c.fail(Echo, c.quoteStatement(s))
		}
	}
}

// misplaced fails steps out of their order, and a sentence whose "it" now points at another than its own.
func (c *checker) misplaced() {
	all := c.proof().statements
	for i, s := range all {
		own := &c.sentences()[s.sentence]
		before := slices.IndexFunc(all, func(other statement) bool { return other.sentence == s.sentence-1 })
		comesEarly := slices.ContainsFunc(all[i:], func(later statement) bool {
			other := &c.sentences()[later.sentence]
			return later.sentence < s.sentence && other.fact == own.fact && (own.leans || own.isStep && other.isStep)
		})
		if comesEarly || own.leans && i > 0 && before != i-1 {
			c.fail(Order, c.quoteStatement(s))
		}
	}
}

func (c *checker) quoteStatement(s statement) string {
	atoms := c.proof().atoms
	return c.in.Reply[atoms[s.from].start:atoms[s.to-1].end]
}
