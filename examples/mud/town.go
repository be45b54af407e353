package main

import (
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
	events  chan func()
	rooms   []room
	players map[string]*player
	npcs    *npc.System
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
	} else if reply, isObeyed := t.npcs.Command(npc.Administrator, &t.rooms[p.room].keeper, line); isObeyed {
		p.tell(reply)
	} else if line != "" {
		t.aloud(p.room, p.name, line)
		t.npcs.Hear(npc.Player{ID: p.name, Name: p.name}, line)
	}
}
