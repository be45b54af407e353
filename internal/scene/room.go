package scene

import (
	"context"
	"sync"
)

// Room is a bus within one process. The zero value is empty.
type Room struct {
	mu      sync.Mutex
	members []*roomMember
	leader  *roomMember
}

type roomMember struct {
	room     *Room
	messages chan Message
	left     chan struct{}
	leave    func()
}

// Join adds a member.
func (r *Room) Join(context.Context) (Bus, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	m := &roomMember{room: r, messages: make(chan Message, 1024), left: make(chan struct{})}
	m.leave = sync.OnceFunc(func() { close(m.left) })
	r.members = append(r.members, m)
	return m, nil
}

func (m *roomMember) Publish(message Message) error {
	m.room.mu.Lock()
	defer m.room.mu.Unlock()
	for _, member := range m.room.members {
		select {
		case member.messages <- message:
		case <-member.left:
		}
	}
	return nil
}

func (m *roomMember) Messages() <-chan Message { return m.messages }

func (m *roomMember) Lead(string) (bool, error) {
	m.room.mu.Lock()
	defer m.room.mu.Unlock()
	if m.room.leader == nil {
		m.room.leader = m
	}
	return m.room.leader == m, nil
}

func (m *roomMember) Close() error {
	m.leave()
	return nil
}
