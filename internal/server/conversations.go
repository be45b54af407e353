package server

import (
	"crypto/rand"
	"sync"
	"time"

	"bbs.example/master/character"
)

// conversations are the API's talks with characters. Each is known by a secret that the server chose,
// so that no name or address that a client states can reach another caller's history.
type conversations struct {
	mu   sync.Mutex
	open map[string]*conversation
}

type conversation struct {
	talk             *character.Talk
	character, owner string
	used             time.Time
}

// resume returns the owner's talk of that id, or begins one. Idle ones are dropped, and the oldest when there are too many.
func (c *conversations) resume(id, owner string, with *character.Character, idle time.Duration, most int) (string, *character.Talk) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	isOver := func(open *conversation) bool { return idle > 0 && now.Sub(open.used) > idle }
	if known := c.open[id]; known != nil && known.owner == owner && known.character == with.Name() && !isOver(known) {
		known.used = now
		return id, known.talk
	}
	oldest := ""
	for other, open := range c.open {
		if isOver(open) {
			delete(c.open, other)
		} else if oldest == "" || open.used.Before(c.open[oldest].used) {
			oldest = other
		}
	}
	if most > 0 && len(c.open) >= most {
		delete(c.open, oldest)
	}
	if c.open == nil {
		c.open = map[string]*conversation{}
	}
	id = rand.Text()
	c.open[id] = &conversation{with.Begin(), with.Name(), owner, now}
	return id, c.open[id].talk
}
