package server

import (
	"net"
	"net/netip"
	"sync"

	"bbs.example/master/settings"
)

// gate counts open connections, in all and by where they come from.
type gate struct {
	limits func() settings.Serve

	mu       sync.Mutex
	open     int
	byOrigin map[string]int
}

func newGate(limits func() settings.Serve) *gate {
	return &gate{limits: limits, byOrigin: map[string]int{}}
}

func addressOf(remote string) netip.Addr {
	parsed, _ := netip.ParseAddrPort(remote) // a TCP address always parses
	return parsed.Addr().Unmap()
}

// originOf names a caller by their address. An IPv6 caller has a whole /64, so that counts as one.
func originOf(address netip.Addr) string {
	if address.Is6() && !address.IsLoopback() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}

func (g *gate) enter(remote string) (leave func(), ok bool) {
	limits, address := g.limits(), addressOf(remote)
	from, relayed := originOf(address), limits.IsProxy(address)
	g.mu.Lock()
	defer g.mu.Unlock()
	isFull := func(open, most int) bool { return most != settings.Off && open >= most }
	if isFull(g.open, limits.MaxConnections) || !relayed && isFull(g.byOrigin[from], limits.MaxPerAddress) {
		return nil, false
	}
	g.open++
	g.byOrigin[from]++
	return sync.OnceFunc(func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.open--
		g.byOrigin[from]--
		if g.byOrigin[from] == 0 {
			delete(g.byOrigin, from)
		}
	}), true
}

func (g *gate) count() float64 {
	g.mu.Lock()
	defer g.mu.Unlock()
	return float64(g.open)
}

// gatedListener accepts only the connections that the gate has room for.
type gatedListener struct {
	net.Listener
	gate   *gate
	refuse func(net.Conn)
}

func (l *gatedListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if leave, ok := l.gate.enter(conn.RemoteAddr().String()); ok {
			boundBuffers(conn)
			return &gatedConn{conn, leave}, nil
		}
		l.refuse(conn)
		_ = conn.Close() // the caller has been told
	}
}

type gatedConn struct {
	net.Conn
	leave func()
}

func (c *gatedConn) Close() error {
	c.leave()
	return c.Conn.Close()
}

// boundBuffers has a caller who stops reading stall soon, before megabytes of answers have been made for them.
func boundBuffers(conn net.Conn) {
	const size = 16 << 10
	if tcp, isTCP := conn.(*net.TCPConn); isTCP {
		_ = tcp.SetWriteBuffer(size) // this fails only on a closed connection
		_ = tcp.SetReadBuffer(size)
	}
}
