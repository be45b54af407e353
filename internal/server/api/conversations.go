package api

import (
	"crypto/rand"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"bbs.example/master/door"
	"bbs.example/master/settings"
)

// conversations are known by secrets that the service chose,
// so that no name or address that a client states can reach another caller's history.
type conversations struct {
	mu   sync.Mutex
	open *simplelru.LRU[string, *conversation]
}

type conversation struct {
	*door.Conversation
	turn      sync.Mutex
	id, owner string
	used      time.Time
}

// resume returns the owner's conversation of that id, or begins one. The least recent goes when there are too many.
func (c *conversations) resume(
	id, owner string, keepsID bool, board *settings.Board, begin func() (*door.Conversation, error),
) (held *conversation, isNew bool, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.fit(board)
	held, isKnown := c.open.Peek(id)
	isNew = !isKnown || held.owner != owner
	if isNew {
		held = &conversation{id: id, owner: owner}
		if held.Conversation, err = begin(); err != nil {
			return nil, false, err
		}
		if id == "" || !keepsID {
			held.id = rand.Text()
		}
	}
	held.used = time.Now()
	c.open.Add(held.id, held)
	return held, isNew, nil
}

// fit drops those that are idle, or too many for the board's settings.
func (c *conversations) fit(board *settings.Board) {
	const withNoLimit = 1 << 16
	most := board.Serve.MaxConnections
	if most <= 0 {
		most = withNoLimit
	}
	if c.open == nil {
		c.open, _ = simplelru.NewLRU[string, *conversation](most, nil) // it fails only for a size below 1
	}
	c.open.Resize(most)
	for idle := board.Callers.Idle; idle > 0; c.open.RemoveOldest() {
		if _, oldest, exists := c.open.GetOldest(); !exists || time.Since(oldest.used) <= idle {
			return
		}
	}
}
