package main

import (
	"cmp"
	"fmt"
	"strings"

	"bbs.example/master/npc"
)

const tilesBetweenRooms = 20

type room struct {
	description string
	keeper      npc.NPC
}

type player struct {
	name string
	room int
	out  chan string
}

// tell drops a line for a player who has stopped reading, so that the loop never waits.
func (p *player) tell(line string) {
	select {
	case p.out <- line:
	default:
	}
}

// town is an npc.World.
type town struct {
	events   chan func()
	rooms    []room
	players  map[string]*player
	npcs     *npc.System
	settings npc.Settings
}

func (t *town) Near(player string, _ int) []npc.Sighting {
	return []npc.Sighting{{NPC: &t.rooms[t.players[player].room].keeper, Distance: 1}}
}

func (t *town) Distance(player, id string) (int, bool) {
	p, present := t.players[player]
	if present && t.rooms[p.room].keeper.ID == id {
		return 1, true
	}
	return tilesBetweenRooms, present
}

func (t *town) Say(speaker *npc.NPC, player, said string) {
	t.aloud(t.players[player].room, speaker.Name, said)
}

func (t *town) aloud(room int, speaker, said string) {
	for _, p := range t.players {
		if p.room == room {
			p.tell(speaker + " says: " + said)
		}
	}
}

func (t *town) join(p *player) {
	t.players[p.name] = p
	p.tell("Saltby. Type east, west, look or quit; anything else is said aloud. Try hello.")
	p.tell("Staff: [setpersona TEXT, [removepersona, [personainfo, [aichat status|on|off|reload|end")
	t.obey(p, "look")
}

func (t *town) leave(p *player) {
	t.npcs.Leave(p.name)
	delete(t.players, p.name)
	close(p.out)
}

func (t *town) obey(p *player, line string) {
	if step, moves := map[string]int{"east": 1, "west": -1, "look": 0}[strings.ToLower(line)]; moves {
		p.room = min(max(p.room+step, 0), len(t.rooms)-1)
		p.tell(t.rooms[p.room].description + " " + t.rooms[p.room].keeper.Name + " is here.")
	} else if strings.HasPrefix(line, "[") {
		p.tell(t.staff(&t.rooms[p.room].keeper, line))
	} else if line != "" {
		t.aloud(p.room, p.name, line)
		t.npcs.Hear(npc.Player{ID: p.name, Name: p.name}, line)
	}
}

// staff runs a command on the NPC in the room.
func (t *town) staff(target *npc.NPC, line string) string {
	command, rest, _ := strings.Cut(line, " ")
	var err error
	command = strings.ToLower(command)
	switch {
	case command == "[setpersona" && rest != "":
		t.npcs.SetPersona(target.ID, rest)
	case command == "[removepersona":
		t.npcs.RemovePersona(target.ID)
	case command == "[personainfo":
		persona, source := t.npcs.Persona(target)
		return fmt.Sprintf("%s (%s): %s", target.Name, cmp.Or(source, "none"), persona)
	case command == "[aichat" && (rest == "on" || rest == "off"):
		err = t.npcs.Enable(rest == "on")
	case command == "[aichat" && rest == "reload":
		err = t.npcs.Reload(t.settings)
	case command == "[aichat" && rest == "end":
		t.npcs.EndAll()
	case command == "[aichat":
		s := t.npcs.Status()
		return fmt.Sprintf("On: %t. %d conversations, %d requests in flight; %d made, %d failed; %d tokens in, %d out.",
			s.Enabled, s.Conversations, s.InFlight, s.Requests, s.Failures, s.Tokens.Prompt, s.Tokens.Completion)
	default:
		return "No such command."
	}
	if err != nil {
		return "Not done: " + err.Error()
	}
	return "Done."
}
