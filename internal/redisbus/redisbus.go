// Package redisbus carries a scene's messages over Redis pub/sub.
package redisbus

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"

	"bbs.example/master/internal/scene"
)

const prefix = "writers_room:"

// Run is one scene on one server. Runs of other names share the channels, and are not heard.
type Run struct{ URL, Password, Name string }

type bus struct {
	run      string
	client   *redis.Client
	heard    *redis.PubSub
	messages chan scene.Message
	closed   chan struct{}
	relaying sync.WaitGroup
	leader   string // the sender who has the chair through this connection
}

// Join returns once the server has confirmed the subscription, so nothing published later is missed.
func (r Run) Join(ctx context.Context) (scene.Bus, error) {
	if !strings.Contains(r.URL, "://") {
		r.URL = "redis://" + r.URL
	}
	options, err := redis.ParseURL(r.URL)
	if err != nil { // the text is not repeated: it may hold a password
		return nil, errors.New("the Redis URL is not one such as redis://127.0.0.1:6379")
	}
	options.Password = cmp.Or(options.Password, r.Password)
	options.MaxRetries, options.DialerRetries = -1, 1 // a message that is sent again may be heard twice
	options.DialTimeout, options.ContextTimeoutEnabled = 2*time.Second, true
	b := &bus{run: r.Name, client: redis.NewClient(options), messages: make(chan scene.Message, 256), closed: make(chan struct{})}
	channels := []string{prefix + scene.Dialog, prefix + scene.Control, prefix + scene.Directions, prefix + scene.Meta}
	b.heard = b.client.Subscribe(ctx, channels...)
	for range channels {
		if _, err := b.heard.ReceiveTimeout(ctx, scene.Silence); err != nil {
			_ = b.Close()
			return nil, fmt.Errorf("cannot reach Redis at %s: %w", options.Addr, err)
		}
	}
	b.relaying.Go(b.relay)
	return b, nil
}

func (b *bus) relay() {
	for raw := range b.heard.Channel() {
		message := scene.Message{Channel: strings.TrimPrefix(raw.Channel, prefix)}
		if json.Unmarshal([]byte(raw.Payload), &message) == nil && message.Run == b.run {
			select {
			case b.messages <- message:
			case <-b.closed:
			}
		}
	}
}

func (b *bus) Publish(ctx context.Context, message scene.Message) error {
	message.Run = b.run
	encoded, err := json.Marshal(message)
	if err != nil {
		return err
	}
	return lost(ctx, b.client.Publish(ctx, prefix+message.Channel, encoded).Err())
}

func (b *bus) Messages() <-chan scene.Message { return b.messages }

// hold sets the chair's holder and life, unless another has it. A life of 0 frees it.
const hold = `local holder = redis.call("GET", KEYS[1])
if holder and holder ~= ARGV[1] then return 0 end
redis.call("SET", KEYS[1], ARGV[1])
return redis.call("PEXPIRE", KEYS[1], ARGV[2])`

func (b *bus) hold(ctx context.Context, sender string, life time.Duration) (bool, error) {
	return b.client.Eval(ctx, hold, []string{prefix + "director:" + b.run}, sender, life.Milliseconds()).Bool()
}

func (b *bus) Lead(ctx context.Context, sender string) (bool, error) {
	leads, err := b.hold(ctx, sender, scene.Silence)
	if leads {
		b.leader = sender
	}
	return leads, lost(ctx, err)
}

func (b *bus) Close() error {
	if b.leader != "" {
		brief, stop := context.WithTimeout(context.Background(), time.Second)
		defer stop()
		_, _ = b.hold(brief, b.leader, 0) // or it lapses
	}
	close(b.closed)
	err := errors.Join(b.heard.Close(), b.client.Close())
	b.relaying.Wait()
	return err
}

func lost(ctx context.Context, err error) error {
	if err == nil {
		return nil
	} else if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return fmt.Errorf("the connection to Redis is lost: %w", err)
}
