package server

import (
	"net"
	"net/netip"
	"sync"
)

// gate counts open connections, in all and by where they come from. A limit of 0 is none.
type gate struct {
	most, mostPerOrigin int

	mu       sync.Mutex
	open     int
	byOrigin map[string]int
}

func newGate(most, mostPerOrigin int) *gate {
	return &gate{most: most, mostPerOrigin: mostPerOrigin, byOrigin: map[string]int{}}
}

// origin is a caller's address. An IPv6 caller has a whole /64, so that counts as one.
// On loopback a board or proxy is relaying many callers, so the address says nothing.
func origin(remote string) (name string, relayed bool) {
	parsed, _ := netip.ParseAddrPort(remote) // a TCP address always parses
	address := parsed.Addr().Unmap()
	if address.Is6() && !address.IsLoopback() {
		return netip.PrefixFrom(address, 64).Masked().String(), false
	}
	return address.String(), address.IsLoopback()
}

func (g *gate) enter(remote string) (leave func(), ok bool) {
	from, relayed := origin(remote)
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.most > 0 && g.open >= g.most || g.mostPerOrigin > 0 && !relayed && g.byOrigin[from] >= g.mostPerOrigin {
		return nil, false
	}
	g.open++
	g.byOrigin[from]++
	return sync.OnceFunc(func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.open--
		if g.byOrigin[from]--; g.byOrigin[from] == 0 {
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
