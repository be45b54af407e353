package main

import (
	"context"
	"io"
	"net"
	"strings"
	"sync"

	"bbs.example/master/door"
)

// board is a main menu and a wall.
type board struct {
	help *door.Door

	mu   sync.Mutex
	wall []string
}

func (b *board) call(ctx context.Context, conn net.Conn) {
	line, call, err := b.help.Telnet(conn)
	if err != nil {
		return
	}
	// A real board has accounts: it would give the caller's ID and Level, and not set Unproven.
	call.Caller = door.Caller{Unproven: true, Via: "pocket"}
	call.Caller.Handle, err = readLine(line, "Pocket BBS. Your handle: ")
	for err == nil {
		var choice string
		choice, err = readLine(line, "\r\n(R)ead the wall, (P)ost, (H)elp desk, (G)oodbye: ")
		switch strings.ToUpper(choice) {
		case "R":
			_, err = io.WriteString(line, b.readWall())
		case "P":
			err = b.post(line, call.Caller.Handle)
		case "H":
			err = b.help.Talk(ctx, line, call) // nil when the caller leaves the door, and is back at this menu
		case "G":
			return
		}
	}
}

func (b *board) readWall() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return strings.Join(b.wall, "")
}

func (b *board) post(line io.ReadWriter, handle string) error {
	const linesKept = 15
	said, err := readLine(line, "Say: ")
	if said != "" {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.wall = append(b.wall[max(0, len(b.wall)-linesKept+1):], handle+": "+said+"\r\n")
	}
	return err
}

// readLine echoes, and takes only printable ASCII.
func readLine(line io.ReadWriter, prompt string) (string, error) {
	const longest, del = 60, 0x7f
	var typed []byte
	key := make([]byte, 1)
	for echo := prompt; ; {
		if _, err := io.WriteString(line, echo); err != nil {
			return "", err
		}
		if _, err := io.ReadFull(line, key); err != nil {
			return "", err
		}
		switch k := key[0]; {
		case k == '\r':
			_, err := io.WriteString(line, "\r\n")
			return string(typed), err
		case (k == '\b' || k == del) && len(typed) > 0:
			typed, echo = typed[:len(typed)-1], "\b \b"
		case k >= ' ' && k < del && len(typed) < longest:
			typed, echo = append(typed, k), string(key)
		default:
			echo = ""
		}
	}
}
