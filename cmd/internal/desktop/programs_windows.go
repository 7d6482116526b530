package desktop

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

func startInBackground(command *exec.Cmd) error {
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.BELOW_NORMAL_PRIORITY_CLASS | windows.CREATE_NO_WINDOW}
	return command.Start()
}
