package scene

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"bbs.example/master/internal/text"
	"bbs.example/master/llm"
	"bbs.example/master/persona"
)

// briefing is a prompt being written.
type briefing struct{ strings.Builder }

func (b *briefing) tell(label, said string) {
	if said != "" {
		fmt.Fprintf(b, "%s: %s\n", label, said)
	}
}

func (b *briefing) tellAll(notes []Note) {
	for _, note := range notes {
		b.tell(note.About, note.Text)
	}
}

// persona holds all that stays the same through a scene, so that a server can cache it.
func (a Actor) persona(cue Cue) *persona.Persona {
	name := a.Character.Name
	var b briefing
	fmt.Fprintf(&b, "You are %s, a character in %s.\n", name, cmp.Or(a.Scene.Project.Title, "a play"))
	b.tellAll(a.Scene.Project.Details)
	b.tell("How the story ends", cue.Ending)
	for _, brief := range cue.Before {
		b.tell("An earlier scene", brief)
	}
	b.WriteString("\n")
	a.tellOfCharacter(&b)
	b.WriteString("\n")
	a.tellOfScene(&b)
	fmt.Fprintf(&b, "\nStay in character. Give only %s's next spoken line: one or two short sentences, in the first "+
		"person. Never speak for anyone else, and never repeat a line. A mood or a brief action may go in parentheses.",
		name)
	return &persona.Persona{
		Name: name, System: b.String(),
		Options: llm.Options{"max_tokens": json.RawMessage("120"), "temperature": json.RawMessage("0.7")},
	}
}

func (a Actor) tellOfCharacter(b *briefing) {
	c, s := a.Character, a.Scene
	b.tell("You are also called", strings.Join(s.Aliases[c.Name], ", "))
	b.tellAll(c.Details)
	for _, note := range c.Relationships {
		if note.About != "" && len(s.mentioned(note.About)) == 0 {
			note.About += ", who is not here"
		}
		b.tell("You and "+cmp.Or(note.About, "others"), note.Text)
	}
	for _, couple := range s.Project.Couples {
		if slices.Contains(s.mentioned(couple), c.Name) {
			b.tell("Your part in the story", couple)
		}
	}
}

func (a Actor) tellOfScene(b *briefing) {
	s := a.Scene
	b.tell("Scene", s.Name)
	b.tell("Week", s.Week)
	b.tell("Place", s.Location)
	b.tell("Situation", joined(s.Context, s.summary()))
	b.tellAll(s.Details)
	for _, note := range s.Status {
		about := strings.ReplaceAll(note.About, "_", " and ")
		concerned := s.mentioned(note.About)
		if len(concerned) == 0 || slices.Contains(concerned, a.Character.Name) {
			b.tell(strings.TrimSpace("In this scene "+about), note.Text)
		}
	}
	b.tell("Your objective", a.objective())
}

func (a Actor) objective() string {
	return joined(a.Scene.Objectives[Slug(a.Character.Name)], a.Scene.Objectives[""])
}

// request ends with what matters most, as a small model heeds little else.
func (a Actor) request(cue Cue) persona.Turn {
	name := a.Character.Name
	var b briefing
	if len(cue.Heard) > 0 {
		b.WriteString("The last lines:\n" + strings.Join(cue.Heard, "\n") + "\n\n")
	} else if !cue.Entering {
		b.WriteString("Nobody has spoken yet. You open the scene.\n")
	}
	others := slices.DeleteFunc(slices.Clone(cue.Present), func(who string) bool { return who == name })
	b.tell("With you", cmp.Or(strings.Join(others, ", "), "nobody"))
	b.tell("What happens now", cue.Beat)
	if cue.Entering {
		b.WriteString("You have just come in.\n")
	}
	if cue.Leaving {
		b.WriteString("You leave after this line.\n")
	}
	if cue.Closing {
		b.WriteString("This is the last line. Bring the scene to a close.\n")
	}
	if len(a.Scene.Beats) == 0 { // beside a beat, a small model blurts its objective out before its time
		b.tell("Your objective", a.objective())
	}
	asked := "What does " + name + " say? Answer in one or two full sentences of everyday speech."
	if cue.Event != "" {
		b.tell("Right now", cue.Event+".")
		asked = strings.TrimSuffix(asked, ".") + ", and make it clear that " + cue.Event + "."
	}
	return persona.Turn{Setting: strings.TrimSpace(b.String()), Text: asked, Enough: enough}
}

// echoed is where a model goes on to write the next request itself.
var echoed = text.Pattern(`(?s)\b(?:With you|What happens now|Right now|Your objective|The last lines):.*`)

// enough stops a model that makes a speech, at the end of a sentence.
func enough(soFar string) string {
	const mostWords = 20
	finished := soFar[:strings.LastIndexAny(soFar, ".!?")+1]
	isEnded := strings.HasPrefix(soFar[len(finished):], " ") && !strings.HasSuffix(finished, "..")
	if len(strings.Fields(finished)) < mostWords || !isEnded {
		return ""
	}
	return finished
}
