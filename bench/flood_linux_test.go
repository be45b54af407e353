package bench

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"
)

// BenchmarkFlood fills a server's connections with callers who paste and read nothing, and then asks it a question.
func BenchmarkFlood(b *testing.B) {
	const callers = 4090
	master := build(b)
	lines := bytes.Repeat([]byte("mail\r"), 60_000)
	request := "POST /v1/ask HTTP/1.1\r\nHost: localhost\r\nContent-Length: 16000\r\n\r\n" +
		fmt.Sprintf("%-16000s", `{"question": "`+strings.Repeat("mail ", 3000)+`"}`)
	for protocol, open := range map[string]func(net.Conn) (io.Writer, []byte){
		"telnet": func(conn net.Conn) (io.Writer, []byte) { return conn, lines },
		"rlogin": func(conn net.Conn) (io.Writer, []byte) {
			return conn, append([]byte("\x00a\x00b\x00c\x00"), lines...)
		},
		"http": func(conn net.Conn) (io.Writer, []byte) { return conn, bytes.Repeat([]byte(request), 20) },
		"ssh":  func(conn net.Conn) (io.Writer, []byte) { return sshKeys(b, conn), lines },
	} {
		b.Run(protocol, func(b *testing.B) {
			server := master(
				"serve", "--board", starterCopy(b), "--telnet", "0", "--ssh", "0", "--rlogin", "0", "--http", "0",
			)
			if dir := os.Getenv("MASTER_TEST_MEANING"); dir != "" {
				server.Args = append(server.Args, "--meaning", dir)
			}
			addresses := listening(b, server)
			var pastes []func()
			for range callers {
				conn, err := net.Dial("tcp", addresses[protocol])
				require.NoError(b, err)
				b.Cleanup(func() { _ = conn.Close() })
				require.NoError(b, conn.(*net.TCPConn).SetReadBuffer(2048))
				keys, paste := open(conn)
				pastes = append(pastes, func() { _, _ = keys.Write(paste) }) // the server may never take it all
			}
			b.ReportMetric(peakMB(server.Process), "idle-MB")
			for _, paste := range pastes {
				go paste()
			}
			var longest time.Duration
			for i, end := 0, time.Now().Add(25*time.Second); time.Now().Before(end); i++ {
				time.Sleep(time.Second)
				start, body := time.Now(), fmt.Sprintf(`{"question": "log off", "caller": "%d"}`, i)
				response, err := http.Post("http://"+addresses["http"]+"/v1/ask", "", strings.NewReader(body))
				require.NoError(b, err)
				require.Equal(b, http.StatusOK, response.StatusCode)
				require.NoError(b, response.Body.Close())
				longest = max(longest, time.Since(start))
			}
			b.ReportMetric(peakMB(server.Process), "peak-MB")
			b.ReportMetric(longest.Seconds(), "longest-answer-s")
		})
	}
}

// listening starts a server on every protocol, and reads their addresses from its log.
func listening(b *testing.B, server *exec.Cmd) map[string]string {
	b.Helper()
	log, err := server.StderrPipe()
	require.NoError(b, err)
	require.NoError(b, server.Start())
	b.Cleanup(func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	})
	addresses := map[string]string{}
	for lines := bufio.NewScanner(log); len(addresses) < 4 && lines.Scan(); {
		if _, said, isAddress := strings.Cut(lines.Text(), "msg=listening "); isAddress {
			protocol, address, _ := strings.Cut(said, "=")
			addresses[protocol] = address
		}
	}
	return addresses
}

// sshKeys opens a session whose screen nobody reads.
func sshKeys(b *testing.B, conn net.Conn) io.Writer {
	b.Helper()
	config := &ssh.ClientConfig{HostKeyCallback: ssh.InsecureIgnoreHostKey()}
	client, _, _, err := ssh.NewClientConn(conn, "", config)
	require.NoError(b, err)
	channel, _, err := client.OpenChannel("session", nil)
	require.NoError(b, err)
	_, err = channel.SendRequest("shell", true, nil)
	require.NoError(b, err)
	return channel
}
