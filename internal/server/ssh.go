package server

import (
	"cmp"
	"context"
	"net"
	"time"

	"golang.org/x/crypto/ssh"

	"bbs.example/master/door"
	"bbs.example/master/internal/line/terminal"
	"bbs.example/master/internal/text"
)

// ssh serves one connection, which gets one conversation and nothing else: no commands, subsystems or forwarding.
func (s *Server) ssh(ctx context.Context, conn net.Conn) {
	metered := newMeteredConn(conn, s.pasteSlots)
	defer metered.Close()
	hangUp := time.AfterFunc(handshakeTime, func() { _ = metered.Close() })
	defer hangUp.Stop()
	client, channels, requests, err := ssh.NewServerConn(metered, s.sshConfig)
	if err != nil {
		return
	}
	session := &sshSession{window: &door.Window{}, started: make(chan struct{}), ended: make(chan struct{})}
	go session.serve(channels, requests)
	select {
	case <-session.started:
	case <-session.ended:
		return
	}
	if hangUp.Stop() {
		call := door.Call{
			Caller:  door.Caller{Handle: client.User(), Via: SSH},
			Charset: s.charset(terminal.CharsetOf(cmp.Or(session.terminal, "none"))),
			Plain:   !session.hasPty || session.terminal == "dumb",
			Window:  session.window,
		}
		s.talkAsGuest(ctx, metered.counting(session.channel), conn.RemoteAddr(), text.Limit(client.User(), 40), call)
		hangUp.Reset(time.Second) // the client gets its exit status first
		_, _ = session.channel.SendRequest("exit-status", false, make([]byte, 4))
		_ = session.channel.Close() // the client may have gone
	}
	<-session.ended
}

// sshSession is what a client has asked for. All but its window stays as it is once it has started.
type sshSession struct {
	channel        ssh.Channel
	hasPty         bool
	terminal       string
	window         *door.Window
	started, ended chan struct{}
}

// serve answers all of a connection's requests, in one goroutine, as a server may have thousands of connections.
func (s *sshSession) serve(channels <-chan ssh.NewChannel, global <-chan *ssh.Request) {
	defer close(s.ended)
	var own <-chan *ssh.Request
	isStarted := false
	for channels != nil || global != nil || own != nil {
		select {
		case opened, isOpen := <-channels:
			switch {
			case !isOpen:
				channels = nil
			case s.channel != nil || opened.ChannelType() != "session":
				_ = opened.Reject(ssh.Prohibited, "one session a connection") // the client may have gone
			default:
				s.channel, own, _ = opened.Accept() // nil if it has
			}
		case request, isOpen := <-global:
			if !isOpen {
				global = nil
			} else {
				_ = request.Reply(false, nil)
			}
		case request, isOpen := <-own:
			if !isOpen {
				own = nil
				continue
			}
			starts := request.Type == "shell" && !isStarted
			_ = request.Reply(starts || s.setTerminal(request, isStarted), nil)
			if starts {
				isStarted = true
				close(s.started)
			}
		}
	}
}

// setTerminal reads the requests of RFC 4254, sections 6.2 and 6.7.
func (s *sshSession) setTerminal(request *ssh.Request, isStarted bool) (ok bool) {
	var pty struct {
		Terminal string
		Rest     []byte `ssh:"rest"`
	}
	size := request.Payload
	switch {
	case request.Type == "pty-req" && !isStarted && ssh.Unmarshal(request.Payload, &pty) == nil:
		s.hasPty, s.terminal = true, text.Limit(pty.Terminal, 40)
		size = pty.Rest
	case request.Type != "window-change":
		return false
	}
	var window struct {
		Columns, Rows uint32
		Rest          []byte `ssh:"rest"`
	}
	if ssh.Unmarshal(size, &window) != nil {
		return false
	}
	s.window.Set(int(window.Columns), int(window.Rows))
	return true
}
