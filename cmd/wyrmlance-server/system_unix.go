//go:build unix

package main

import (
	"net"
	"os/signal"
	"syscall"
)

const refused = syscall.ECONNREFUSED

// surviveTerminal keeps the match going when the server reads its console from
// the background of a shell, or writes to a pipe that has closed.
func surviveTerminal() { signal.Ignore(syscall.SIGTTIN, syscall.SIGTTOU, syscall.SIGPIPE) }

// listenForGroup sets the socket's mode as it is made, since anyone could connect
// before a chmod. The mask is the whole process's, so call it before other work starts.
func listenForGroup(path string) (net.Listener, error) {
	defer syscall.Umask(syscall.Umask(0o117))
	return net.Listen("unix", path)
}
