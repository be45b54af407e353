//go:build unix

package detach

import (
	"os"
	"strconv"
	"syscall"
)

// apart marks what the board left open for this process, which a child would otherwise inherit in turn.
func apart() (*syscall.SysProcAttr, error) {
	open, err := os.ReadDir("/dev/fd")
	for _, entry := range open {
		if descriptor, _ := strconv.Atoi(entry.Name()); descriptor > 2 {
			syscall.CloseOnExec(descriptor)
		}
	}
	return &syscall.SysProcAttr{Setsid: true}, err
}
