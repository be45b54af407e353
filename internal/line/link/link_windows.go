package link

import (
	"errors"
	"fmt"
	"io"
	"time"

	"golang.org/x/sys/windows"
)

// Socket is a connected socket that the board left open for this process.
func Socket(handle int) (*Link, error) {
	const winsock2 = 0x0202
	if err := windows.WSAStartup(winsock2, new(windows.WSAData)); err != nil {
		return nil, err
	}
	if _, err := windows.Getpeername(windows.Handle(handle)); err != nil {
		return nil, fmt.Errorf("handle %d is not a connected socket: %w", handle, err)
	}
	return &Link{Reader: socket(handle), Writer: socket(handle)}, nil
}

// socket uses plain Winsock calls. Package net would tie the board's socket to this process's completion port for good.
type socket windows.Handle

// patiently repeats a call on a socket that the board has made non-blocking.
func patiently(p []byte, call func(*windows.WSABuf, *uint32) error) (int, error) {
	for {
		var n uint32
		err := call(&windows.WSABuf{Len: uint32(len(p)), Buf: &p[0]}, &n)
		if !errors.Is(err, windows.WSAEWOULDBLOCK) {
			return int(n), err
		}
		time.Sleep(15 * time.Millisecond)
	}
}

func (s socket) Read(p []byte) (int, error) {
	n, err := patiently(p, func(buffer *windows.WSABuf, n *uint32) error {
		return windows.WSARecv(windows.Handle(s), buffer, 1, n, new(uint32), nil, nil)
	})
	if n == 0 && err == nil {
		return 0, io.EOF
	}
	return n, err
}

func (s socket) Write(p []byte) (written int, err error) {
	for written < len(p) && err == nil {
		var n int
		n, err = patiently(p[written:], func(buffer *windows.WSABuf, n *uint32) error {
			return windows.WSASend(windows.Handle(s), buffer, 1, n, 0, nil, nil)
		})
		written += n
	}
	return written, err
}

func standard(stream int) int { return int([]windows.Handle{windows.Stdin, windows.Stdout}[stream]) }

// enableColours has the console follow ANSI codes. An old one that cannot shows them as text.
func enableColours() (restore func()) {
	var mode uint32
	if windows.GetConsoleMode(windows.Stdout, &mode) != nil {
		return func() {}
	}
	_ = windows.SetConsoleMode(windows.Stdout, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
	return func() { _ = windows.SetConsoleMode(windows.Stdout, mode) }
}
