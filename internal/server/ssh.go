package server

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"

	"bbs.example/master/internal/door"
	"bbs.example/master/internal/state"
	"bbs.example/master/internal/text"
)

const hostKeyName = "ssh_host_ed25519_key"

func hostKey(dir state.Dir) (ssh.Signer, error) {
	if dir != "" {
		if stored, err := os.ReadFile(dir.Path(hostKeyName)); !errors.Is(err, fs.ErrNotExist) {
			signer, parseErr := gossh.ParsePrivateKey(stored)
			if err = cmp.Or(err, parseErr); err != nil {
				return nil, fmt.Errorf("%s: %w", dir.Path(hostKeyName), err)
			}
			return signer, nil
		}
	}
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	if dir != "" {
		block, err := gossh.MarshalPrivateKey(key, "")
		if err != nil {
			return nil, err
		}
		if err := dir.Publish(hostKeyName, pem.EncodeToMemory(block)); err != nil {
			return nil, err
		}
	}
	return gossh.NewSignerFromKey(key)
}

// ssh serves one connection, which gets one conversation and nothing else: no commands, subsystems or forwarding.
func (s *Server) ssh(ctx context.Context, conn net.Conn) {
	hangUp := time.AfterFunc(handshakeTime, func() { _ = conn.Close() })
	defer hangUp.Stop()
	var opened atomic.Bool
	var talking sync.Mutex
	server := &ssh.Server{
		HostSigners:            []ssh.Signer{s.hostKey},
		SessionRequestCallback: func(_ ssh.Session, kind string) bool { return kind == "shell" },
		ChannelHandlers: map[string]ssh.ChannelHandler{
			"session": func(server *ssh.Server, client *gossh.ServerConn, channel gossh.NewChannel, ctx ssh.Context) {
				if opened.Swap(true) {
					_ = channel.Reject(gossh.Prohibited, "one session a connection") // the client may have gone
					return
				}
				ssh.DefaultSessionHandler(server, client, channel, ctx)
			},
		},
		Handler: func(session ssh.Session) {
			talking.Lock()
			defer talking.Unlock()
			if hangUp.Stop() {
				s.sshSession(ctx, session)
				hangUp.Reset(time.Second) // the client gets its exit status first
			}
		},
	}
	server.HandleConn(conn)
	talking.Lock() // wait for the conversation to notice that the line has gone
	defer talking.Unlock()
}

func (s *Server) sshSession(ctx context.Context, session ssh.Session) {
	pty, resized, hasPty := session.Pty()
	profile := s.profile(charsetOf(cmp.Or(pty.Term, "none")))
	profile.ANSI = profile.ANSI && hasPty && pty.Term != "dumb"
	if profile.Size.Set(pty.Window.Width, pty.Window.Height); hasPty {
		go func() {
			for window := range resized {
				profile.Size.Set(window.Width, window.Height)
			}
		}()
	}
	s.talk(ctx, SSH, session.RemoteAddr(), door.Call{In: session, Out: session, Terminal: profile, Handle: text.Limit(session.User(), maxHandle)})
}
