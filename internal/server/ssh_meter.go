package server

import (
	"io"
	"net"
	"sync"
)

// The SSH library takes in up to 2 MB from each caller, whether or not anybody reads it.
// So the connection itself is held back while the conversation has not caught up.
const (
	typingBacklog    = 2 << 10  // bytes that any caller may be ahead
	pastingBacklog   = 48 << 10 // with a slot: a whole packet, and a little more
	mostPasting      = 256      // slots
	handshakeBacklog = 16 << 10
)

// meteredConn counts the bytes that have come and that the conversation has not read.
type meteredConn struct {
	net.Conn
	slots  chan struct{}
	caught chan struct{} // the conversation has read some
	closed chan struct{}
	close  func() error

	mu      sync.Mutex
	backlog int
	hasSlot bool
}

func newMeteredConn(conn net.Conn, slots chan struct{}) *meteredConn {
	c := &meteredConn{
		Conn:    conn,
		slots:   slots,
		caught:  make(chan struct{}, 1),
		closed:  make(chan struct{}),
		backlog: -handshakeBacklog,
	}
	c.close = sync.OnceValue(func() error {
		close(c.closed)
		c.change(func() { c.backlog = 0 })
		return conn.Close()
	})
	return c
}

func (c *meteredConn) Close() error { return c.close() }

// change frees a slot that is no longer needed.
func (c *meteredConn) change(apply func()) (backlog int, hasSlot bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	apply()
	isClosed := false
	select {
	case <-c.closed:
		isClosed = true
	default:
	}
	if c.hasSlot && (isClosed || c.backlog <= typingBacklog) {
		c.hasSlot = false
		<-c.slots
	}
	return c.backlog, c.hasSlot
}

// Read holds bytes back after it has them, before the library can set memory aside for their packet.
func (c *meteredConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p[:min(len(p), 2*typingBacklog)])
	backlog, hasSlot := c.change(func() { c.backlog += n })
	for backlog > pastingBacklog || backlog > typingBacklog && !hasSlot {
		slots := c.slots
		if hasSlot {
			slots = nil
		}
		select {
		case slots <- struct{}{}:
			backlog, hasSlot = c.change(func() { c.hasSlot = true })
		case <-c.caught:
			backlog, hasSlot = c.change(func() {})
		case <-c.closed:
			return 0, net.ErrClosed
		}
	}
	return n, err
}

// counting is a session's channel, whose reads let the connection go on.
func (c *meteredConn) counting(channel io.ReadWriter) io.ReadWriter {
	c.change(func() { c.backlog = max(c.backlog, 0) })
	return countedChannel{channel, c}
}

type countedChannel struct {
	io.ReadWriter
	conn *meteredConn
}

func (r countedChannel) Read(p []byte) (int, error) {
	n, err := r.ReadWriter.Read(p)
	r.conn.change(func() {
		r.conn.backlog = max(0, r.conn.backlog-n)
		if n < len(p) { // nothing more was waiting, so the rest was the protocol's own
			r.conn.backlog = 0
		}
	})
	select {
	case r.conn.caught <- struct{}{}:
	default:
	}
	return n, err
}
