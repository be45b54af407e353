package detach

import (
	"syscall"

	"golang.org/x/sys/windows"
)

func apart() (*syscall.SysProcAttr, error) {
	return &syscall.SysProcAttr{
		CreationFlags: windows.DETACHED_PROCESS | windows.CREATE_NEW_PROCESS_GROUP, NoInheritHandles: true,
	}, nil
}
