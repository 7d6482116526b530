//go:build unix

package desktop

import (
	"os/exec"
	"syscall"
)

const backgroundNiceness = 10

// startInBackground gives the program a process group, since on Linux only that reaches all its threads.
func startInBackground(command *exec.Cmd) error {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return command.Process.Signal(syscall.SIGTERM) }
	err := command.Start()
	if err == nil {
		_ = syscall.Setpriority(syscall.PRIO_PGRP, command.Process.Pid, backgroundNiceness) // refused if the game is nicer still
	}
	return err
}
