package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Entry is a line, an action or the start of a beat.
type Entry struct{ Speaker, Line, Action, Beat string }

func (e Entry) String() string {
	switch {
	case e.Beat != "":
		return "[BEAT " + e.Beat + "]"
	case e.Action != "":
		return "[" + strings.ToUpper(e.Speaker) + " " + e.Action + "]"
	}
	return e.Speaker + ": " + e.Line
}

// Format writes a transcript piece by piece, so that what was played is on disk however the scene ends.
type Format struct {
	Head  func(*Scene) string
	Entry func(Entry) string
	Foot  func([]Entry) string
}

// Plain is the transcript as a script, with the count of lines by character.
func Plain() Format {
	head := func(s *Scene) string {
		out := fmt.Sprintf("SCENE %s: %s\n", s.Number, s.Name)
		if s.Location != "" {
			out += "Location: " + s.Location + "\n"
		}
		if s.Week != "" {
			out += "Week: " + s.Week + "\n"
		}
		return out + "\n" + strings.Repeat("-", 60) + "\n\n"
	}
	return Format{head, func(e Entry) string { return e.String() + "\n" }, statistics}
}

func statistics(entries []Entry) string {
	lines, total := map[string]int{}, 0
	var names []string
	for _, e := range entries {
		if e.Line == "" {
			continue
		}
		lines[e.Speaker]++
		if lines[e.Speaker] == 1 {
			names = append(names, e.Speaker)
		}
		total++
	}
	slices.SortStableFunc(names, func(a, b string) int { return lines[b] - lines[a] })
	rule := strings.Repeat("=", 60) + "\n"
	out := fmt.Sprintf("\n%sSCENE STATISTICS\n%[1]sTotal lines: %d\n\nLines by character:\n", rule, total)
	for _, name := range names {
		out += fmt.Sprintf("  %s: %d\n", name, lines[name])
	}
	return out + rule
}

// Fountain is the transcript in the screenplay markup of fountain.io.
// Each element is forced, so that no text can pass for another.
func Fountain() Format {
	escape := strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "[[", "[ [").Replace
	head := func(s *Scene) string {
		place := strings.TrimLeft(cmp.Or(s.Location, s.Name), ". ")
		return fmt.Sprintf(
			"Title: %s\n\n# Scene %s: %s\n\n.%s\n", escape(cmp.Or(s.Project, s.Name)), escape(s.Number),
			escape(s.Name), escape(strings.ToUpper(place)),
		)
	}
	entry := func(e Entry) string {
		switch speaker := escape(strings.ToUpper(e.Speaker)); {
		case e.Beat != "":
			return "\n## " + escape(e.Beat) + "\n"
		case e.Action != "":
			return "\n!" + speaker + " " + escape(e.Action) + "\n"
		default:
			return "\n@" + speaker + "\n" + escape(strings.TrimLeft(e.Line, "~#=>!@ ")) + "\n"
		}
	}
	return Format{head, entry, func([]Entry) string { return "" }}
}
