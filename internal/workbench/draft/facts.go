package draft

import (
	"cmp"
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
)

// comfortable is how long a fact may grow by taking in the next paragraph: about five lines of a screen.
const comfortable = 360

// longest keeps a fact within what a knowledge file may hold.
const longest = 3000

var yesOrNo = text.Pattern(`(?i)^(yes|no|nope|sure)[.,!;:]`)

// fewestTopics makes a document a FAQ, which has a title block and a sign-off besides its topics.
const fewestTopics = 5

// fromSections makes a fact of each section, or several of a long one.
func fromSections(sections []section, fileName string) []Entry {
	var topics []int
	for i, s := range sections {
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
		own := s.entries(cmp.Or(s.heading, strings.NewReplacer("_", " ", "-", " ").Replace(fileName)))
		isFrame := len(topics) >= fewestTopics && (i < topics[0] || i > topics[len(topics)-1])
		for n := range own {
			own[n].Idle = isFrame
			if isFrame {
				own[n].Remark = "This looks like a title block or a sign-off. If callers need it, remove each #, " +
					"and give it a title and keys."
			}
		}
		entries = append(entries, own...)
	}
	addBodyKeys(entries)
	return entries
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

func (s section) entries(heading string) (entries []Entry) {
	for n, body := range bodies(s.paragraphs) {
		// "Yes." means nothing, or the wrong thing, under another question.
		if n == 0 && strings.HasSuffix(heading, "?") && (len(strings.Fields(body)) < 3 || yesOrNo().MatchString(body)) {
			body = text.Limit(heading, comfortable) + " " + body
		}
		if len(strings.Fields(body)) < 3 {
			continue
		}
		entry := Entry{Fact: facts.Fact{Text: body, Keys: labelKeys(body)}}
		entry.Title, _ = text.Shorten(heading, 60)
		if n == 0 && s.heading != "" {
			entry.Keys = slices.Concat(headingKeys(heading), entry.Keys)
		}
		if n == 0 && (strings.HasSuffix(heading, "?") || len(strings.Fields(heading)) > 3) {
			entry.Questions = []string{text.Limit(heading, comfortable)}
		}
		entries = append(entries, entry)
	}
	return entries
}

func bodies(paragraphs []string) []string {
	var all []string
	for _, paragraph := range paragraphs {
		if !strings.ContainsAny(paragraph[len(paragraph)-1:], ".!?:") {
			paragraph += "."
		}
		pieces := []string{paragraph}
		if len(paragraph) > 2*comfortable {
			pieces = text.Sentences(paragraph)
		}
		for _, piece := range pieces {
			if n := len(all) - 1; n >= 0 && len(all[n])+len(piece) < comfortable {
				all[n] += " " + strings.TrimSpace(piece)
			} else {
				all = append(all, text.Limit(piece, longest))
			}
		}
	}
	return all
}
