package followup

import (
	"slices"
	"strings"

	"bbs.example/master/internal/engine/network"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// line is a caller's line, as far as it leans on what came before.
type line struct {
	words []words.Word
	// topic has the words that a fact must have something to say about.
	topic []words.Word
	need  *need // nil unless it asks for a kind of thing, such as a time

	pointsBack bool // "where is that?"
	swaps      bool // "what about files?"
	undoes     bool // "can I turn it off?"
	wantsMore  bool // "go on"
	wantsNext  bool // "and then?"
}

var (
	preamble = text.Pattern(
		`^(?:(?:ok|okay|so|oh|ah|right|well|cool|great|nice|thanks|thank you|wait|sorry|hm+|um|now|also|but|please) )+`,
	)
	more = text.Pattern(
		`^(?:and )?(?:(?:(?:can|could) you )?(?:tell|show|give) me |is there |any |i (?:want|need) )?` +
			`(?:(?:some |a bit )?more(?: info| information| details?)?|go on|continue|keep going|carry on|elaborate` +
			`|details|(?:anything|what) else)` +
			`(?: (?:about|on) (?:it|that|this|them|those))?(?: please)?$|^and$`,
	)
	next = text.Pattern(
		`^(?:and )?(?:then(?: what)?|(?:now )?what(?: is| comes| happens)? (?:next|then|now|after that)|now what` +
			`|what|next(?: step)?` +
			`|after that|(?:then )?what do i do(?: next| then| now| after that)?|then what (?:do i do|happens))$`,
	)
	swap = text.Pattern(
		`^(?:and )?(?:(?:what|how) about|(?:the )?same (?:thing |question )?(?:for|with|but)|just|only|or) `,
	)
	fragment = text.Pattern(`^(?:and|for|to|on|in|by|with|from|via|over|at) `)
	clause   = text.Pattern(`^(?:and )?(?:(?:for|to|on|in|by|with|from|at) )?` +
		`(?:how|what|which|where|when|who|why|is|are|do|does|did|can|could|will|would|should|may|i|any)\b`)
	undoing = text.Pattern(
		`\b(?:undo|revert|reverse|rid|cancel|stop|disable|other way|opposite|(?:it|that|them) (?:back|off)|back to)\b`,
	)
	// emptyIt points at nothing: "is it possible to", "how long does it take to".
	emptyIt = text.Pattern(
		`\bit (?:is )?(?:\w+ )?(?:possible|ok|okay|free|hard|easy|allowed|safe|alright` +
			`|take|takes|cost|mean|matter|worth)(?: \w+){0,2} (?:to|if|that|when|for) \w+` +
			`|\bit (?:says|keeps|said|true|that)\b` +
			`|\b(?:got|get) it (?:\w+ )?(?:how|where|what|can)\b`,
	)

	pronouns   = words.NewSet("it its they them their he him she her mine one ones")
	pointers   = words.NewSet("that this those these")
	connectors = words.StemSet(`afterwards afterward later first last next rest hold fit long big large time tell press
		type happen do next left old new`)
)

func readLine(all []words.Word) line {
	said := preamble().ReplaceAllString(words.Join(all), "")
	l := line{words: all[len(all)-len(strings.Fields(said)):], need: needOf(said)}
	l.wantsMore, l.wantsNext = more().MatchString(said), next().MatchString(said)
	l.swaps = swap().MatchString(said) || fragment().MatchString(said) && !clause().MatchString(said)
	l.undoes = undoing().MatchString(said)
	l.pointsBack = !emptyIt().MatchString(said) && pointsBack(l.words)
	unsaid := said
	if l.need != nil {
		unsaid = l.need.asked().ReplaceAllString(said, "")
	}
	if l.undoes {
		unsaid = undoing().ReplaceAllString(strings.NewReplacer("turn ", "", "switch ", "").Replace(unsaid), "")
	}
	left := strings.Fields(unsaid)
	for _, word := range l.words {
		isIdle := connectors[word.Stem] && !l.swaps
		if word.Class == words.Content && !isIdle && slices.Contains(left, word.Text) {
			l.topic = append(l.topic, word)
		}
	}
	return l
}

// pointsBack reports whether a word such as "it" comes before anything that it could mean in the line itself.
func pointsBack(all []words.Word) bool {
	for i, word := range all {
		isLast := i+1 == len(all)
		switch {
		case pronouns[word.Text]:
			return word.Text != "one" || isLast || !all[i+1].Class.Telling()
		case word.Text == "that" && !isLast && i > 0 && isAntecedent(all, i-1):
			return false
		case pointers[word.Text] && (isLast || word.Text != "this" && !isNoun(all, i+1)):
			return true
		case word.Text == "there" && isLast && i > 1 && !words.IsAuxiliary(all[i-1].Text) &&
			!slices.ContainsFunc(all, isBeing):
			return true
		case word.Class == words.Content && isNoun(all, i) && !connectors[word.Stem] && !isAskedFor(all, i):
			return false
		}
	}
	return false
}

// isAntecedent tells the "member" of "a member that keeps paging me".
func isAntecedent(all []words.Word, i int) bool {
	said := all[i].Text
	return isNoun(all, i) && !isAskedFor(all, i) || strings.HasPrefix(said, "some") || strings.HasPrefix(said, "any") ||
		i > 0 && all[i-1].Text == "a"
}

func (l line) mayStandAlone() bool {
	return len(l.topic) > 0 && !l.pointsBack && !l.swaps && !l.undoes && l.need == nil
}

func isPronoun(word words.Word) bool {
	return pronouns[word.Text] || pointers[word.Text] || word.Text == "there"
}

var sequels = words.NewSet("too also instead again back else other another afterwards after later first then " +
	"same still")

func isSequel(word words.Word) bool { return sequels[word.Text] }

func (l line) opensWith(is func(word string) bool) bool {
	return len(l.words) > 0 && is(l.words[0].Text)
}

func (l line) endsWith(is func(words.Word) bool) bool {
	return len(l.words) > 0 && is(l.words[len(l.words)-1])
}

// count stops at a few.
func (l line) count(is func(words.Word) bool) (n float32) {
	const few = 4
	for _, word := range l.words {
		n += network.OneIf(is(word))
	}
	return min(n, few)
}

// nouns counts the things that the line names itself.
func (l line) nouns() (n int) {
	for i := range l.words {
		if isNoun(l.words, i) && !isAskedFor(l.words, i) {
			n++
		}
	}
	return n
}

// with is the line with a subject in place of its first pronoun, or else at its end.
func (l line) with(subject string) string {
	at := slices.IndexFunc(l.words, func(word words.Word) bool { return pronouns[word.Text] || pointers[word.Text] })
	if at < 0 {
		return words.Join(l.words) + " " + subject
	}
	return strings.TrimSpace(words.Join(l.words[:at]) + " " + subject + " " + words.Join(l.words[at+1:]))
}

func isBeing(word words.Word) bool { return word.Text == "is" || word.Text == "are" }

var beforeVerbs = words.NewSet("i we you to not it that they can do does will")

// isNoun goes by the word before, for the many words that can be a verb too.
func isNoun(all []words.Word, i int) bool {
	part := words.Lookup(all[i].Text).Part
	if !all[i].Class.Telling() || !part.NamesThing() {
		return false
	}
	return i > 0 && !beforeVerbs[all[i-1].Text] || part == words.Noun && i == 0
}

// isAskedFor tells the "rooms" of "how many rooms has it?" and the "limit" of "is there a limit on it?".
func isAskedFor(all []words.Word, i int) bool {
	before := words.Join(all[max(0, i-3):i])
	return slices.ContainsFunc(
		[]string{"how many", "which", "what", "a", "an", "any", "a time", "a size"},
		func(opening string) bool {
			return before == opening || strings.HasSuffix(before, " "+opening)
		},
	)
}
