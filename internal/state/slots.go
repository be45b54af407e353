package state

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/gofrs/flock"

	"bbs.example/master/llm"
)

// TryLock takes a lock that holds across processes, and returns nil if another has it.
// The system frees the lock of a process that is killed.
func (d Dir) TryLock(name string) (unlock func(), err error) {
	path, err := d.Ensure(name + ".lock")
	if err != nil {
		return nil, err
	}
	lock := flock.New(path)
	if held, err := lock.TryLock(); !held {
		return nil, err
	}
	return func() { _ = lock.Unlock() }, nil // unlocking closes the file, which frees the lock in any case
}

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

// LockAny waits for the first of some locks that is free, or until the context ends. It tries at least once.
func (d Dir) LockAny(ctx context.Context, names ...string) (unlock func(), err error) {
	const poll = 10 * time.Millisecond
	for {
		for _, name := range names {
			if unlock, err := d.TryLock(name); unlock != nil || err != nil {
				return unlock, err
			}
		}
		select {
		case <-time.After(poll + rand.N(poll)):
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

// Shared is the folder as what its processes share of a model, or nil if there is no folder.
func (d Dir) Shared() llm.Shared {
	if d == "" {
		return nil
	}
	return d
}
