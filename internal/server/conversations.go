package server

import (
	"crypto/rand"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"bbs.example/master"
	"bbs.example/master/character"
	"bbs.example/master/settings"
)

// conversations are the API's calls. Each is known by a secret that the server chose,
// so that no name or address that a client states can reach another caller's history.
type conversations[T history] struct {
	mu   sync.Mutex
	open *simplelru.LRU[string, conversation[T]]
}

type history interface {
	*master.Conversation | *character.Talk
}

type conversation[T history] struct {
	state T
	owner string
	used  time.Time
}

// resume returns the owner's conversation of that id, or begins one. The least recent goes when there are too many.
func (c *conversations[T]) resume(id, owner string, board *settings.Board, begin func() T) (string, T) {
	const withNoLimit = 1 << 16
	most := board.Serve.MaxConnections
	if most <= 0 {
		most = withNoLimit
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.open == nil {
		c.open, _ = simplelru.NewLRU[string, conversation[T]](most, nil) // it fails only for a size below 1
	}
	c.open.Resize(most)
	c.dropIdle(board.Callers.Idle)
	current, isKnown := c.open.Peek(id)
	if !isKnown || current.owner != owner {
		id, current = rand.Text(), conversation[T]{state: begin(), owner: owner}
	}
	current.used = time.Now()
	c.open.Add(id, current)
	return id, current.state
}

func (c *conversations[T]) dropIdle(idle time.Duration) {
	for idle > 0 {
		if _, oldest, exists := c.open.GetOldest(); !exists || time.Since(oldest.used) <= idle {
			return
		}
		c.open.RemoveOldest()
	}
}
