//go:build unix

package link

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// Socket is a connected socket that the board left open for this process.
func Socket(handle int) (*Link, error) {
	if _, err := unix.Getpeername(handle); err != nil {
		return nil, fmt.Errorf("handle %d is not a connected socket: %w", handle, err)
	}
	// net.FileConn would leave the board's socket non-blocking; a File takes the mode as it finds it.
	socket := os.NewFile(uintptr(handle), "socket")
	return &Link{Reader: socket, Writer: socket}, nil
}

func standard(stream int) int { return stream }

func enableColours() (restore func()) { return func() {} }
