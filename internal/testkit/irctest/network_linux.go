// Package irctest runs a real IRC network for tests.
package irctest

import (
	"crypto/x509"
	"embed"
	"encoding/pem"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/testkit/calltest"
)

//go:embed *.conf
var settings embed.FS

// Network is a real InspIRCd, with Atheme for its accounts. It drops a client that floods.
type Network struct {
	testing.TB
	dir   string
	Ports map[string]string
	Roots *x509.CertPool
	Stop  func()
}

// New skips the test if the programs are missing.
func New(t testing.TB) *Network {
	t.Helper()
	for _, program := range []string{"inspircd", "atheme-services"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip("needs ", program)
		}
	}
	dir, err := os.MkdirTemp("", "irc") //nolint:usetesting // neither runs as root, so another account must reach it
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	require.NoError(t, os.Chmod(dir, 0o777))
	n := &Network{TB: t, dir: dir, Ports: map[string]string{"DIR": dir}}
	for _, name := range []string{"PLAIN", "SECURE", "LINK"} {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		require.NoError(t, err)
		defer listener.Close()
		_, n.Ports[name], _ = net.SplitHostPort(listener.Addr().String())
	}
	for _, name := range []string{"inspircd.conf", "atheme.conf"} {
		template, err := settings.ReadFile(name)
		require.NoError(t, err)
		n.write(name, []byte(os.Expand(string(template), func(name string) string { return n.Ports[name] })))
	}
	n.write("services.db", []byte("DBV 12\n"))
	n.writeCertificate()
	return n
}

func (n *Network) write(name string, content []byte) {
	require.NoError(n, os.WriteFile(filepath.Join(n.dir, name), content, 0o644))
}

// writeCertificate borrows the one for 127.0.0.1 that httptest has.
func (n *Network) writeCertificate() {
	server := httptest.NewTLSServer(nil)
	defer server.Close()
	key, err := x509.MarshalPKCS8PrivateKey(server.TLS.Certificates[0].PrivateKey)
	require.NoError(n, err)
	n.write("key.pem", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}))
	n.write("cert.pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}))
	n.Roots = x509.NewCertPool()
	n.Roots.AddCert(server.Certificate())
}

func (n *Network) run(program string, args ...string) (stop func()) {
	command := exec.CommandContext(n.Context(), program, args...)
	if os.Geteuid() == 0 {
		const nobody = 65534
		command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	command.Stdout, command.Stderr = n.Output(), n.Output()
	require.NoError(n, command.Start())
	stop = sync.OnceFunc(func() {
		_ = command.Process.Kill() // it may have ended
		_ = command.Wait()
	})
	n.Cleanup(stop)
	return stop
}

// Start starts the server, which Stop stops.
func (n *Network) Start() {
	n.Stop = n.run("inspircd", "--nofork", "--config", n.dir+"/inspircd.conf")
}

// StartServices starts Atheme.
func (n *Network) StartServices() {
	n.run("atheme-services", "-n", "-c", n.dir+"/atheme.conf", "-D", n.dir, "-l", n.dir+"/log", "-p", n.dir+"/pid")
}

// Person is a client that speaks the protocol by hand.
type Person struct{ *calltest.Caller }

// Join connects a person, in #help.
func (n *Network) Join(nick string) Person {
	n.Helper()
	var conn net.Conn
	require.Eventually(n, func() bool {
		conn, _ = net.Dial("tcp", "127.0.0.1:"+n.Ports["PLAIN"]) // nil until the server is up
		return conn != nil
	}, time.Minute, 20*time.Millisecond)
	n.Cleanup(func() { _ = conn.Close() })
	p := Person{calltest.New(n, conn, conn)}
	p.Say("NICK " + nick + "\r\nUSER " + nick + " 0 * :A caller")
	p.Expect(" 001 ")
	p.Say("JOIN #help")
	p.Expect(" 366 ")
	return p
}

// Say sends a line of the protocol.
func (p Person) Say(line string) { p.Type(line + "\r\n") }

// Await asks until a nick is in the channel or on the network.
func (p Person) Await(t testing.TB, command, want string) {
	t.Helper()
	require.Eventually(t, func() bool {
		p.Say(command)
		return strings.Contains(p.Text(), want)
	}, time.Minute, 1500*time.Millisecond) // any faster, and the server drops it for flooding
}
