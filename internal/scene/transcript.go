package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Entry is a line, an action or the start of a beat.
type Entry struct {
	Speaker string `json:"speaker,omitempty"`
	Line    string `json:"line,omitempty"`
	Emotion string `json:"emotion,omitempty"`
	Action  string `json:"action,omitempty"`
	Beat    string `json:"beat,omitempty"`
	Event   string `json:"event,omitempty"` // the part of the beat that a line was to bring about
}

func (e Entry) String() string {
	switch {
	case e.Beat != "":
		return "[BEAT " + e.Beat + "]"
	case e.Action != "":
		return "[" + strings.ToUpper(e.Speaker) + " " + e.Action + "]"
	}
	return e.Speaker + ": " + e.Speech()
}

// Speech is a line, after how it is said.
func (e Entry) Speech() string {
	if e.Emotion == "" {
		return e.Line
	}
	return "(" + e.Emotion + ") " + e.Line
}

// Format writes a script piece by piece, so that what was played is on disk however the run ends.
type Format struct {
	Head  func(s *Scene, isFirst bool) string
	Entry func(Entry) string
	Foot  func([]Take) string
}

// Plain is the script as text, with the counts of lines.
func Plain() Format {
	head := func(s *Scene, isFirst bool) (out string) {
		if !isFirst {
			out = "\n\n"
		}
		out += fmt.Sprintf("SCENE %s: %s\n", s.Number, s.Name)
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

// count gives each speaker's lines, as "Ann: 3", with the most first.
func count(takes ...Take) (bySpeaker []string, total int) {
	lines := map[string]int{}
	var names []string
	for _, take := range takes {
		for _, e := range take.Entries {
			if e.Line == "" {
				continue
			}
			lines[e.Speaker]++
			if lines[e.Speaker] == 1 {
				names = append(names, e.Speaker)
			}
			total++
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return lines[b] - lines[a] })
	for _, name := range names {
		bySpeaker = append(bySpeaker, fmt.Sprintf("%s: %d", name, lines[name]))
	}
	return bySpeaker, total
}

func statistics(takes []Take) string {
	rule := strings.Repeat("=", 60) + "\n"
	bySpeaker, total := count(takes...)
	var out strings.Builder
	fmt.Fprintf(&out, "\n%sSCENE STATISTICS\n%[1]sTotal lines: %d\n\nLines by character:\n", rule, total)
	for _, line := range bySpeaker {
		out.WriteString("  " + line + "\n")
	}
	if len(takes) > 1 {
		out.WriteString("\nLines by scene:\n")
		for _, take := range takes {
			bySpeaker, total := count(take)
			each := strings.Join(bySpeaker, ", ")
			fmt.Fprintf(&out, "  %s. %s: %d (%s)\n", take.Scene.Number, take.Scene.Name, total, each)
		}
	}
	return out.String() + rule
}

// Fountain is the script in the screenplay markup of fountain.io.
// Each element is forced, so that no text can pass for another.
func Fountain() Format {
	escape := strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "[[", "[ [").Replace
	head := func(s *Scene, isFirst bool) (out string) {
		if isFirst {
			out = "Title: " + escape(cmp.Or(s.Project.Title, s.Name)) + "\n"
		}
		place := strings.ToUpper(strings.TrimLeft(cmp.Or(s.Location, s.Name), ". "))
		return out + fmt.Sprintf("\n# Scene %s: %s\n\n.%s\n", escape(s.Number), escape(s.Name), escape(place))
	}
	entry := func(e Entry) string {
		speaker := escape(strings.ToUpper(e.Speaker))
		switch {
		case e.Beat != "":
			return "\n## " + escape(e.Beat) + "\n"
		case e.Action != "":
			return "\n!" + speaker + " " + escape(e.Action) + "\n"
		case e.Emotion != "":
			speaker += "\n(" + escape(e.Emotion) + ")"
		}
		return "\n@" + speaker + "\n" + escape(strings.TrimLeft(e.Line, "~#=>!@ ")) + "\n"
	}
	foot := func(takes []Take) string {
		if len(takes) == 1 {
			return ""
		}
		return "\n/*" + strings.ReplaceAll(statistics(takes), "*", "") + "*/\n" // a comment, which is not printed
	}
	return Format{head, entry, foot}
}
