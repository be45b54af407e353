package document

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

const longestTitle = 60

var yesOrNo = text.Pattern(`(?i)^(yes|no|nope|sure)[.,!;:]`)

// ban is a heading without which what follows it would say the opposite.
var ban = text.Pattern(`(?i)\b(?:not|never|don['’]?ts?|\w+n['’]t|forbidden|banned|prohibited|disallowed|against)\b`)

// turnsRound reports whether a heading leads up to a list of what is not so. An answer stands without its question,
// unless that asks for such a list.
func turnsRound(heading string) bool {
	isOpen := !strings.HasSuffix(heading, "?") || listQuestion().MatchString(heading)
	return isOpen && ban().MatchString(heading) && !ownTrouble().MatchString(heading)
}

var (
	listQuestion = text.Pattern(`(?i)^(?:what|which)\b`)
	ownTrouble   = text.Pattern(`(?i)^(?:i|my)\b|\b(?:if|when)\b`)
)

// fewestTopics makes a document a FAQ, which has a title block and a sign-off besides its topics.
const fewestTopics = 5

// fromSections makes a fact of each section or key, or several of a long section.
func fromSections(sections []section, fileName string) []Entry {
	nest(sections)
	var topics []int
	uses := map[string]int{}
	for i, s := range sections {
		uses[words.Fold(s.heading)]++
		if s.heading != "" && !s.isTitle && s.paragraphs != nil {
			topics = append(topics, i)
		}
	}
	if len(topics) >= fewestTopics {
		last := topics[len(topics)-1]
		sections = slices.Insert(sections, last+1, sections[last].cutSignOff())
	}
	var entries []Entry
	for i, s := range sections {
		own := s.entries(uses[words.Fold(s.heading)] > 1)
		if len(topics) >= fewestTopics && (i < topics[0] || i > topics[len(topics)-1]) {
			markAsFrame(own)
		}
		// A bulletin is asked for by its file's name.
		if len(entries) == 0 && len(own) > 0 && !own[0].Idle && len(topics) == 0 {
			own[0].Keys = withKeys(own[0].Keys, HeadingKeys(fileName))
		}
		entries = append(append(entries, own...), s.keyEntries(fileName)...)
	}
	addBodyKeys(entries)
	numberPlaces(entries)
	return entries
}

func markAsFrame(entries []Entry) {
	for n := range entries {
		entries[n].Idle = true
		entries[n].Remark = "This looks like a title block or a sign-off. If callers need it, remove each #, " +
			"and give it a title and keys."
	}
}

func numberPlaces(entries []Entry) {
	uses := map[string]int{}
	for i := range entries {
		place := entries[i].Place
		uses[place]++
		entries[i].Place = fmt.Sprint(place, " ", uses[place])
	}
}

// nameWords is a file's name if that is made of words, as in house_rules.txt, and otherwise empty.
func nameWords(name string) string {
	stem, _, _ := strings.Cut(path.Base(name), ".")
	parts := words.Bits(strings.TrimRight(stem, "0123456789"))
	isNoWord := func(part string) bool { return !words.Lookup(part).Real() }
	if slices.ContainsFunc(parts, isNoWord) || len(stem) < 3 || slices.Contains(parts, "index") {
		return ""
	}
	return strings.Join(parts, " ")
}

// signOff is a valediction with or without its name, or what a board adds below a bulletin.
var signOff = text.Pattern(
	`^(?:(?:\p{Lu}\pL*(?: \p{Ll}+){1,3}|Cheers|Regards|Thanks|Yours|Best|Sincerely),(?: -*~? ?\p{Lu}\S*(?: ` +
		`\p{Lu}\S*)?)?|(?:--?|—|~) ?\p{Lu}.{0,40}|\[.*\]|.{0,80}[.!] -- ?\p{Lu}.{0,30}|(?:Thanks|Thank you|Happy` +
		`|Enjoy|Have fun|See you|That's (?:it|all))\b[^\d>]{0,60})$`,
)

func (s *section) cutSignOff() (rest section) {
	n := len(s.paragraphs)
	for n > 1 && signOff().MatchString(s.paragraphs[n-1]) {
		n--
	}
	s.paragraphs, rest.paragraphs = s.paragraphs[:n], s.paragraphs[n:]
	return rest
}

