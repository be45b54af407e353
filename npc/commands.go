package npc

import (
	"fmt"
	"slices"
	"strings"

	"bbs.example/master/internal/text"
)

// Rank is what a player may do. The zero value is no staff.
type Rank int

// A GameMaster may see and set personas, and an Administrator may also use [AIChat.
const (
	GameMaster Rank = iota + 1
	Administrator
)

// Command obeys a staff command such as "[SetPersona You brew ale." and returns what to tell whoever gave it.
// target is the NPC that they point at, or nil. For any other line, or one above their rank, it does nothing and
// reports false, so that a game can hand it every line first.
func (s *System) Command(rank Rank, target *NPC, line string) (reply string, isObeyed bool) {
	name, rest, _ := strings.Cut(text.Line(line), " ")
	name = strings.ToLower(name)
	switch {
	case name == "[aichat" && rank >= Administrator:
		return s.control(strings.ToLower(rest)), true
	case rank < GameMaster || !slices.Contains([]string{"[setpersona", "[removepersona", "[personainfo"}, name):
		return "", false
	case target == nil:
		return "Point at an NPC first.", true
	case name == "[personainfo":
		return s.describe(target), true
	case name == "[removepersona":
		s.RemovePersona(target.ID)
	case rest == "":
		return "Write the persona after the command.", true
	default:
		s.SetPersona(target.ID, rest)
	}
	return "Done.", true
}

func (s *System) describe(target *NPC) string {
	persona, source := s.Persona(target)
	if persona == "" {
		return text.Line(target.Name + " has no persona.")
	}
	return text.Line(fmt.Sprintf("%s (%s): %s", target.Name, source, persona))
}

func (s *System) control(order string) string {
	var err error
	switch order {
	case "", "status":
		return s.Status().String()
	case "on", "off":
		err = s.Enable(order == "on")
	case "reload":
		err = s.Reload(s.config.Settings)
	case "end":
		s.EndAll()
	default:
		return "[AIChat takes status, on, off, reload or end."
	}
	if err != nil {
		return "Not done: " + text.Line(err.Error())
	}
	return "Done."
}

func (s Status) String() string {
	return fmt.Sprintf("On: %t. %d conversations, %d requests in flight; %d made, %d failed; %d tokens in, %d out.",
		s.Enabled, s.Conversations, s.InFlight, s.Requests, s.Failures, s.Tokens.Prompt, s.Tokens.Completion)
}
