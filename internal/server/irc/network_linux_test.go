package irc

import (
	"crypto/x509"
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

// network is a real InspIRCd, with Atheme for its accounts. It drops a client that floods.
type network struct {
	*testing.T
	dir     string
	ports   map[string]string
	roots   *x509.CertPool
	stopped func()
}

func newNetwork(t *testing.T) *network {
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
	n := &network{T: t, dir: dir, ports: map[string]string{"DIR": dir}}
	for _, name := range []string{"PLAIN", "SECURE", "LINK"} {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		require.NoError(t, err)
		defer listener.Close()
		_, n.ports[name], _ = net.SplitHostPort(listener.Addr().String())
	}
	for _, name := range []string{"inspircd.conf", "atheme.conf"} {
		template, err := os.ReadFile("testdata/" + name)
		require.NoError(t, err)
		n.write(name, []byte(os.Expand(string(template), func(name string) string { return n.ports[name] })))
	}
	n.write("services.db", []byte("DBV 12\n"))
	n.writeCertificate()
	return n
}

func (n *network) write(name string, content []byte) {
	require.NoError(n, os.WriteFile(filepath.Join(n.dir, name), content, 0o644))
}

// writeCertificate borrows the one for 127.0.0.1 that httptest has.
func (n *network) writeCertificate() {
	server := httptest.NewTLSServer(nil)
	defer server.Close()
	key, err := x509.MarshalPKCS8PrivateKey(server.TLS.Certificates[0].PrivateKey)
	require.NoError(n, err)
	n.write("key.pem", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}))
	n.write("cert.pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}))
	n.roots = x509.NewCertPool()
	n.roots.AddCert(server.Certificate())
}

func (n *network) run(program string, args ...string) (stop func()) {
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

func (n *network) start() {
	n.stopped = n.run("inspircd", "--nofork", "--config", n.dir+"/inspircd.conf")
}

func (n *network) startServices() {
	n.run("atheme-services", "-n", "-c", n.dir+"/atheme.conf", "-D", n.dir, "-l", n.dir+"/log", "-p", n.dir+"/pid")
}

// person is a client that speaks the protocol by hand.
type person struct{ *calltest.Caller }

func (n *network) join(nick string) person {
	n.Helper()
	var conn net.Conn
	require.Eventually(n, func() bool {
		conn, _ = net.Dial("tcp", "127.0.0.1:"+n.ports["PLAIN"]) // nil until the server is up
		return conn != nil
	}, time.Minute, 20*time.Millisecond)
	n.Cleanup(func() { _ = conn.Close() })
	p := person{calltest.New(n, conn, conn)}
	p.say("NICK " + nick + "\r\nUSER " + nick + " 0 * :A caller")
	p.Expect(" 001 ")
	p.say("JOIN #help")
	p.Expect(" 366 ")
	return p
}

func (p person) say(line string) { p.Type(line + "\r\n") }

// await asks until a nick is in the channel or on the network.
func (p person) await(t *testing.T, command, want string) {
	t.Helper()
	require.Eventually(t, func() bool {
		p.say(command)
		return strings.Contains(p.Text(), want)
	}, time.Minute, 1500*time.Millisecond) // any faster, and the server drops it for flooding
}
