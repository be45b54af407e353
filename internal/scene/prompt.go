package scene

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"bbs.example/master/llm"
	"bbs.example/master/persona"
)

// persona holds all that stays the same through a scene, so that a server can cache it.
func (a Actor) persona() *persona.Persona {
	c, s := a.Character, a.Scene
	var out strings.Builder
	tell := func(label, said string) {
		if said != "" {
			fmt.Fprintf(&out, "%s: %s\n", label, said)
		}
	}
	fmt.Fprintf(&out, "You are %s, a character in %s.\n", c.Name, cmp.Or(s.Project, "a play"))
	tell("Age", c.Age)
	tell("Role", c.Role)
	tell("Personality", c.Personality)
	tell("Background", c.Background)
	tell("How you speak", c.Voice)
	tell("Your arc", c.Arc)
	tell("Your goals", strings.Join(c.Goals, "; "))
	for _, note := range c.Relationships {
		tell("You and "+cmp.Or(note.About, "others"), note.Text)
	}
	for _, note := range s.Status {
		about := "_" + Slug(note.About) + "_"
		if strings.Contains(about, "_"+Slug(c.Name)+"_") || named(note.About, "", s.Cast) == "" {
			tell(strings.TrimSpace("In this scene "+strings.ReplaceAll(note.About, "_", " and ")), note.Text)
		}
	}
	tell("\nScene", s.Name)
	tell("Place", s.Location)
	tell(
		"With you",
		strings.Join(slices.DeleteFunc(slices.Clone(s.Cast), func(name string) bool { return name == c.Name }), ", "),
	)
	tell("Situation", s.Context)
	tell("Tone", s.Tone)
	tell("Moments to work towards", strings.Join(s.KeyMoments, "; "))
	tell("Your objective", strings.TrimSpace(s.Objectives[Slug(c.Name)]+" "+s.Objectives[""]))
	fmt.Fprintf(
		&out,
		"\nStay in character. Give only %s's next spoken line: one or two short sentences, in the first person. "+
			"Never speak for anyone else, and never repeat a line. A brief action may go in parentheses.",
		c.Name,
	)
	return &persona.Persona{
		Name: c.Name, System: out.String(),
		Options: llm.Options{"max_tokens": json.RawMessage("120"), "temperature": json.RawMessage("0.8")},
	}
}

func (p *performance) request(cue Cue) persona.Turn {
	lines := []string{"Nobody has spoken yet. You open the scene."}
	if len(p.recent) > 0 {
		lines = slices.Concat([]string{"The last lines:"}, p.recent)
	}
	if cue.Beat != "" {
		lines = append(lines, "\nWhat happens now: "+cue.Beat)
	}
	if cue.Closing {
		lines = append(lines, "This is the last line. Bring the scene to a close.")
	}
	return persona.Turn{Setting: strings.Join(lines, "\n"), Text: "What does " + p.Character.Name + " say?"}
}
