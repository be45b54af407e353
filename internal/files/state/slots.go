package state

import (
	"context"
	"fmt"

	"bbs.example/master/llm"
)

// Slots returns n slots that every process with this state folder shares.
func (d Dir) Slots(n int) llm.Slots {
	s := slots{dir: d, own: llm.NewSlots(n)}
	for i := range n {
		s.names = append(s.names, fmt.Sprint("model-", i+1))
	}
	return s
}

type slots struct {
	dir   Dir
	names []string
	own   llm.Slots // keeps this process's own waiters in a queue, off the lock files
}

func (s slots) Acquire(ctx context.Context) (func(), error) {
	leave, err := s.own.Acquire(ctx)
	if err != nil {
		return nil, err
	}
	unlock, err := s.dir.LockAny(ctx, s.names...)
	if err != nil {
		leave()
		return nil, err
	}
	return func() {
		unlock()
		leave()
	}, nil
}

// Shared is the folder as what its processes share of a model, or nil if there is no folder.
func (d Dir) Shared() llm.Shared {
	if d == "" {
		return nil
	}
	return d
}
