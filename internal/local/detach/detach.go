// Package detach starts this program again as a process that owes nothing to this one's caller.
package detach

import (
	"os"
	"os/exec"
)

// Start runs this program with other arguments and does not wait. The new process has none of this one's
// terminal, sockets or files, so a board does not take it for the door, and a hang-up does not end it.
func Start(args ...string) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	command := exec.Command(program, args...)
	if command.SysProcAttr, err = apart(); err != nil {
		return err
	}
	if err := command.Start(); err != nil {
		return err
	}
	go func() { _ = command.Wait() }() // it logs its own failures
	return nil
}