// entries makes the facts of a section's paragraphs. isRepeated says that another section has the same heading.
func (s section) entries(isRepeated bool) (entries []Entry) {
	if hasHole(s.heading) {
		s.paragraphs, s.heading = slices.Insert(slices.Clone(s.paragraphs), 0, s.heading), ""
	}
	paragraphs, leftOut := s.wholeParagraphs()
	for _, body := range Parts(paragraphs) {
		if entries == nil && s.needsHeading(body) || turnsRound(s.heading) {
			body = leadingUp(s.heading) + " " + body
		} else if entries == nil && len(strings.Fields(body)) < 3 {
			continue
		}
		entry := Entry{Fact: facts.Fact{Text: body, Keys: labelKeys(body)}, Place: s.fullHeading()}
		if entries == nil {
			s.name(&entry.Fact, isRepeated)
		} else {
			entry.Title, entry.Continues = entries[0].Title, true
		}
		entries = append(entries, entry)
	}
	if leftOut != nil {
		entries = append(entries, holedEntry(strings.Join(leftOut, " ")))
	}
	return entries
}

// needsHeading reports whether a text such as "Yes." or "Port 23." means nothing, or the wrong thing, by itself.
func (s section) needsHeading(body string) bool {
	isShort := len(strings.Fields(body)) < 3
	if strings.HasSuffix(s.heading, "?") {
		return isShort || yesOrNo().MatchString(body)
	}
	return s.heading != "" && isShort && strings.ContainsAny(body, "0123456789@")
}

func leadingUp(heading string) string {
	heading = text.Limit(heading, comfortable)
	if ending().MatchString(heading) {
		return heading
	}
	return heading + ":"
}

func (s section) wholeParagraphs() (paragraphs, leftOut []string) {
	for i, paragraph := range s.paragraphs {
		kept, holed := withoutHoles(paragraph)
		if strings.HasSuffix(kept, ":") && i+1 < len(s.paragraphs) && hasHole(s.paragraphs[i+1]) {
			sentences := text.Sentences(kept) // the last leads up to the hole
			kept = strings.Join(sentences[:len(sentences)-1], " ")
			holed = append(holed, sentences[len(sentences)-1])
		}
		leftOut = append(leftOut, holed...)
		if kept != "" {
			paragraphs = append(paragraphs, kept)
		}
	}
	return paragraphs, leftOut
}

func holedEntry(said string) Entry {
	return Entry{
		Fact: facts.Fact{Text: text.Limit(said, longestPart)}, Place: "codes", Idle: true,
		Remark: "Left out, as only the board can fill in its codes. " +
			"To use it, write their values in, and remove each #.",
	}
}

// fullHeading has the nearest parents before the heading, as in "NetRunner: Windows".
func (s section) fullHeading() string {
	const mostParents = 2
	near := s.parents[max(0, len(s.parents)-mostParents):]
	return strings.Trim(strings.Join(near, ", ")+": "+s.heading, ": ")
}

var pointingBack = words.NewSet("it its they them")

// needsParent reports whether a heading cannot be understood by itself, as one under a mere category can.
func (s section) needsParent(isRepeated bool) bool {
	const shortQuestion = 6
	if s.parents == nil {
		return false
	}
	own := words.Bits(s.heading)
	isName := func(word string) bool { return !words.Lookup(word).Real() && !slices.Contains(own, word) }
	isUnderName := slices.ContainsFunc(words.Bits(s.parents[len(s.parents)-1]), isName)
	pointsBack := slices.ContainsFunc(own, func(word string) bool { return pointingBack[word] })
	return isRepeated || isUnderName || pointsBack && len(own) <= shortQuestion
}

// name gives a section's first fact its title, keys and examples.
func (s section) name(fact *facts.Fact, isRepeated bool) {
	if s.heading == "" {
		fact.Title, _ = text.Shorten(strings.TrimRight(text.Sentences(fact.Text)[0], ".:"), longestTitle)
		return
	}
	heading := s.heading
	if s.needsParent(isRepeated) {
		heading = s.fullHeading()
	}
	fact.Title, _ = text.Shorten(heading, longestTitle)
	fact.Keys = withKeys(HeadingKeys(heading), fact.Keys)
	if strings.HasSuffix(heading, "?") || len(strings.Fields(heading)) > 3 || heading != s.heading {
		fact.Questions = []string{text.Limit(heading, comfortable)}
	}
	if s.parents == nil {
		return
	}
	fact.Group = asName(s.parents[0])
	if fact.Questions == nil && s.depth < questionDepth {
		fact.Questions = []string{s.fullHeading()}
	}
	parent := s.parents[len(s.parents)-1]
	if isRepeated && !strings.Contains(words.Fold(fact.Text), words.Fold(parent)) { // or it could be told of either
		fact.Text = parent + ", " + strings.TrimRight(text.Limit(s.heading, longestTitle), "?") + ": " + fact.Text
	}
}
