package draft

import (
	"cmp"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
)

// comfortable is how long a fact may grow by taking in the next paragraph: about five lines of a screen.
const comfortable = 360

// longest keeps a fact within what a knowledge file may hold.
const longest = 3000

var yesOrNo = text.Pattern(`(?i)^(yes|no|nope|sure)[.,!;:]`)

// fromSections makes a fact of each section, or several of a long one.
func fromSections(sections []section, fileName string) []Entry {
	var entries []Entry
	for _, s := range sections {
		heading := cmp.Or(s.heading, strings.NewReplacer("_", " ", "-", " ").Replace(fileName))
		for n, body := range bodies(s.paragraphs) {
			// "Yes." means nothing, or the wrong thing, under another question.
			if n == 0 && strings.HasSuffix(heading, "?") && (len(strings.Fields(body)) < 3 || yesOrNo().MatchString(body)) {
				body = text.Limit(heading, comfortable) + " " + body
			}
			if len(strings.Fields(body)) < 3 {
				continue
			}
			entry := Entry{Fact: facts.Fact{Title: text.Limit(heading, 60), Text: body}}
			if n == 0 {
				entry.Keys = headingKeys(heading)
			}
			if n == 0 && strings.HasSuffix(heading, "?") {
				entry.Questions = []string{heading}
			}
			entries = append(entries, entry)
		}
	}
	addBodyKeys(entries)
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
			pieces = strings.SplitAfter(paragraph, ". ")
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
