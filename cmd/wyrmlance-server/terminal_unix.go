//go:build unix

package main

import (
	"os/signal"
	"syscall"
)

// surviveTerminal keeps the match going when the server reads its console from
// the background of a shell, or writes to a pipe that has closed.
func surviveTerminal() { signal.Ignore(syscall.SIGTTIN, syscall.SIGPIPE) }
