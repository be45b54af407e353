// Package redisbus carries a scene's messages over Redis pub/sub.
// It uses redigo for its size: every door process loads this program.
package redisbus

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/gomodule/redigo/redis"

	"bbs.example/master/internal/scene"
)

const prefix = "writers_room:"

// Run is one scene on one server. Runs of other names share the channels, and are not heard.
type Run struct{ URL, Password, Name string }

// bus never reconnects, as what was published meanwhile would be lost.
type bus struct {
	run      string
	commands redis.Conn
	heard    redis.PubSubConn
	messages chan scene.Message
	deaf     context.Context // ends, with the cause, when the subscription does
	deafen   context.CancelCauseFunc
	relaying sync.WaitGroup
	leader   string // the sender who has the chair through this connection
}

// Join returns once the server has confirmed the subscription, so nothing published later is missed.
func (r Run) Join(ctx context.Context) (scene.Bus, error) {
	if !strings.Contains(r.URL, "://") {
		r.URL = "redis://" + r.URL
	}
	address, err := url.Parse(r.URL)
	if err != nil { // the text is not repeated: it may hold a password
		return nil, errors.New("the Redis URL is not one such as redis://127.0.0.1:6379")
	}
	b := &bus{run: r.Name, messages: make(chan scene.Message, 256)}
	b.commands, err = r.dial(ctx)
	if err == nil {
		if b.heard, err = r.subscribe(ctx); err != nil {
			_ = b.commands.Close()
		}
	}
	if err != nil {
		return nil, fmt.Errorf("cannot reach Redis at %s: %w", address.Host, err)
	}
	b.deaf, b.deafen = context.WithCancelCause(context.Background())
	b.relaying.Go(b.relay)
	return b, nil
}

func (r Run) dial(ctx context.Context) (redis.Conn, error) {
	return redis.DialURLContext(
		ctx,
		r.URL,
		redis.DialPassword(r.Password),
		redis.DialConnectTimeout(
			scene.Silence,
		),
		redis.DialReadTimeout(scene.Silence),
		redis.DialWriteTimeout(scene.Silence),
	)
}

func (r Run) subscribe(ctx context.Context) (redis.PubSubConn, error) {
	conn, err := r.dial(ctx)
	if err != nil {
		return redis.PubSubConn{}, err
	}
	heard := redis.PubSubConn{Conn: conn}
	// One command is carried out whole, so the first confirmation stands for all four.
	err = heard.Subscribe(prefix+scene.Dialog, prefix+scene.Control, prefix+scene.Directions, prefix+scene.Meta)
	if err == nil {
		err, _ = heard.Receive().(error)
	}
	if err != nil {
		_ = conn.Close()
	}
	return heard, err
}

func (b *bus) relay() {
	for b.deaf.Err() == nil {
		switch raw := b.heard.ReceiveWithTimeout(0).(type) {
		case error:
			b.deafen(raw)
		case redis.Message:
			message := scene.Message{Channel: strings.TrimPrefix(raw.Channel, prefix)}
			if json.Unmarshal(raw.Data, &message) == nil && message.Run == b.run {
				select {
				case b.messages <- message:
				case <-b.deaf.Done():
				}
			}
		}
	}
}

func (b *bus) Publish(message scene.Message) error {
	message.Run = b.run
	encoded, err := json.Marshal(message)
	if err != nil {
		return err
	}
	_, err = b.commands.Do("PUBLISH", prefix+message.Channel, encoded)
	return b.lost(err)
}

func (b *bus) Messages() <-chan scene.Message { return b.messages }

// hold sets the chair's holder and life, unless another has it. A life of 0 frees it.
const hold = `local holder = redis.call("GET", KEYS[1])
if holder and holder ~= ARGV[1] then return 0 end
redis.call("SET", KEYS[1], ARGV[1])
return redis.call("PEXPIRE", KEYS[1], ARGV[2])`

func (b *bus) hold(sender string, life time.Duration) (bool, error) {
	return redis.Bool(b.commands.Do("EVAL", hold, 1, prefix+"director:"+b.run, sender, life.Milliseconds()))
}

func (b *bus) Lead(sender string) (bool, error) {
	leads, err := b.hold(sender, scene.Silence)
	if leads {
		b.leader = sender
	}
	return leads, b.lost(err)
}

func (b *bus) Close() error {
	if b.leader != "" {
		_, _ = b.hold(b.leader, 0) // or it lapses
	}
	b.deafen(nil)
	err := errors.Join(b.heard.Close(), b.commands.Close())
	b.relaying.Wait()
	return err
}

func (b *bus) lost(err error) error {
	if err = cmp.Or(err, context.Cause(b.deaf)); err != nil {
		return fmt.Errorf("the connection to Redis is lost: %w", err)
	}
	return nil
}
