package scene

import (
	"cmp"
	"strings"

	"bbs.example/master/internal/text"
)

var label = text.Pattern(`^[* ]*([^:*]{1,60}?)\** *(?::| [-–] |--|—)\**(.*)`)

// owner finds whose a line is, if it opens with one of the cast as a label.
func (s *Scene) owner(line string) (who, what string) {
	if parts := label().FindStringSubmatch(line); parts != nil && s.Billing(parts[1]) != "" {
		return parts[1], parts[2]
	}
	return "", line
}

// setApart makes a paragraph of each line that is labelled with its owner.
func (s *Scene) setApart(section string) string {
	var apart strings.Builder
	for line := range strings.Lines(section) {
		if who, _ := s.owner(line); who != "" && (strings.HasPrefix(line, "*") || strings.HasPrefix(line, who+":")) {
			apart.WriteString("\n")
		}
		apart.WriteString(line)
	}
	return apart.String()
}

// assign gives an objective to the character that it is written under or opens with, and any other to all.
func (s *Scene) assign(objectives []Note) {
	own := map[string][]string{}
	for _, note := range objectives {
		if note.About == "" {
			note.About, note.Text = s.owner(note.Text)
		}
		who := cmp.Or(s.Billing(note.About), s.billed(note.About))
		if s.Billing(who) == "" && note.About != "" {
			s.warn("%q is not in the cast, so everyone gets that objective", note.About)
			who, note.Text = "", note.About+": "+note.Text
		}
		own[Slug(who)] = append(own[Slug(who)], note.Text)
	}
	for who, parts := range own {
		s.Objectives[who] = text.Line(strings.Join(parts, " "))
	}
}
